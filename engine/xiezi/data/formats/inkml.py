"""W3C InkML. An innermost or labelled `<traceGroup>` is a sample, and so is a document that has none."""

from collections.abc import Iterable, Iterator
from typing import IO, Any
from xml.etree.ElementTree import Element

from xiezi.data.formats import markup
from xiezi.data.formats.inkml_context import Contexts
from xiezi.data.formats.inkml_trace import decode
from xiezi.data.limits import Limits, OversizeError
from xiezi.data.records import CHANNELS, clean, is_number, named_channels, unfit
from xiezi.errors import DataError
from xiezi.ink import Ink, Sample
from xiezi.ink.ink import MAX_POINTS, MAX_STROKES

LARGEST_FILE = 2**29
NAMES = {"time": "T", "pressure": "F", "xtilt": "OTx", "ytilt": "OTy"}
_MEANINGS = {theirs.lower(): ours for ours, theirs in NAMES.items()}
_LABELS, _WRITERS = ("truth", "label", "transcription"), ("writer", "writerid")
_INK = ("trace", "tracegroup", "traceview")
# Traces outside groups may belong to many samples, by way of views.
_LIMITS = Limits(
    rb"</(?:\w+:)?tracegroup\s*>", rb",|</(?:\w+:)?trace>", rb"</(?:\w+:)?trace>", 5 * MAX_STROKES
)


def read(file: IO[bytes], source: str, split_nested: bool = True) -> Iterator[Sample]:
    """Yield the samples. Unless `split_nested`, unlabelled groups within a group stay together, as a page."""
    file.seek(LARGEST_FILE)
    if file.read(1):
        raise DataError(f"{source}: an InkML file may have {LARGEST_FILE >> 20} MB at most; split it.")
    file.seek(0)
    root = _parse(file, source)
    if root.tag != "ink":
        raise DataError(f"{source}: XML that starts with <{root.tag}> is not InkML.")
    index = 0
    try:
        document = _Document(root, split_nested)
        for parts, label, writer in document.characters(root, None):
            ink, names = document.ink(parts)
            yield Sample(ink, label, writer, source, index, {CHANNELS: names} if len(names) > 2 else {})
            index += 1
    except ValueError as error:
        raise DataError(f"{source}, record {index + 1}: {error}.") from None


def _parse(file: IO[bytes], source: str) -> Element:
    """Return the root. A labelled sample that is oversize is refused on the way, however it is nested."""
    sample, is_character, traces, points = None, False, 0, 0
    for element, path in markup.elements(file, source, _LIMITS):
        if element is sample:
            sample, is_character = None, False
        elif element.tag == "annotation" and len(path) > 1 and not is_character:
            if element.get("type", "").strip().lower() in _LABELS:
                sample, is_character, traces, points = path[-2], len(clean(element.text) or "") == 1, 0, 0
        elif element.tag == "trace" and sample is not None:
            traces, points = traces + 1, points + (element.text or "").count(",") + 1
            if traces > _LIMITS.most_strokes:
                raise OversizeError(MAX_STROKES, "strokes")
            if points > MAX_POINTS:
                raise OversizeError(MAX_POINTS, "points")
    return element


class _Document:
    def __init__(self, root: Element, split_nested: bool) -> None:
        self._contexts, self._split_nested = Contexts(root), split_nested
        self._viewed = {view.get("tracedataref", "").lstrip("#") for view in root.iter("traceview")}

    def characters(
        self, node: Element, writer: str | None
    ) -> Iterator[tuple[list[Element], str | None, str | None]]:
        """Yield the parts, label and writer of each sample."""
        label, writer = _annotation(node, _LABELS), _annotation(node, _WRITERS) or writer
        parts = [child for child in node if child.tag in _INK]
        groups = [part for part in parts if _is_group(part)]
        labelled = any(_annotation(inner, _LABELS) for group in groups for inner in group.iter())
        container = groups and not label and (node.tag == "ink" or self._split_nested)
        if len(label or "") == 1 or not (labelled or container):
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
        """Return the ink, and the names of its points' values if all its traces agree on them."""
        strokes: list[list[list[Any]]] = []
        layouts = set()
        for trace, span in self._traces(parts):
            context = self._contexts[trace]
            if trace.get("continuation") not in ("middle", "end") or not strokes:
                strokes.append([])
            strokes[-1] += context.placed(decode(trace.text or ""))[span]
            layouts.add(("x", "y", *(_MEANINGS.get(n, n) for n in context.names if n not in ("x", "y"))))
        return Ink.keeping(strokes), [*layouts.pop()] if len(layouts) == 1 else []

    def _traces(self, parts: list[Element]) -> list[tuple[Element, slice]]:
        """List the pen-down traces, each with its points in view, and check their size before decoding."""
        traces, waiting = [], [(part, part) for part in reversed(parts)]
        visits = points = 0
        while waiting:
            part, view = waiting.pop()
            if (visits := visits + 1) > 3 * MAX_STROKES:
                raise ValueError("the ink refers to itself, or has more strokes than the limit")
            if part.tag == "trace" and part.get("type") != "penUp":
                traces.append((part, _span(view)))
                if (points := points + (part.text or "").count(",") + 1) > MAX_POINTS:
                    raise OversizeError(MAX_POINTS, "points")
            elif part.tag != "trace" and view is not part and _span(view) != slice(0, None):
                raise ValueError("a traceView of a part of a group is not supported")
            elif part.tag == "traceview" and "tracedataref" in part.attrib:
                waiting.append((self._contexts.target(part, "tracedataref"), part))
            else:
                waiting += [(child, child) for child in reversed(part) if child.tag in _INK]
        if sum(trace.get("continuation") not in ("middle", "end") for trace, _ in traces) > MAX_STROKES:
            raise OversizeError(MAX_STROKES, "strokes")
        return traces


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
