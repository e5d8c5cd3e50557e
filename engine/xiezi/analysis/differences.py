"""Which strokes tell two similar characters apart."""

from dataclasses import dataclass

import numpy as np

from xiezi.analysis.exemplars import template_of
from xiezi.charsets import is_hanzi
from xiezi.ink import Ink
from xiezi.ink.arcs import evenly
from xiezi.templates import Template

_POINTS = 12
# Distances are shares of the character's side.
_SAME = 0.11
_SAME_PART = 0.3  # A shared component may move this far, to make room for its neighbour.


@dataclass(frozen=True)
class Marked:
    """A template, with the strokes that set it apart from another."""

    char: str
    ink: Ink
    """The character's template, in the unit square."""
    differing: tuple[int, ...]
    """Indices into `ink.strokes()`."""


def differing_strokes(first: str, second: str) -> tuple[Marked, Marked] | None:
    """Return both templates, with the strokes that the other lacks. None if either has no template."""
    one, other = template_of(first), template_of(second)
    if one is None or other is None:
        return None
    gaps = np.linalg.norm(_resampled(one.ink)[:, None] - _resampled(other.ink)[None], axis=-1)
    worst = gaps.max(axis=-1)
    pairs = _shared_parts(one, other, worst)
    matched = _nearest(gaps.mean(axis=-1), pairs)
    alike = [pair for pair in matched if worst[pair] < _SAME]
    if len(pairs) + len(alike) == max(worst.shape):  # Only proportions differ: show where they do most.
        alike = alike or pairs
        most = max(worst[pair] for pair in alike)
        unlike = {pair for pair in alike if worst[pair] > 0.8 * most}
        pairs, alike = ([pair for pair in group if pair not in unlike] for group in (pairs, alike))
    left, right = (
        tuple(sorted(set(range(count)) - {pair[side] for pair in pairs + alike}))
        for side, count in enumerate(worst.shape)
    )
    return Marked(first, one.ink, left), Marked(second, other.ink, right)


def _resampled(ink: Ink) -> np.ndarray:
    """Resample each stroke at evenly spaced points: (strokes, points, 2)."""
    return np.array([evenly(stroke, _POINTS) for stroke in ink.strokes()])


def _shared_parts(one: Template, other: Template, worst: np.ndarray) -> list[tuple[int, int]]:
    """Pair the strokes of components that both have in the same place, such as 青 in 睛 and 晴."""
    pairs: list[tuple[int, int]] = []
    for mine in one.whole.walk():
        for theirs in other.whole.walk():
            if (mine.name, mine.place, len(mine.strokes)) != (theirs.name, theirs.place, len(theirs.strokes)):
                continue
            found = list(zip(mine.strokes, theirs.strokes, strict=True))
            free = not any(i in mine.strokes or j in theirs.strokes for i, j in pairs)
            if free and is_hanzi(mine.name) and all(worst[pair] < _SAME_PART for pair in found):
                pairs += found
    return pairs


def _nearest(distance: np.ndarray, taken: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """Pair off the strokes that are left, the closest first."""
    distance = distance.copy()
    for i, j in taken:
        distance[i] = distance[:, j] = np.inf
    pairs = []
    while np.isfinite(distance).any():
        i, j = divmod(int(distance.argmin()), distance.shape[1])
        pairs.append((i, j))
        distance[i] = distance[:, j] = np.inf
    return pairs
