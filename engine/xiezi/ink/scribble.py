"""Tell a scribble that strikes something out from writing.

Cursive hands zigzag too, through 言 or 丰, so the shape alone is seldom enough: a scribble also covers the
ink that it lies on, where a stroke of writing covers a part. The limits come from the real training ink.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from xiezi.ink.arcs import arc_lengths, evenly
from xiezi.ink.ink import Ink, Strokes, checked_strokes

Points = Sequence[Sequence[float]]


class _Limits(NamedTuple):
    """A scribble that reaches all of these deletes."""

    sweeps: int
    straightness: float
    evenness: float
    roundness: float
    covered: float
    """The share of the ink around it."""
    ink: float
    """The length of the ink that it covers, over its own size."""


_LIMITS = (
    _Limits(5, 0.975, 0.62, 0, 0.88, 1.8),
    _Limits(6, 0.975, 0.6, 0, 0.85, 1.3),
    _Limits(7, 0.97, 0.62, 0, 0.8, 1.0),
    _Limits(9, 0.96, 0.6, 0, 0.55, 0.5),
    _Limits(12, 0.93, 0.5, 0, 0.55, 0.5),
    _Limits(7, 0, 0.6, 0.82, 0.7, 1.0),
)
_LOOSE = (4, 0.85, 0.4), (6, 0, 0.4, 0.7)  # the first of those limits, where nothing is written
_TURN = 0.35  # of a sweep: how far the pen must come back for a new one to begin
_MARGIN = 0.08  # of the scribble's size
_LEAST_COVERED = 0.3  # of a stroke that is deleted
_DIRECTIONS = np.array([(np.cos(angle), np.sin(angle)) for angle in np.arange(8) * np.pi / 8]).T


class Sweeps(NamedTuple):
    """How a stroke goes to and fro."""

    number: int
    straightness: float
    """The share of the stroke's length that runs along the sweeps."""
    evenness: float
    """The shortest sweep, but for the first and last, over the longest."""
    roundness: float
    """The share of its length over which the pen keeps turning, gently, the same way."""

    def reach(self, limits: Sequence[float]) -> bool:
        return all(own >= limit for own, limit in zip(self, limits, strict=False))


def is_scribble(stroke: Points) -> bool:
    """Return whether a stroke sweeps to and fro, or round. Where it may be writing, ask `scribbled_out`."""
    return any(map(sweeps_of(Ink.of([stroke]).points).reach, _LOOSE))


def scribbled_out(strokes: Strokes, stroke: Points) -> list[int]:
    """Return the places of the strokes that a new one scribbles out: none if it is writing."""
    points = Ink.of([stroke]).points
    sweeps = sweeps_of(points)
    if not (reached := [limits for limits in _LIMITS if sweeps.reach(limits[:4])]):
        return []
    size, hull = np.ptp(points, axis=0).max(), points @ _DIRECTIONS
    low, high = hull.min(axis=0) - _MARGIN * size, hull.max(axis=0) + _MARGIN * size
    middle, around = (points.min(axis=0) + points.max(axis=0)) / 2, {}
    for place, other in checked_strokes(enumerate(strokes)).items():
        along, length = evenly(other, 20), arc_lengths(other)[-1]
        inside = ((low <= along @ _DIRECTIONS) & (along @ _DIRECTIONS <= high)).all(axis=1)
        if inside.mean() > 0.1 or (np.abs(along - middle).max(axis=1) < size / 2).mean() > 0.5:
            around[place] = length, inside.mean()
    lengths, shares = np.reshape([*around.values()], (-1, 2)).T
    covered = lengths @ shares
    if any(covered >= max(limits.covered * lengths.sum(), limits.ink * size) for limits in reached):
        return [place for place, (_, share) in around.items() if share >= _LEAST_COVERED]
    return []


def sweeps_of(points: np.ndarray) -> Sweeps:
    if len(points) < 5 or not (largest := np.abs(points).max()):
        return Sweeps(0, 0, 0, 0)
    points, length = evenly(points / largest, 400), arc_lengths(points / largest).item(-1)
    steps = np.diff(points, axis=0)
    along = points @ np.linalg.eigh(steps.T @ steps)[1][:, 1]
    sweeps = np.abs(np.diff(along[_turns(along.tolist(), _TURN * min(np.ptp(along), length / 6))]))
    if len(sweeps) < 3:
        return Sweeps(len(sweeps), 0, 0, 0)
    number = int((sweeps > np.median(sweeps) / 2).sum())
    chords = np.diff(points[:: max(len(points) // (4 * len(sweeps)), 1)] @ (1, 1j))  # eight to a loop
    bends = np.angle(chords[1:] * chords[:-1].conj())
    roundness = (np.abs(bends * np.sign(bends.sum()) - 1) < 0.85).mean()
    straightness, evenness = sweeps.sum() / np.hypot(*steps.T).sum(), sweeps[1:-1].min() / sweeps.max()
    return Sweeps(number, float(straightness), float(evenness), float(roundness))


def _turns(along: list[float], least: float) -> list[int]:
    """Return the places of the ends, and of where the pen turns to come back by at least so much."""
    first = next((i for i, place in enumerate(along) if abs(place - along[0]) > least), 0)
    turns, sign = [0, first], 1 if along[first] > along[0] else -1
    for i in range(first, len(along)):
        if (gain := sign * (along[i] - along[turns[-1]])) > 0:
            turns[-1] = i
        elif -gain > least:
            turns.append(i)
            sign = -sign
    return turns
