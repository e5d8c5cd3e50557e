"""The ink on the canvas, with its undo history."""

import math
from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

HISTORY = 200


class Point(NamedTuple):
    """A position in paper units: the writing square spans -0.5 to 0.5, y down, at any window size."""

    x: float
    y: float
    pressure: float = 0.5


Stroke = tuple[Point, ...]


class Sheet(QObject):
    """Finished strokes, plus the one being written."""

    changed = Signal()
    beginning = Signal()  # A stroke is about to be added.
    undone = Signal()  # Ahead of the `changed` that an undo causes.
    redone = Signal(object)  # Likewise, with the strokes from before.

    def __init__(self) -> None:
        super().__init__()
        self.strokes: tuple[Stroke, ...] = ()
        self.open_stroke: list[Point] = []
        self.revision = 0
        self._past: deque[tuple[Stroke, ...]] = deque(maxlen=HISTORY)
        self._future: list[tuple[Stroke, ...]] = []
        self._erased_in_this_drag = False

    @property
    def writing(self) -> bool:
        return bool(self.open_stroke)

    @property
    def empty(self) -> bool:
        return not self.strokes and not self.open_stroke

    @property
    def can_undo(self) -> bool:
        return bool(self._past) or self.writing

    @property
    def can_redo(self) -> bool:
        return bool(self._future) and not self.writing

    def snapshot(self) -> tuple[Stroke, ...]:
        """All the ink, in a form that another thread can keep."""
        return (*self.strokes, tuple(self.open_stroke)) if self.writing else self.strokes

    def begin(self, point: Point) -> None:
        self.end()
        self.beginning.emit()
        self.open_stroke = [point]
        self._announce()

    def extend(self, point: Point) -> None:
        if self.writing and point[:2] != self.open_stroke[-1][:2]:
            self.open_stroke.append(point)
            self._announce()

    def end(self) -> None:
        self._erased_in_this_drag = False
        if self.writing:
            strokes, self.open_stroke = self.snapshot(), []
            self._replace(strokes)

    def cancel(self) -> None:
        """Drop the open stroke, leaving no trace in the history."""
        if self.writing:
            self.open_stroke = []
            self._announce()

    def erase(self, start: Point, stop: Point, reach: float) -> None:
        """Remove the strokes within `reach` of the eraser's move. All moves up to `end` undo as one."""
        steps = max(1, math.ceil(math.dist(start[:2], stop[:2]) / reach))
        spots = [
            Point(start.x + (stop.x - start.x) * step / steps, start.y + (stop.y - start.y) * step / steps)
            for step in range(1, steps + 1)
        ]
        kept = tuple(s for s in self.strokes if not any(_touches(s, spot, reach) for spot in spots))
        if len(kept) < len(self.strokes):
            self._replace(kept, remember=not self._erased_in_this_drag)
            self._erased_in_this_drag = True

    def clear(self) -> None:
        self.end()
        if self.strokes:
            self._replace(())

    def undo(self) -> None:
        self.end()
        if self._past:
            self._future.append(self.strokes)
            self.strokes = self._past.pop()
            self.undone.emit()
            self._announce()

    def redo(self) -> None:
        if self.can_redo:
            self._past.append(self.strokes)
            self.strokes = self._future.pop()
            self.redone.emit(self._past[-1])
            self._announce()

    def _replace(self, strokes: tuple[Stroke, ...], remember: bool = True) -> None:
        if remember:
            self._past.append(self.strokes)
        self._future.clear()
        self.strokes = strokes
        self._announce()

    def _announce(self) -> None:
        self.revision += 1
        self.changed.emit()


def _touches(stroke: Sequence[Point], spot: Point, reach: float) -> bool:
    for a, b in zip(stroke, stroke[1:] or stroke, strict=False):
        dx, dy = b.x - a.x, b.y - a.y
        along = ((spot.x - a.x) * dx + (spot.y - a.y) * dy) / (dx * dx + dy * dy or 1.0)
        along = min(1.0, max(0.0, along))
        if math.hypot(a.x + along * dx - spot.x, a.y + along * dy - spot.y) <= reach:
            return True
    return False
