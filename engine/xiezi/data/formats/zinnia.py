"""Zinnia's s-expressions: `(character (value 字) (width 300) (height 300) (strokes ((x y) ...) ...))`."""

import re
from collections.abc import Iterable, Iterator
from typing import IO, Any

from xiezi.data.limits import Limits
from xiezi.data.records import box_of, clean, text_lines, to_number, unfit, whole_points
from xiezi.errors import DataError
from xiezi.ink import Ink, Sample

_TOKEN = re.compile(r"[()]|;.*|[^\s()]+")
_ATOM = re.compile(r'(?!".+"$)[^\s();\0\ud800-\udfff][^\s()\0\ud800-\udfff]*')
_DEEPEST = 4  # character, strokes, stroke, point
_LIMITS = Limits(rb"\(\s*strokes", point=rb"\(\s*[-+.\d]", stroke=rb"\(\s*(?:\(\s*[-+.\d]|\))")


def read(file: IO[bytes], source: str) -> Iterator[Sample]:
    opened: list[list[Any]] = []
    index = begun = 0
    try:
        for number, line in text_lines(_LIMITS.applied_to(file), source):
            for match in _TOKEN.finditer(line):
                token = match[0]
                if not opened:
                    begun = number
                if token == "(":
                    if len(opened) == _DEEPEST:
                        raise ValueError("a bracket is not closed")
                    opened.append([])
                elif token.startswith(";"):
                    continue
                elif not opened:
                    raise ValueError(f'"(character" was expected, not {token[:20]!r}')
                elif token.lower() == "character" and opened[1:] == [[]] and _ends_with_strokes(opened[0]):
                    yield _sample(opened[0], source, index)
                    opened, index, begun = [[token]], index + 1, number
                elif token != ")":
                    opened[-1].append(token)
                elif len(opened) > 1:
                    opened[-2].append(opened[-1])
                    opened.pop()
                else:
                    yield _sample(opened.pop(), source, index)
                    index += 1
        if len(opened) == 1 and _ends_with_strokes(opened[0]):
            yield _sample(opened[0], source, index)
        elif opened:
            raise ValueError("the character is cut short, or a bracket is not closed")
    except ValueError as error:
        raise DataError(f"{source}, line {begun}: {error}.") from None


def _ends_with_strokes(form: list[Any]) -> bool:
    """Whether a character is whole but for its last bracket, which Tegaki's export leaves out."""
    return bool(form and form[-1]) and str(form[-1][0]).lower() == "strokes"


def _sample(form: list[Any], source: str, index: int) -> Sample:
    parts = {str(part[0]).lower(): part[1:] for part in form if isinstance(part, list) and part}
    # Tegaki exports unlabelled writing without the word "character".
    if "strokes" not in parts or not (isinstance(form[0], list) or form[0].lower() == "character"):
        raise ValueError("each record must be (character ... (strokes ...))")
    if not all(isinstance(s, list) and all(isinstance(p, list) for p in s) for s in parts["strokes"]):
        raise ValueError("each stroke must be a list of (x y) points")
    strokes = [[[to_number(v, "a coordinate") for v in point] for point in s] for s in parts["strokes"]]
    box = {
        side: to_number(text, f"the {side}") for side in ("width", "height") if (text := _atom(parts, side))
    }
    label = re.sub(r'^"(.+)"$', r"\1", _atom(parts, "value"))
    return Sample(Ink.keeping(strokes), None if label == "None" else clean(label), None, source, index, box)


def _atom(parts: dict[str, list[Any]], name: str) -> str:
    values = parts.get(name) or [""]
    if len(values) > 1 or not isinstance(values[0], str):
        raise ValueError(f"the {name} must be one word, with no space or bracket in it")
    return values[0]


def write(samples: Iterable[Sample]) -> Iterator[bytes]:
    for sample in samples:
        if sample.label and not _ATOM.fullmatch(sample.label):
            raise unfit(sample, f"Zinnia's format cannot hold the label {sample.label[:20]!r}")
        strokes = whole_points(sample, "Zinnia's format").strokes()
        listed = "".join("(" + "".join(f"({x} {y})" for x, y in s.tolist()) + ")" for s in strokes)
        value = f"(value {sample.label})" if sample.label else ""
        width, height = box_of(sample)
        yield f"(character {value}(width {width})(height {height})(strokes {listed}))\n".encode()
