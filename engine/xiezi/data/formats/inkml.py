"""W3C InkML. A `<traceGroup>` is a sample, and so is a document that has none."""

from collections import deque
from collections.abc import Iterable, Iterator
from typing import IO, Any
from xml.etree.ElementTree import Element

from xiezi.data.formats import markup
from xiezi.data.formats.inkml_trace import decode
from xiezi.data.records import CHANNELS, clean, is_number, named_channels, unfit
from xiezi.errors import DataError
from xiezi.ink import Ink, Sample
from xiezi.ink.ink import MAX_POINTS, MAX_STROKES

LARGEST_FILE = 2**29
NAMES = {"time": "T", "pressure": "F", "xtilt": "OTx", "ytilt": "OTy"}
_MEANINGS = {theirs.lower(): ours for ours, theirs in NAMES.items()}
_LABELS, _WRITERS = ("truth", "label", "transcription"), ("writer", "writerid")
_INK = ("trace", "tracegroup", "traceview")
_PLAIN = [Element("channel", name="X"), Element("channel", name="Y")]


def read(file: IO[bytes], source: str) -> Iterator[Sample]:
    ((root, _),) = deque(markup.elements(file, source, LARGEST_FILE), maxlen=1)
    if root.tag != "ink":
        raise DataError(f"{source}: XML that starts with <{root.tag}> is not InkML.")
    index = 0
    try:
        document = _Document(root)
        for parts, label, writer in document.characters(root, None):
            ink, names = document.ink(parts)
            yield Sample(ink, label, writer, source, index, {CHANNELS: names} if len(names) > 2 else {})
            index += 1
    except ValueError as error:
        raise DataError(f"{source}, record {index + 1}: {error}.") from None


class _Document:
    def __init__(self, root: Element) -> None:
        self._by_id = {element.get("id"): element for element in root.iter() if element.get("id")}
        self._viewed = {view.get("tracedataref", "").lstrip("#") for view in root.iter("traceview")}
        self._channels: dict[Element, list[Element]] = {}
        formats = [*root.iter("traceformat")]
        self._assign_channels(root, self._channels_of(formats[0], _PLAIN) if len(formats) == 1 else _PLAIN)

    def characters(
        self, node: Element, writer: str | None
    ) -> Iterator[tuple[list[Element], str | None, str | None]]:
        """The parts, label and writer of each sample. A group is split if it holds labelled groups."""
        label, writer = _annotation(node, _LABELS), _annotation(node, _WRITERS) or writer
        parts = [child for child in node if child.tag in _INK]
        groups = [part for part in parts if _is_group(part)]
        labelled = any(_annotation(inner, _LABELS) for group in groups for inner in group.iter())
        if len(label or "") == 1 or not (labelled or (node.tag == "ink" and groups and not label)):
            if node.tag != "ink":
                yield [node], label, writer
            elif parts:
                yield [part for part in parts if part.get("id") not in self._viewed], label, writer
            return
        for group in groups:
            if group.get("id") not in self._viewed:
                yield from self.characters(group, writer)
        loose = [p for p in parts if not _is_group(p) and p.get("id") not in self._viewed]
        if any(part.get("type") != "penUp" for part in loose):
            yield loose, None, writer

    def ink(self, parts: list[Element]) -> tuple[Ink, list[str]]:
        """The ink, and the names of its points' values if all its traces agree on them."""
        strokes: list[list[list[Any]]] = []
        layouts, waiting = set(), [(part, part) for part in reversed(parts)]
        visits = points = 0
        while waiting:
            part, view = waiting.pop()
            visits += 1
            if visits > 3 * MAX_STROKES or points > MAX_POINTS:
                raise ValueError("the ink refers to itself, or is larger than the limit for one character")
            if part.tag == "trace" and part.get("type") != "penUp":
                stroke, names = self._stroke(part)
                points += len(stroke)
                layouts.add(names)
                if part.get("continuation") not in ("middle", "end") or not strokes:
                    strokes.append([])
                strokes[-1] += stroke[_span(view)]
            elif part.tag != "trace" and view is not part and _span(view) != slice(0, None):
                raise ValueError("a traceView of a part of a group is not supported")
            elif part.tag == "traceview" and "tracedataref" in part.attrib:
                waiting.append((self._target(part, "tracedataref"), part))
            else:
                waiting += [(child, child) for child in reversed(part) if child.tag in _INK]
        return Ink.keeping(strokes), [*layouts.pop()] if len(layouts) == 1 else []

    def _stroke(self, trace: Element) -> tuple[list[list[Any]], tuple[str, ...]]:
        channels = self._channels.get(trace, _PLAIN)
        names = [channel.get("name", "").lower() for channel in channels]
        if not {"x", "y"} <= set(names):
            raise ValueError("its traceFormat has no X and Y channels")
        x, y = names.index("x"), names.index("y")
        signs = [-1 if channels[axis].get("orientation") == "-ve" else 1 for axis in (x, y)]
        text = trace.text or ""
        if text.count(",") > MAX_POINTS:
            raise ValueError(f"the ink has more than {MAX_POINTS:,} points, the limit for one character")
        decoded: list[list[Any]] = decode(text)
        if any(len(point) <= max(x, y) or None in (point[x], point[y]) for point in decoded):
            raise ValueError('a point lacks X or Y; a trace is written as "10 20.5, 11 21"')
        if len(decoded) == 1 and len(decoded[0]) >= 2 * len(names):
            raise ValueError("a trace's points must have commas between them")
        stroke = [
            [signs[0] * point[x], signs[1] * point[y], *(v for i, v in enumerate(point) if i not in (x, y))]
            for point in decoded
        ]
        return stroke, ("x", "y", *(_MEANINGS.get(name, name) for name in names if name not in ("x", "y")))

    def _assign_channels(self, node: Element, current: list[Element]) -> None:
        for child in node:
            if child.tag in ("traceformat", "context") and node.tag == "ink":
                current = self._channels_of(child, current)
            elif child.tag == "trace":
                self._channels[child] = self._channels_of(child, current)
            elif child.tag in ("tracegroup", "definitions"):
                self._assign_channels(child, self._channels_of(child, current))

    def _channels_of(self, node: Element, current: list[Element]) -> list[Element]:
        """Follow a node's references to a traceFormat, or keep the current one if they lead to none."""
        for _ in range(len(self._by_id) + 1):
            if node.tag in ("traceformat", "context", "inksource"):
                for found in node.iter("traceformat"):
                    return [*found.iter("channel")]
            key = next((k for k in ("traceformatref", "inksourceref", "contextref") if node.get(k)), None)
            if key is None:
                return current
            if node.attrib[key].lstrip("#") in ("DefaultContext", "DefaultTraceFormat"):
                return _PLAIN
            node = self._target(node, key)
        raise ValueError("its contexts refer to each other in a ring")

    def _target(self, node: Element, key: str) -> Element:
        name = node.attrib[key].strip().lstrip("#")
        if name not in self._by_id:
            raise ValueError(f"it refers to {name[:40]!r}, which is not in this file")
        return self._by_id[name]


