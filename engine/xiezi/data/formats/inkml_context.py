"""InkML's contexts: which values a point has, and how its X and Y map to the page."""

from dataclasses import dataclass, replace
from typing import Any
from xml.etree.ElementTree import Element

from xiezi.data.records import to_number

_MILLIMETRES = {"m": 1000, "cm": 10, "mm": 1, "in": 25.4, "pc": 25.4 / 6, "pt": 25.4 / 72, "himetric": 0.01}
_DEFAULTS = ("DefaultContext", "DefaultTraceFormat")
_LONGEST_CHAIN = 32


@dataclass(frozen=True)
class Context:
    names: tuple[str, ...] = ("x", "y")
    """Of the channels, in lower case."""
    signs: tuple[int, int] = (1, 1)
    scales: tuple[float, float] = (1, 1)
    """What evens out the resolutions of X and Y."""
    transform: Element | None = None
    """The affine mapping to the canvas, which takes the place of `scales`."""

    def placed(self, points: list[list[Any]]) -> list[list[Any]]:
        """Return the points with X and Y first, as they lie on the page."""
        if not {"x", "y"} <= set(self.names):
            raise ValueError("its traceFormat has no X and Y channels")
        x, y = self.names.index("x"), self.names.index("y")
        if any(len(point) <= max(x, y) or None in (point[x], point[y]) for point in points):
            raise ValueError('a point lacks X or Y; a trace is written as "10 20.5, 11 21"')
        if len(points) == 1 and len(points[0]) >= 2 * len(self.names):
            raise ValueError("a trace's points must have commas between them")
        rows = [(a * self.signs[0], b * self.signs[1], shift) for a, b, shift in self._matrix()]
        return [
            [a * point[x] + b * point[y] + shift for a, b, shift in rows]
            + [value for i, value in enumerate(point) if i not in (x, y)]
            for point in points
        ]

    def _matrix(self) -> list[tuple[float, float, float]]:
        if self.transform is None:
            return [(self.scales[0], 0, 0), (0, self.scales[1], 0)]
        text = self.transform.findtext("affine") or self.transform.findtext("matrix") or ""
        rows = [[to_number(v, "a transform's value") for v in row.split()] for row in text.split(",")]
        rows = [row for row in rows if row]
        binds = self.transform.findall("bind")
        sources, targets = ([b.attrib[k].lower() for b in binds if b.get(k)] for k in ("source", "target"))
        sources = sources or (["x", "y"] if rows and len(rows[0]) == 3 else [*self.names])
        targets = targets or sources
        try:
            picked = [rows[targets.index(axis)] for axis in "xy"]
            return [(r[sources.index("x")], r[sources.index("y")], r[len(sources)]) for r in picked]
        except (ValueError, IndexError):
            raise ValueError("its canvas transform is not a matrix for X and Y") from None


class Contexts:
    """The context of every trace in a document."""

    def __init__(self, root: Element) -> None:
        self._by_id = {element.get("id"): element for element in root.iter() if element.get("id")}
        self._unit: float | None = None  # The document's first resolution, to which the others are scaled.
        self._of_trace: dict[Element, Context] = {}
        self._known: dict[tuple[Element, Context], Context] = {}
        default = Context()
        for tag in ("traceformat", "inksource"):  # A lone definition holds even if nothing refers to it.
            if len(found := [*root.iter(tag)]) == 1:
                default = self._applied(found[0], default)
        self._assign(root, default)

    def __getitem__(self, trace: Element) -> Context:
        return self._of_trace.get(trace, Context())

    def target(self, node: Element, key: str) -> Element:
        """Return the element that an attribute refers to."""
        name = node.attrib[key].strip().lstrip("#")
        if name not in self._by_id:
            raise ValueError(f"it refers to {name[:40]!r}, which is not in this file")
        return self._by_id[name]

    def _assign(self, node: Element, current: Context) -> None:
        for child in node:
            if child.tag in ("traceformat", "context") and node.tag == "ink":
                current = self._applied(child, current)
            elif child.tag == "trace":
                self._of_trace[child] = self._applied(child, current)
            elif child.tag in ("tracegroup", "definitions"):
                self._assign(child, self._applied(child, current))

    def _applied(self, node: Element, context: Context, depth: int = 0) -> Context:
        """Return the context as changed by what a node refers to, and then by what it holds."""
        if depth > _LONGEST_CHAIN:
            raise ValueError("its contexts refer to each other in a ring")
        if (start := (node, context)) in self._known:
            return self._known[start]
        for key in ("contextref", "inksourceref", "traceformatref", "canvastransformref", "mappingref"):
            if node.get(key, "").lstrip("#") in _DEFAULTS:
                context = Context()
            elif node.get(key):
                context = self._applied(self.target(node, key), context, depth + 1)
        if node.tag in ("context", "inksource", "canvastransform"):
            for tag in ("inksource", "traceformat", "canvastransform", "mapping"):
                if (inner := node.find(tag)) is not None:
                    context = self._applied(inner, context, depth + 1)
        if node.tag == "traceformat":
            signs = {
                channel.get("name", "").lower(): -1 if channel.get("orientation") == "-ve" else 1
                for channel in node.iter("channel")
            }
            context = replace(context, names=(*signs,), signs=(signs.get("x", 1), signs.get("y", 1)))
        elif node.tag == "inksource":
            context = replace(context, scales=self._scales(node))
        elif node.tag == "mapping" and not node.get("mappingref"):
            kind = node.get("type", "unknown")
            if kind not in ("identity", "unknown", "affine"):
                raise ValueError(f"a canvas transform of the type {kind[:20]!r} is not supported")
            context = replace(context, transform=node if kind == "affine" else None)
        if node.tag not in ("trace", "tracegroup"):
            self._known[start] = context
        return context

    def _scales(self, source: Element) -> tuple[float, float]:
        found = {}
        for each in source.iter("channelproperty"):
            if each.get("name") == "resolution" and (axis := each.get("channel", "").lower()) in ("x", "y"):
                length = _MILLIMETRES.get(each.get("units", "").removeprefix("1/"), 1)
                found[axis] = to_number(each.get("value"), "a resolution") / length
        if len(found) < 2 or min(found.values()) <= 0:
            return 1, 1
        self._unit = unit = self._unit or found["x"]
        x, y = (1 if found[axis] == unit else unit / found[axis] for axis in "xy")
        return x, y
