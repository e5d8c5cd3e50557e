"""The ways to group a line's strokes into characters, and to part a page's strokes into rows."""

from typing import NamedTuple

import numpy as np

from xiezi.lines.decoding.geometry import WIDEST, Cuts, bounds, clearances, gap_scores

# Lengths are in line heights.
_MOST_OVERLAP, _MOST_OVERLAP_OUT_OF_TURN = 0.25, 0.08
_CUT_SPACING = 0.08
_WIDEST_UNBROKEN = 2.4  # A sprawling character with no gap in it
_MOST_PARTS = 10  # of one character
_PER_RETURN = -1.5  # for each time that the pen came back over a cut
_WHEN_ALONE = -4.0
_MOST_RETURNS = 2
_HOPELESS = -8.0  # A group between two cuts this poor is not worth the network's time.
_SLOPES = sorted(np.linspace(-0.15, 0.15, 13), key=abs)


class Group(NamedTuple):
    """The strokes between two cuts."""

    cuts: Cuts
    strokes: tuple[int, ...]


class _Cut(NamedTuple):
    score: float
    x: float
    before: int
    """The strokes before it, one bit each."""


def groups(
    boxes: np.ndarray, height: float, overlap: float = _MOST_OVERLAP, extra: np.ndarray | float = 0.0
) -> list[Group]:
    """Every group that may be a character. Some chain of them leads from the first cut to the last.

    The boxes are those of strokes, or of a picture's fragments. `extra` adds to the cuts between them.
    """
    cuts = _cuts(boxes / height, overlap, extra)
    found = []
    for end, last in enumerate(cuts):
        earlier = (start for start in range(end - 1, -1, -1) if not cuts[start].before & ~last.before)
        unbroken = last.score > 0
        for parts, start in zip(range(_MOST_PARTS), earlier, strict=False):
            strokes = _members(last.before ^ cuts[start].before)
            inside = boxes[list(strokes)]
            width = (inside[:, 2].max() - inside[:, 0].min()) / height
            if parts and width > (_WIDEST_UNBROKEN if unbroken else WIDEST):
                break
            unbroken &= cuts[start].score < 0
            if not parts or min(cuts[start].score, 0) + min(last.score, 0) > _HOPELESS:
                found.append(Group(Cuts(start, end, cuts[start].score, last.score), strokes))
    return found


def _cuts(boxes: np.ndarray, most_overlap: float, extra: np.ndarray | float) -> list[_Cut]:
    """Cuts in the order of writing part characters that overlap; cuts by place put a late dot where it is."""
    count = len(boxes)
    by_place = np.argsort(boxes[:, 0] + boxes[:, 2], kind="stable")
    best: dict[tuple[int, bool], _Cut] = {}
    for order, overlap in ((np.arange(count), most_overlap), (by_place, _MOST_OVERLAP_OUT_OF_TURN)):
        gaps = clearances(boxes[order, 0], boxes[order, 2])
        edges = np.maximum.accumulate(boxes[order, 2])
        ranks, scores = np.argsort(order), gap_scores(gaps) + extra
        before = 0
        for i, gap in enumerate(gaps.tolist()):
            before |= 1 << int(order[i])
            if gap < -overlap:
                continue
            returns = int(np.count_nonzero((ranks[:-1] > i) & (ranks[1:] <= i)))
            cut = _Cut(scores[i] + _PER_RETURN * min(returns, _MOST_RETURNS), edges[i] + gap / 2, before)
            place = round(cut.x / _CUT_SPACING), bool(returns)
            best[place] = max(cut, best.get(place, cut))
    inner = sorted(
        {cut.before: cut for cut in best.values()}.values(), key=lambda cut: cut.before.bit_count()
    )
    left, _, right, _ = bounds(boxes)
    if right - left < WIDEST:  # So little writing is mostly one character.
        inner = [cut._replace(score=cut.score + _WHEN_ALONE) for cut in inner]
    return [_Cut(0, -np.inf, 0), *inner, _Cut(0, np.inf, (1 << count) - 1)]


def _members(bits: int) -> tuple[int, ...]:
    first = (bits & -bits).bit_length() - 1
    return tuple(first + i for i, bit in enumerate(bin(bits >> first)[:1:-1]) if bit == "1")


def rows(boxes: np.ndarray) -> list[np.ndarray]:
    """The strokes of each row of writing, from the top."""
    extents = (boxes[:, 2:] - boxes[:, :2]).max(axis=1)
    size = 1.25 * float(np.quantile(extents, 0.9, method="higher"))  # about that of a character
    found, waiting = [], [np.arange(len(boxes))]
    while waiting:
        strokes = waiting.pop()
        upper = _upper_rows(boxes[strokes], size)
        if upper is None:
            found.append(strokes)
        else:
            waiting += [strokes[~upper], strokes[upper]]
    return found


def _upper_rows(boxes: np.ndarray, size: float) -> np.ndarray | None:
    """Which strokes lie above the clearest channel through the writing, if it is more than one row high."""
    left, _, right, _ = bounds(boxes)
    xs = (boxes[:, 0] + boxes[:, 2]) / 2
    widest, upper = -0.2 * size, None
    width = right - left
    one_row = max(1.9 * size, 2.1 * width) if width < 1.7 * size else 1.9 * size  # 意 is tall, too.
    for slope in _SLOPES if width > 4 * size else [0.0]:
        tops, bottoms = boxes[:, 1] - slope * xs, boxes[:, 3] - slope * xs
        if bottoms.max() - tops.min() <= one_row:
            return None
        order = np.argsort(tops + bottoms, kind="stable")
        gaps = clearances(tops[order], bottoms[order])
        above = np.maximum.accumulate(bottoms[order])[:-1] - tops.min()
        below = bottoms.max() - np.minimum.accumulate(tops[order][::-1])[::-1][1:]
        gaps[(np.minimum(above, below) < 0.55 * size) & (gaps < 0.6 * size)] = -np.inf
        if len(gaps) and gaps.max() > widest:
            widest, upper = gaps.max(), np.argsort(order) <= gaps.argmax()
    return upper
