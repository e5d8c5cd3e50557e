"""The runs of a row's fragments that may be characters, and how likely each is before anything is recognised.

Cut `i` lies before fragment `i`. Lengths are in character heights.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from xiezi.decoding.lattice import shortfalls
from xiezi.decoding.weights import Weights
from xiezi.lines.page.cutting import Fragments

_MOST_OVERLAP, _CUT_SPACING = 0.35, 0.06
_WIDEST, _WIDEST_GAP = 2.0, 0.7  # of one character, and within it
_MOST_PARTS = 12
_CONTEXT, _HANZI_CROSSINGS = 0.6, 2.3
# The weight of a measure is straight between its knots.
_GAPS = (-0.35, -0.1, 0.0, 0.08, 0.2, 0.6)
_LENGTHS = (0.0, 0.25, 0.5, 0.75, 1.0, 1.25, 2.0)
_BREADTHS = (0.0, 0.3, 0.6, 0.9, 1.6)
_CENTRES = (0.0, 0.25, 0.5, 0.8, 1.2, 2.0)


class Runs(NamedTuple):
    """In order of their starts. Some chain of them spans the row."""

    starts: np.ndarray
    ends: np.ndarray
    outlines: np.ndarray
    measures: dict[str, np.ndarray]

    @classmethod
    def of(cls, fragments: Fragments) -> "Runs":
        row, boxes = fragments.row, fragments.boxes
        edges = np.maximum.accumulate(boxes[:, 2])[:-1], np.minimum.accumulate(boxes[::-1, 0])[::-1][1:]
        inner, xs = (edges[1] - edges[0]) / row.height, (edges[0] + edges[1]) // 2
        gaps = np.pad(inner, 1, constant_values=_GAPS[-1])
        best = {
            round(xs[i] / row.height / _CUT_SPACING): i + 1
            for i in np.argsort(inner).tolist()
            if inner[i] > -_MOST_OVERLAP
        }
        cuts = [0, *sorted(best.values()), len(boxes)]
        starts, ends, widest, *corners = np.array(
            [*_between(cuts, boxes.tolist(), gaps.tolist(), row.height)]
        ).T
        starts, ends, outlines = starts.astype(int), ends.astype(int), np.array(corners, int).T

        # In a hand that leaves wide gaps between characters, a narrow gap lies within one.
        parting = np.sort(inner)[::-1][: max(round(boxes[:, 2].max() / row.height / 1.15) - 1, 1)]
        usual = float(np.median(parting).clip(0, 0.5)) if len(inner) else 0.0
        last = {mark: place for place, mark in enumerate(fragments.marks.tolist())}
        going_on = np.maximum.accumulate([last[mark] for mark in fragments.marks.tolist()])
        severed = np.pad((going_on > np.arange(len(boxes)))[:-1], 1).astype(float)
        heat = (
            row.centres * (np.abs(np.arange(len(row.ink))[:, None] - row.middles) < 0.5 * row.height)
        ).max(axis=0)
        held = np.append(0, heat.cumsum()) / (0.4 * row.height)
        at_cuts, masses = np.pad(heat[xs], 1), np.append(0, fragments.masses.cumsum())
        (x, y), (length, breadth) = (
            (outlines[:, :2] + outlines[:, 2:]).T // 2,
            (outlines[:, 2:] - outlines[:, :2]).T / row.height,
        )
        drop, is_small, sides = (
            (y - row.middles[x]) / row.height,
            np.maximum(length, breadth) < 0.45,
            np.array([starts, ends]),
        )
        centre = np.log(row.centres[y, x] + 0.01)
        # Letters and digits cross each column fewer times than hanzi do.
        inked = (row.ink > 0.5).astype(np.int8)
        crossings = np.count_nonzero(np.diff(inked, axis=0, prepend=0) > 0, axis=0)
        crossed, filled = (np.append(0, one.cumsum()) for one in (crossings, crossings > 0))
        low, high = (
            (outlines[:, ::2] + round(_CONTEXT * row.height) * np.array([-1, 1])).clip(0, len(crossings)).T
        )
        plain = (
            _HANZI_CROSSINGS - (crossed[high] - crossed[low]) / (filled[high] - filled[low]).clip(1)
        ).clip(0, 0.8)
        measures = {
            "plain": plain,
            "plain and narrow": plain * (length < 0.55) * (breadth > 0.3),
            "plain and severed": plain * severed[sides].sum(axis=0),
            "plain and parted": plain * (widest > 0),
            "room": (gaps[sides].clip(-0.1, 0.8).sum(axis=0) + length - usual).clip(0, 1.3),
            "run": np.ones(len(starts)),
            "severed": severed[sides].sum(axis=0),
            "narrow for this hand": 10 * usual * (usual - gaps[sides]).clip(0, 0.3).sum(axis=0),
            "centre at the cut": np.sqrt(at_cuts[sides]).sum(axis=0),
            "centre": centre,
            "centre of a narrow run": centre * (length < 0.5),
            "centre over cuts": heat[x] - at_cuts[sides].max(axis=0),
            "gap within": widest.clip(0),
            "wide gap within": (widest - usual).clip(0),
            "gap within over cuts": (widest - gaps[sides].min(axis=0)).clip(0, 0.5) * (ends - starts > 1),
            "whole mark": (ends - starts == 1) * 1.0,
            "ink": np.sqrt(masses[ends] - masses[starts]),
            "small and low": is_small * drop.clip(0, 0.4),
            "small and high": is_small * -drop.clip(-0.4, 0),
            "small before a gap": is_small * gaps[ends].clip(0, 0.4),
            "large and astray": ~is_small * np.abs(drop),
            "long in a column": row.vertical * length,
            # The strokes of 三 have less room than a 一 has.
            "cramped in a column": row.vertical
            * 5
            * (0.8 - length - gaps[sides].clip(0, 0.7).mean(axis=0)).clip(0),
            **{name: ramp.sum(axis=0) for name, ramp in ramps("gap", gaps[sides], _GAPS).items()},
            **ramps("length", length, _LENGTHS),
            **ramps("breadth", breadth, _BREADTHS),
            **ramps("centres", held[outlines[:, 2]] - held[outlines[:, 0]], _CENTRES),
        }
        return cls(starts, ends, outlines, measures)

    def odds(self, weights: Weights) -> np.ndarray:
        """Return the log odds that each is one character, or one scrap, taken alone."""
        return np.array([weights.get(name, 0.0) for name in self.measures]) @ np.array(
            [*self.measures.values()]
        )

    def shortfalls(self, odds: np.ndarray) -> np.ndarray:
        """Return how far the best chain through each run falls short of the best of all."""
        return shortfalls(self.starts, self.ends, odds)


def _between(
    cuts: list[int], boxes: list[list[int]], gaps: list[float], height: float
) -> Iterator[tuple[float, ...]]:
    """Yield each run's start, end, widest gap and box."""
    for number, start in enumerate(cuts[:-1]):
        (left, top, right, bottom), widest = boxes[start], -_MOST_OVERLAP
        for before, end in pairwise(cuts[number : number + _MOST_PARTS + 1]):
            for box in boxes[before:end]:
                left, top, right, bottom = (
                    min(left, box[0]),
                    min(top, box[1]),
                    max(right, box[2]),
                    max(bottom, box[3]),
                )
            if before > start:
                widest = max(widest, gaps[before])
                if widest > _WIDEST_GAP or right - left > _WIDEST * height:
                    break
            yield start, end, widest, left, top, right, bottom


def ramps(name: str, values: np.ndarray, knots: tuple[float, ...]) -> dict[str, np.ndarray]:
    """How far the values have come between each two knots, from 0 to 1."""
    return {
        f"{name} to {high:g}": ((values - low) / (high - low)).clip(0, 1) for low, high in pairwise(knots)
    }
