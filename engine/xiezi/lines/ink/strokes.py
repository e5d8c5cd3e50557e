"""A caller's strokes, checked and measured once, and the order in which to read them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from xiezi.errors import InkError
from xiezi.ink import Ink, Strokes
from xiezi.ink.ink import checked_strokes
from xiezi.ink.tidy import FAR, TICK
from xiezi.lines.ink.measures import boxes_between, outlines

_PAUSES = 16  # A pause is measured against this many before it.
_LIFTS = (0.05, 20.0)  # seconds; shorter and longer ones count as these
_MOST_PAUSE = 1.0  # in nats, so that no pause outvotes clear geometry
_POSSIBLE = -2.0  # the log odds from which a cut may part a late stroke from the others
_LATE = 0.6  # A late stroke is smaller than this share of its character, and may stand this far above it.
_SHARED = 0.3  # A character that shares this much of its width and height with another has been written over.


class Stroke(NamedTuple):
    points: np.ndarray
    key: int
    outline: np.ndarray
    """As `outlines` gives it, in units of 2 to the `power`, which keep every sum far from overflow."""
    power: int

    @classmethod
    def of(cls, points: np.ndarray) -> "Stroke":
        power = int(np.frexp(np.abs(points).max())[1]) if points.any() else -1074
        return cls(points, hash(points.tobytes()), outlines(Ink.joined([np.ldexp(points, -power)]))[0], power)


class StrokeCache:
    """Remembers the strokes of the last call: tuples by their identity, and others by their points."""

    def __init__(self) -> None:
        self._tuples: dict[int, tuple[object, Stroke]] = {}
        self._measured: dict[bytes, Stroke] = {}

    def __call__(self, strokes: Strokes | Ink) -> dict[int, Stroke]:
        """Return the strokes that have points, by their places among all that were given."""
        given = strokes if isinstance(strokes, list | tuple) else Ink.of(strokes).strokes()
        found = {i: self._tuples[id(one)][1] for i, one in enumerate(given) if id(one) in self._tuples}
        new = {i: one for i, one in enumerate(given) if i not in found}
        for i, points in (checked_strokes(new.items()) if given is strokes else new).items():
            found[i] = self._measured.get(points.tobytes()) or Stroke.of(points)
        self._tuples = {id(given[i]): (given[i], one) for i, one in found.items() if type(given[i]) is tuple}
        self._measured = {
            one.points.tobytes(): one for i, one in found.items() if id(given[i]) not in self._tuples
        }
        return dict(sorted(found.items()))


def table_of(strokes: Sequence[Stroke]) -> tuple[np.ndarray, int]:
    """Return the strokes' outlines in one unit, and its power of two."""
    powers = np.array([stroke.power for stroke in strokes])
    power = int(powers.max())
    return np.ldexp([stroke.outline for stroke in strokes], powers[:, None] - power), power


def stray_ticks(strokes: np.ndarray) -> np.ndarray:
    """Return which of some `outlines` are ticks far outside every row and column, where no mark belongs."""
    low, high = strokes[:, :2], strokes[:, 2:4]
    extents = (high - low).max(axis=1)
    body = extents >= TICK * extents.max()
    gaps = np.maximum(low[body].min(axis=0) - high, low - high[body].max(axis=0))
    return gaps.min(axis=1) > FAR * extents.max()


def pauses(times: Sequence[tuple[float, float]] | None, order: Sequence[int]) -> np.ndarray:
    """Return the log of how much longer than usual the pen was up before each of these strokes."""
    if times is None:
        return np.zeros(len(order))
    try:
        downs, ups = np.array(times, float)[order].T
    except (TypeError, ValueError, IndexError):
        raise InkError("times must give a pen-down and a pen-up, in seconds, for every stroke") from None
    lifts = np.log(np.nan_to_num(downs[1:] - ups[:-1]).clip(*_LIFTS))
    sums, places = np.append(0, lifts.cumsum()), np.arange(1, len(lifts) + 1)
    counts = np.minimum(places, _PAUSES)
    usual = (sums[places] - sums[places - counts]) / counts
    return np.append(0, (lifts - usual).clip(-_MOST_PAUSE, _MOST_PAUSE))


def with_late_strokes_placed(strokes: np.ndarray, odds: np.ndarray) -> list[int]:
    """Return the order of some `outlines` in which a dot that was added later follows its character."""
    cuts = np.flatnonzero(odds > _POSSIBLE)
    boxes, hosts = boxes_between(strokes, cuts[:-1], cuts[1:]), np.arange(len(cuts) - 1)
    sides = boxes[:, 2:] - boxes[:, :2]
    sizes = sides.max(axis=1)
    came_back = (boxes[:, :2] < np.maximum.accumulate(boxes[:, :2])).any(axis=1)
    for late in np.flatnonzero((np.diff(cuts) == 1) & came_back):
        last, centre = hosts[:late].max(), (boxes[late, :2] + boxes[late, 2:]) / 2
        reach = np.maximum(0.2 * sizes[:last] - sides[:last, 0], 0)
        low = boxes[:last, :2] - np.column_stack([reach, _LATE * sizes[:last] * (reach > 0)])
        holds = ((low <= centre) & (centre <= boxes[:last, 2:] + reach[:, None])).all(axis=1)
        for host in np.flatnonzero(holds & (sizes[late] < _LATE * sizes[:last]))[-1:]:
            own, others = boxes[host], boxes[:late][hosts[:late] != hosts[host]]
            shared = np.minimum(others[:, 2:], own[2:]) - np.maximum(others[:, :2], own[:2])
            covered = (shared >= _SHARED * sides[host]).all(axis=1).any()
            moved_on = ((centre < boxes[last, :2]) | (centre > boxes[last, 2:])).any()
            if moved_on and not covered:
                hosts[late] = hosts[host]
    return list(np.argsort(hosts.repeat(np.diff(cuts)), kind="stable").tolist())


def with_groups_together(order: Sequence[int], groups: Iterable[Sequence[int]]) -> list[int]:
    """Return an order in which each group's strokes follow its first one."""
    ranks = {place: rank for rank, place in enumerate(order)}
    leaders = {place: min(ranks[one] for one in group) for group in groups for place in group}
    return sorted(order, key=lambda place: leaders.get(place, ranks[place]))
