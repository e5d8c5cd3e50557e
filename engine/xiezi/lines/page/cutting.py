"""Cut a row into fragments, so small that every character is some of them side by side."""

import math
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from xiezi.page.layout import STRUCK, Row
from xiezi.page.survey import INKED
from xiezi.pictures.blobs import find_blobs
from xiezi.pictures.tile import tile_of

# Lengths are in character heights.
_WIDEST_WHOLE = 0.45  # A wider mark may be characters that touch.
_WIDEST_STROKE = 1.75
_SPACING = 0.16
_THICKEST_CUT = 4.5  # in strokes crossed
_SPECK = 0.04
_FAINTEST = 0.5  # The network takes anything paler to be more likely no ink.


class Fragments(NamedTuple):
    """In order from the left. What is crossed out is left out."""

    row: Row
    owners: np.ndarray
    """For each pixel, the fragment that it belongs to, counted from 1."""
    boxes: np.ndarray
    marks: np.ndarray
    """The mark that each was cut from."""
    masses: np.ndarray
    """How much ink each has, in squares of the row's height."""
    peaks: np.ndarray
    """The darkest ink of each."""

    @classmethod
    def of(cls, row: Row, middles: np.ndarray | None = None) -> "Fragments":
        """Cut a row. A mark is also cut between any two `middles` of characters that lie in it."""
        from scipy import ndimage

        mask = row.ink > INKED
        blobs = find_blobs(mask)
        rim = sum(np.count_nonzero(np.diff(mask, axis=axis, prepend=False, append=False)) for axis in (0, 1))
        pen, labels = 2.5 * np.count_nonzero(mask) / max(rim, 1), blobs.labels()
        owners, found = np.zeros(row.ink.shape, np.int32), []
        for mark in np.flatnonzero(blobs.areas > (_SPECK * row.height) ** 2).tolist():
            left, top, right, bottom = blobs.boxes[mark].tolist()
            shape = labels[top:bottom, left:right] == mark
            within = (
                [] if middles is None else (middles[(middles > left) & (middles < right)] - left).tolist()
            )
            for start, end in pairwise([0, *_cuts(shape, pen, row.height, within), right - left]):
                window, own = np.s_[top:bottom, left + start : left + end], shape[:, start:end]
                inked, ink = np.flatnonzero(own.any(axis=1)), row.ink[window][own]
                if row.struck[window][own].mean() > STRUCK or ink.max() < _FAINTEST:
                    owners[window][own] = -1
                    continue
                box = left + start, top + inked[0], left + end, top + inked[-1] + 1
                found.append((*box, mark, ink.sum() / row.height**2, ink.max()))
                owners[window][own] = len(found)
        table = np.array(found, float).reshape(-1, 7)
        order = np.argsort(table[:, 0] + table[:, 2], kind="stable")
        owners = np.array([0, *(np.argsort(order) + 1), len(order) + 1], np.int32)[owners]
        # Each takes in the soft edge of its ink.
        owners = np.where(owners, owners, ndimage.maximum_filter(owners, 3))
        table = table[order]
        return cls(row, owners, table[:, :4].astype(int), table[:, 4].astype(int), table[:, 5], table[:, 6])

    def tile(self, start: int, end: int) -> np.ndarray:
        """Return the tile of a run, with whatever lies within it too faint or small to be anyone's."""
        boxes = self.boxes[start:end]
        (left, top), (right, bottom) = (boxes[:, :2].min(axis=0) - 1).clip(0), boxes[:, 2:].max(axis=0) + 1
        owners = self.owners[top:bottom, left:right]
        shown = (owners == 0) | ((owners > start) & (owners <= end))
        return tile_of(self.row.upright(self.row.ink[top:bottom, left:right] * shown))


def _cuts(shape: np.ndarray, pen: float, height: float, middles: list[float]) -> list[int]:
    """The columns at which a wide mark is thinnest."""
    is_flat = len(shape) < 0.3 * height and shape.shape[1] < _WIDEST_STROKE * height  # 一 is not 一一.
    is_whole = is_flat or shape.shape[1] < _WIDEST_WHOLE * height
    if is_whole and len(middles) < 2:
        return []
    reach = len(shape) - shape[::-1].argmax(axis=0) - shape.argmax(axis=0)
    costs = np.convolve(shape.sum(axis=0) / pen + 1.5 * reach / height, np.ones(3) / 3, "same")
    spacing, cuts = max(round(_SPACING * height), 2), []
    for before, after in pairwise(middles):
        start, end = math.ceil(0.7 * before + 0.3 * after), math.ceil(0.3 * before + 0.7 * after)
        if start < end:
            cuts.append(start + int(costs[start:end].argmin()))
    for cut in [0, *cuts, len(costs)]:
        costs[max(cut - spacing, 0) : cut + spacing] = np.inf
    while not is_whole and costs.min() < _THICKEST_CUT:
        cuts.append(int(costs.argmin()))
        costs[max(cuts[-1] - spacing, 0) : cuts[-1] + spacing + 1] = np.inf
    return sorted(cuts)
