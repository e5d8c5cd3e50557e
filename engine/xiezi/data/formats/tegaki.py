"""Tegaki's characters and collections, and Tomoe's dictionaries: one XML vocabulary under three roots."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import IO, Any
from xml.etree.ElementTree import Element

from xiezi.data.formats import markup
from xiezi.data.limits import Limits
from xiezi.data.records import CHANNELS, box_of, clean, is_number, named_channels, to_number, whole_points
from xiezi.errors import DataError
from xiezi.ink import Ink, Sample

ROOTS = ("character", "character-collection", "dictionary")
ATTRIBUTES = {"time": "timestamp", "pressure": "pressure", "xtilt": "xtilt", "ytilt": "ytilt"}
_LIMITS = Limits(rb"</(?:\w+:)?character\s*>", rb"<point\b", rb"<stroke\b", most_bytes=2**26)


def read(file: IO[bytes], source: str) -> Iterator[Sample]:
    index = 0
    for element, (root, *_) in markup.elements(file, source, _LIMITS):
        if root.tag not in ROOTS:
            raise DataError(f"{source}: XML that starts with <{root.tag}> is not Tegaki, Tomoe or InkML ink.")
        if element.tag != "character":
            continue
        if element.find(".//strokes") is not None:  # A Tomoe dictionary may also list mere readings.
            try:
                sample = _sample(element, source, index)
            except ValueError as error:
                raise DataError(f"{source}, record {index + 1}: {error}.") from None
            yield sample
            index += 1
        element.clear()


def _sample(character: Element, source: str, index: int) -> Sample:
    present = {key for point in character.iter("point") for key in point.attrib}
    more = {name: key for name, key in ATTRIBUTES.items() if key in present}
    strokes = [
        [_point(point, more.values()) for point in stroke.iter("point")]
        for stroke in character.iter("stroke")
    ]
    if not any(strokes) and any(clean(s.text) or len(s) for s in character.iter("stroke")):
        raise ValueError('a stroke must hold <point x="…" y="…"/> elements')
    extra: dict[str, Any] = {
        side: to_number(text, f"the {side}")
        for side in ("width", "height")
        if (text := clean(character.findtext(side)))
    }
    if more:
        extra[CHANNELS] = ["x", "y", *more]
    label = clean(character.findtext("utf8") or character.findtext("code-point"))
    label = None if label == "None" else label  # as Tegaki writes a character that has none
    return Sample(Ink.keeping(strokes), label, None, source, index, extra)


def _point(point: Element, more: Iterable[str]) -> list[Any]:
    place = [to_number(point.get(axis), f"a point's {axis}") for axis in "xy"]
    return [*place, *(to_number(point.get(key), key) if point.get(key) else None for key in more)]


def write(samples: Iterable[Sample]) -> Iterator[bytes]:
    """Write a Tegaki collection. To keep the order, each stretch of one label is a set of its own."""
    yield f"{markup.DECLARATION}<character-collection>\n".encode()
    used: Counter[str] = Counter()
    for label, stretch in groupby(samples, lambda sample: sample.label or "Unknown"):
        used[label] += 1
        name = label if used[label] == 1 else f"{label} ({used[label]})"
        for place, sample in enumerate(stretch):
            if not place:
                yield f'<set name="{markup.escaped(name, sample)}">\n'.encode()
            yield "".join(_lines(sample)).encode()
        yield b"</set>\n"
    yield b"</character-collection>\n"


def _lines(sample: Sample) -> Iterator[str]:
    whole_points(sample, "Tegaki XML")
    keys = [ATTRIBUTES.get(name) for name in named_channels(sample)]
    yield "  <character>\n"
    if sample.label:
        yield f"    <utf8>{markup.escaped(sample.label, sample)}</utf8>\n"
    yield "    <width>{}</width>\n    <height>{}</height>\n    <strokes>\n".format(*box_of(sample))
    for stroke in filter(None, sample.ink.as_lists()):
        yield "      <stroke>\n"
        for x, y, *values in stroke:
            more = {key: value for key, value in zip(keys, values, strict=False) if key and is_number(value)}
            attributes = "".join(f' {key}="{value}"' for key, value in more.items())
            yield f'        <point x="{int(x)}" y="{int(y)}"{attributes}/>\n'
        yield "      </stroke>\n"
    yield "    </strokes>\n  </character>\n"
