"""A character as strokes with a component tree, and the geometry that the template scripts share."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]
EM = 255


@dataclass(frozen=True)
class Part:
    """A component: its name ("" if it has none), its place in its parent, and the strokes it owns."""

    name: str
    place: str
    strokes: tuple[int, ...]
    parts: tuple["Part", ...] = ()

    def renumbered(self, numbers: Sequence[int] | dict[int, int]) -> "Part":
        strokes = tuple(sorted(numbers[index] for index in self.strokes))
        return replace(self, strokes=strokes, parts=tuple(part.renumbered(numbers) for part in self.parts))

    def walk(self) -> Iterator["Part"]:
        yield self
        for part in self.parts:
            yield from part.walk()

    def to_json(self) -> dict[str, Any]:
        parts = [part.to_json() for part in self.parts]
        return {"name": self.name, "place": self.place, "strokes": self.strokes, "parts": parts}


@dataclass(frozen=True)
class Glyph:
    """Strokes in the em box, y down, in writing order."""

    name: str
    strokes: list[Array]
    parts: tuple[Part, ...] = ()

    def as_part(self, place: str = "") -> Part:
        return Part(self.name, place, tuple(range(len(self.strokes))), self.parts)

    def cut(self, part: Part) -> "Glyph":
        """One component as a glyph of its own, where it stands."""
        numbers = {old: new for new, old in enumerate(part.strokes)}
        strokes = [self.strokes[index] for index in part.strokes]
        return Glyph(part.name, strokes, part.renumbered(numbers).parts)

    def fitted(self, box: Array) -> "Glyph":
        """The glyph stretched to fill `box`. A thin side, such as the height of 一, is only centred."""
        own = bounds(self.strokes)
        size = np.maximum(own[2:] - own[:2], 1)
        scale = (box[2:] - box[:2]) / size
        scale = np.where(size < 22, np.minimum(scale, 1.2), scale)
        shift = (box[:2] + box[2:]) / 2 - scale * (own[:2] + own[2:]) / 2
        return replace(self, strokes=[stroke * scale + shift for stroke in self.strokes])

    def to_json(self, origin: str) -> dict[str, Any]:
        strokes = []
        for stroke in self.strokes:
            points = np.clip(np.rint(stroke), 0, EM).astype(int).tolist()
            strokes.append([point for i, point in enumerate(points) if i == 0 or point != points[i - 1]])
        parts = [part.to_json() for part in self.parts]
        return {"label": self.name, "origin": origin, "strokes": strokes, "parts": parts}


def bounds(strokes: Sequence[Array]) -> Array:
    """Left, top, right, bottom."""
    points = np.concatenate(strokes)
    return np.concatenate([points.min(0), points.max(0)])


def arc_lengths(stroke: Array) -> Array:
    return np.concatenate([[0], np.hypot(*(stroke[1:] - stroke[:-1]).T).cumsum()])


def resampled(stroke: Array, count: int) -> Array:
    """`count` points evenly spaced along the stroke."""
    lengths = arc_lengths(stroke)
    at = np.arange(count) * (lengths[-1] / (count - 1))
    return np.array([np.interp(at, lengths, stroke[:, 0]), np.interp(at, lengths, stroke[:, 1])]).T


def simplified(stroke: Array, tolerance: float) -> Array:
    """Douglas-Peucker: the fewest vertices that stay within `tolerance` of the stroke."""
    if len(stroke) < 3:
        return stroke
    offsets, chord = stroke - stroke[0], stroke[-1] - stroke[0]
    along = (offsets @ chord / max(chord @ chord, 1e-9)).clip(0, 1)
    errors = np.hypot(*(offsets - along[:, None] * chord).T)
    worst = int(errors.argmax())
    if errors[worst] <= tolerance:
        return stroke[[0, -1]]
    head, tail = simplified(stroke[: worst + 1], tolerance), simplified(stroke[worst:], tolerance)
    return np.concatenate([head[:-1], tail])