def _is_group(node: Element) -> bool:
    if node.tag == "traceview":
        return "tracedataref" not in node.attrib or _annotation(node, _LABELS) is not None
    return node.tag == "tracegroup"


def _annotation(node: Element, kinds: tuple[str, ...]) -> str | None:
    notes = (note for note in node.findall("annotation") if note.get("type", "").strip().lower() in kinds)
    return next((clean(note.text) for note in notes), None)


def _span(view: Element) -> slice:
    first, last = view.get("from", "1"), view.get("to")
    if not (first.isdecimal() and int(first) and (last is None or last.isdecimal())):
        raise ValueError("a traceView's from and to must be plain point numbers")
    return slice(int(first) - 1, int(last) if last else None)


def write(samples: Iterable[Sample]) -> Iterator[bytes]:
    yield f'{markup.DECLARATION}<ink xmlns="http://www.w3.org/2003/InkML">\n'.encode()
    contexts: dict[tuple[str, ...], str] = {}
    size = 1000  # Room for the first and last lines.
    for sample in samples:
        chunk = "".join(_lines(sample, contexts)).encode()
        size += len(chunk)
        if size > LARGEST_FILE:
            raise unfit(sample, f"an InkML file may have {LARGEST_FILE >> 20} MB; convert less at a time")
        yield chunk
    yield b"</ink>\n"


def _lines(sample: Sample, contexts: dict[tuple[str, ...], str]) -> Iterator[str]:
    kept = {NAMES[name]: i for i, name in enumerate(named_channels(sample), 2) if name in NAMES}
    names = ("X", "Y", *kept)
    if names not in contexts:
        contexts[names] = f"context{len(contexts)}"
        regular = "".join(f'<channel name="{name}" type="decimal"/>' for name in names[:2])
        more = "".join(f'<channel name="{name}" type="decimal"/>' for name in kept)
        yield f'  <definitions><context xml:id="{contexts[names]}"><traceFormat>{regular}'
        yield more and f"<intermittentChannels>{more}</intermittentChannels>"
        yield "</traceFormat></context></definitions>\n"
    yield f'  <traceGroup contextRef="#{contexts[names]}">\n'
    for kind, text in (("truth", sample.label), ("writer", sample.writer)):
        if text:
            yield f'    <annotation type="{kind}">{markup.escaped(text, sample)}</annotation>\n'
    for stroke in filter(None, sample.ink.as_lists()):
        points = (
            " ".join(str(p[i]) if i < len(p) and is_number(p[i]) else "?" for i in (0, 1, *kept.values()))
            for p in stroke
        )
        yield f"    <trace>{', '.join(points)}</trace>\n"
    yield "  </traceGroup>\n"
