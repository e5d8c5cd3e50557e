"""Find straight, even lines, solid or dashed, that run roughly along a map's rows.

Every thin upright slice of ink votes for the lines through it. Writing that crosses a line makes a
thick slice, which has no vote, and so the line is measured only where it lies bare.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from xiezi.pictures.blobs import Runs
from xiezi.pictures.filters import quantile

_STEEPEST, _STEEPEST_ON_PAGE = 0.13, 0.22  # about 7 and 12 degrees
_BENDS_FROM = 500  # pixels: a longer line may bow, as it does on a photographed sheet
_MOST_LINES = 400


@dataclass(frozen=True, eq=False)
class Line:
    """A straight line that may be a rule."""

    upright: bool
    """Whether it was found in the transposed map, in which its other values count."""
    middle: np.ndarray
    """Its row at every column of the map, past its ends too."""
    start: int
    end: int
    bare: np.ndarray
    """The columns at which nothing else touches it, in order."""
    thickness: float
    darkness: float
    dashed: bool

    @property
    def length(self) -> int:
        return self.end - self.start

    def band(self, reach: float, height: int) -> tuple[np.ndarray, np.ndarray]:
        """Index the pixels within `reach` of its edges, (across, along), and a little past its ends."""
        half = self.thickness / 2 + reach
        columns = np.arange(max(self.start - round(half), 0), min(self.end + round(half), len(self.middle)))
        tops = np.ceil(self.middle[columns] - half - 0.5 * (2 * half % 1 < 0.5)).astype(int)
        rows = tops + np.arange(int(2 * half + 1.5))[:, None]
        return rows.clip(0, height - 1), columns


class Slices:
    """The upright slices of a mask, or the level ones if the lines sought are `upright`."""

    def __init__(self, darkness: np.ndarray, mask: np.ndarray, upright: bool, page: bool) -> None:
        self._upright = upright
        self._steepest = _STEEPEST_ON_PAGE if page else _STEEPEST
        self._mask = mask.T if upright else mask
        runs = Runs.of(self._mask.T)
        values, firsts = (darkness if upright else darkness.T)[self._mask.T], runs.firsts
        mass = np.add.reduceat(values, firsts)
        places = np.arange(len(values)) - np.repeat(firsts - runs.starts, runs.lengths)
        self.x, self.y = runs.rows, np.add.reduceat(values * places, firsts) / mass
        self.peak = np.maximum.reduceat(values, firsts)
        self.thickness = mass / self.peak
        self.span = int(self.x[-1] - self.x[0]) + 1

    def lines(
        self, thickest: float, shortest: float, bare: float, slope: float = 0.0, regular: bool = True
    ) -> Iterator[Line]:
        """Find lines near a slope that lie bare for at least a share of their length.

        Unless they must be `regular`, any gaps pass for those between dashes.
        """
        free = self.thickness <= thickest
        for seed in self._seeds(np.flatnonzero(free), bare * shortest, slope):
            if line := self._traced(seed, free, shortest, bare, regular):
                yield line

    @cached_property
    def _columns(self) -> np.ndarray:
        return np.arange(self._mask.shape[1])

    def _seeds(self, voters: np.ndarray, least: float, slope: float) -> Iterator[np.ndarray]:
        stride, step = self.span // 250 + 1, max(self.span / 700, 1)
        voters = voters[self.x[voters] % stride == 0] if stride > 1 else voters
        if len(voters) * stride < max(least, 6):
            return
        centre, turns = self.x[0] + self.span / 2, int(self._steepest * self.span / (1.5 * step)) + 1
        slopes = slope + np.arange(-turns, turns + 1) * (self._steepest / turns) * (1 + abs(slope))
        heights = (self.y[voters] - slopes[:, None] * (self.x[voters] - centre)) / step
        lowest = heights.min() - 3
        bins = (heights - lowest).astype(int)
        size = int(bins.max()) + 5
        bins += np.arange(len(slopes))[:, None] * size
        votes = np.bincount(bins.ravel(), minlength=len(slopes) * size).reshape(-1, size)
        votes = votes[:, :-1] + votes[:, 1:]
        best = votes.max(axis=0)
        middle = best[2:-2]
        tops = (middle > np.maximum(best[:-4], best[1:-3])) & (middle >= np.maximum(best[3:-1], best[4:]))
        peaks = np.flatnonzero(tops & (middle * stride >= max(least, 6))) + 2
        for peak in peaks[np.argsort(-best[peaks], kind="stable")][:_MOST_LINES]:
            tied = np.flatnonzero(votes[:, peak] == best[peak])
            yield (peak + 1 + lowest) * step + slopes[tied[len(tied) // 2]] * (self._columns - centre)

    def _traced(
        self, middle: np.ndarray, free: np.ndarray, shortest: float, bare: float, regular: bool
    ) -> Line | None:
        near = np.flatnonzero(free & (np.abs(self.y - middle[self.x]) < 3 + 0.015 * self.span))
        x, y, thickness = self.x[near], self.y[near], self.thickness[near]
        on = np.abs(y - middle[x]) <= max(self.span / 700, 1) + 0.1
        if np.count_nonzero(on) < 6 or x[on][-1] - x[on][0] < 0.7 * shortest:
            return None
        usual = quantile(thickness[on], 0.5)
        even = np.abs(thickness - usual) <= 0.25 * usual + 0.7
        for _ in range(5 if self.span > _BENDS_FROM else 2):
            on &= even
            if np.count_nonzero(on) < 6 or (length := x[on][-1] - x[on][0]) < 0.5 * shortest:
                return None
            middle = _fitted(x[on], y[on], self._columns, length > _BENDS_FROM)
            on = np.abs(y - middle[x]) <= (0.6 if regular else 0.9) + 0.001 * length
        on &= even

        rows = np.rint(middle).astype(int)
        inked = self._mask[rows.clip(0, len(self._mask) - 1), self._columns]
        inked &= (rows >= -1) & (rows <= len(self._mask))
        inked[x[on]] = True
        start, end = _stretch(inked, x[on], min(8 * usual + 6, 0.1 * self.span + 1))
        gaps = len(Runs.of(~inked[None, start:end]).rows)
        dashed = bool(gaps > 2 and inked[start:end].mean() < 0.93)
        if gaps and not dashed:  # A stroke that stops just short of a box is no part of it.
            start, end = _stretch(inked, x[on], 0.008 * self.span)
        within = (x >= start) & (x < end)
        on &= within
        count = int(np.count_nonzero(on))
        astray = np.count_nonzero(within & even & ~on & (np.abs(y - middle[x]) <= 1 + usual))
        if (
            end - start < shortest
            or count < max(bare * (end - start), 6)
            or (regular and astray > 0.2 * count)
        ):
            return None
        if dashed and regular and not _is_dashed(inked[start:end], count):
            return None
        free[near[on]] = False
        return Line(
            self._upright, middle, start, end, x[on], usual, quantile(self.peak[near[on]], 0.7), dashed
        )


def _fitted(x: np.ndarray, y: np.ndarray, columns: np.ndarray, bent: bool) -> np.ndarray:
    if bent:
        return np.polyval(np.polyfit(x / len(columns), y, 2), columns / len(columns))
    centre = x.sum() / len(x)
    offsets = x - centre
    return y.sum() / len(y) + (offsets @ y) / (offsets @ offsets) * (columns - centre)


def _stretch(inked: np.ndarray, bare: np.ndarray, gap: float) -> tuple[int, int]:
    """Of the stretches that no wider gap breaks, return the one with the most bare columns."""
    places = np.flatnonzero(inked)
    if not len(places):
        return 0, 0
    breaks = np.flatnonzero(np.diff(places) > gap + 1)
    starts, ends = places[np.append(0, breaks + 1)], places[np.append(breaks, -1)] + 1
    best = (np.searchsorted(bare, ends) - np.searchsorted(bare, starts)).argmax()
    return int(starts[best]), int(ends[best])


def _is_dashed(inked: np.ndarray, bare: int) -> bool:
    """Whether the pieces are alike or clear of all else, as dashes are and aligned strokes are not."""
    dashes, gaps = Runs.of(inked[None]).lengths, Runs.of(~inked[None]).lengths
    dash, gap = quantile(dashes, 0.4), quantile(gaps, 0.5)
    regular = np.mean(np.abs(dashes - dash) <= 1 + 0.15 * dash) >= 0.55
    regular &= np.mean(np.abs(gaps - gap) <= 1 + 0.15 * gap) >= 0.6
    if regular and dash <= 4 * gap + 1 and dash < 0.12 * len(inked):
        return True
    return bool(
        bare > 0.75 * dashes.sum() and len(gaps) > 5 and gap <= 4
    )  # a faint line that noise breaks up
