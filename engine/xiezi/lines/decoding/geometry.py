"""How well a box suits a character, given the line around it. Boxes are rows of left, top, right, bottom."""

import json
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from xiezi_resources import PROPORTIONS

SMALL_MARKS = "，。、"
"""Known by their size and place, even where their shape says little."""

WIDEST = 1.75
"""No character is wider than this many line heights."""


class _Kind(NamedTuple):
    """The usual range of each measure, in line heights. A drop is the centre's depth below the line's."""

    chars: str
    width: tuple[float, float]
    height: tuple[float, float]
    drop: tuple[float, float]


_KINDS = (
    _Kind("", (0.5, 1.1), (0.55, 1.3), (-0.12, 0.12)),  # hanzi, and all that is not listed
    _Kind("日曰月目了卜口白自丁夕巾中个卡早乡片丫", (0.4, 1.0), (0.45, 1.3), (-0.12, 0.12)),
    _Kind("二三八人入工四心山小土士上下之以儿几又己已巳匕川皿", (0.55, 1.2), (0.35, 1.1), (-0.12, 0.15)),
    _Kind("一—", (0.5, 1.3), (0, 0.3), (-0.15, 0.15)),
    _Kind("-~=", (0.15, 0.45), (0, 0.3), (-0.15, 0.2)),
    _Kind("_…", (0.4, 1.3), (0, 0.2), (0, 0.55)),
    _Kind("，,。、", (0, 0.33), (0.05, 0.38), (0.1, 0.6)),
    _Kind(".", (0, 0.12), (0, 0.12), (0.2, 0.6)),
    _Kind("·", (0, 0.15), (0, 0.15), (-0.15, 0.1)),
    _Kind("‘’“”'\"`^°", (0, 0.4), (0.05, 0.38), (-0.6, -0.18)),
    _Kind("：:；;", (0, 0.25), (0.25, 0.75), (-0.05, 0.3)),
    _Kind("！!（）()〔〕[]|1lIij", (0, 0.35), (0.55, 1.3), (-0.15, 0.2)),
    _Kind("？?《》〈〉【】「」『』<>/023456789bdfghkpqty", (0.25, 0.7), (0.55, 1.3), (-0.15, 0.25)),
    _Kind("ABCDEFGHJKLMNOPQRSTUVWXYZ%〇○", (0.35, 0.95), (0.6, 1.3), (-0.15, 0.15)),
    _Kind("acemnorsuvwxz+×*", (0.25, 0.8), (0.35, 0.65), (0, 0.3)),
)
_RANGES = np.array([kind[1:] for kind in _KINDS])
_KIND_OF = {char: i for i, kind in enumerate(_KINDS) for char in kind.chars}
_SLACK = 0.1  # Straying this far beyond a range costs about one nat.
_STIFFNESS = 2.0

_FOLLOWS, _LEAN, _SPREAD = 0.9, -0.11, 0.4  # a written aspect, by that of the template
_GAPS, _GAP_SCORES = (-0.3, -0.12, -0.02, 0.1, 0.3), (-7.0, -3.0, -0.7, 0.0, 1.5)


class Cuts(NamedTuple):
    """The two cuts around a piece of a line: their numbers, and the log odds that each parts characters."""

    start: int
    end: int
    before: float
    after: float


class Fit(NamedTuple):
    kinds: np.ndarray
    """The log of how well a box suits each kind of character: 0 at best."""
    aspect: float
    width: float
    """In line heights."""

    def proportions(self, usual: np.ndarray) -> np.ndarray:
        """The same for characters with these `usual_aspects`. It tells 女 from the left half of 好."""
        return -4 * np.log1p(((self.aspect - usual) / _SPREAD) ** 2 / 7)


class Band(NamedTuple):
    """Where a line runs, near each of its pieces."""

    height: float
    xs: np.ndarray
    middles: np.ndarray

    @classmethod
    def around(cls, boxes: np.ndarray) -> "Band":
        """The band of some pieces of writing, such as strokes. It follows a line that climbs or sags."""
        sizes = boxes[:, 2:] - boxes[:, :2]
        least = max(0.8 * float(np.quantile(sizes.max(axis=1), 0.9, method="higher")), 1e-12)
        xs = (boxes[:, 0] + boxes[:, 2]) / 2
        apart = np.abs(xs[:, None] - xs)
        weights = sizes.sum(axis=1) + 1e-3 * least
        height = 1.5 * least
        for _ in range(2):
            near = apart <= 0.6 * height
            tops = np.where(near, boxes[:, 1], np.inf).min(axis=1)
            bottoms = np.where(near, boxes[:, 3], -np.inf).max(axis=1)
            height = max(
                float(np.quantile(bottoms - tops, 0.55, weights=weights, method="inverted_cdf")), least
            )
        pull = weights * (bottoms - tops + 0.1 * height) / (1 + (apart / (1.5 * height)) ** 4)
        order = np.argsort(xs)
        return cls(height, xs[order], (pull @ (tops + bottoms) / 2 / pull.sum(axis=1))[order])

    def fits(self, boxes: np.ndarray) -> list[Fit]:
        centres = (boxes[:, :2] + boxes[:, 2:]) / 2
        drops = centres[:, 1] - np.interp(centres[:, 0], self.xs, self.middles)
        measures = (np.column_stack([boxes[:, 2:] - boxes[:, :2], drops]) / self.height)[:, None]
        beyond = np.maximum(_RANGES[..., 0] - measures, measures - _RANGES[..., 1]).clip(0, 100)
        fits = -_STIFFNESS * np.log1p((beyond / _SLACK) ** 2 / 1.5).sum(axis=2)
        return [*map(Fit, fits, aspects(measures[:, 0, :2]).tolist(), measures[:, 0, 0].tolist())]


def kinds(chars: Sequence[str]) -> np.ndarray:
    """Each character's place in `Fit.kinds`."""
    return np.array([_KIND_OF.get(char, 0) for char in chars])


def usual_ranges(chars: Sequence[str]) -> np.ndarray:
    """(characters, 3, 2): the least and most width, height and drop of each, in line heights."""
    return _RANGES[kinds(chars)]


def aspects(sizes: np.ndarray) -> np.ndarray:
    """The log of width over height, both in line heights, and padded so that 一 has one."""
    return np.log((sizes[..., 0] + 0.1) / (sizes[..., 1] + 0.1))


def usual_aspects(chars: Sequence[str]) -> np.ndarray:
    """The aspect with which people write each hanzi, and NaN for other characters."""
    listed = json.loads(PROPORTIONS.read_bytes())["aspects"]
    printed = {char: float(aspect) for aspect, group in listed.items() for char in group}
    return _FOLLOWS * np.array([printed.get(char, np.nan) for char in chars]) + _LEAN


def gap_scores(gaps: np.ndarray) -> np.ndarray:
    """The log odds that gaps, in line heights and negative for overlaps, lie between characters."""
    return np.interp(gaps, _GAPS, _GAP_SCORES)


def bounds(boxes: np.ndarray) -> np.ndarray:
    """The box around some boxes."""
    return np.concatenate([boxes[:, :2].min(axis=0), boxes[:, 2:].max(axis=0)])


def clearances(lows: np.ndarray, highs: np.ndarray) -> np.ndarray:
    """For each cut in a sequence of intervals, how far all those after it clear all those before it."""
    return np.minimum.accumulate(lows[::-1])[::-1][1:] - np.maximum.accumulate(highs)[:-1]
