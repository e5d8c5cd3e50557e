"""Cut a row of a picture into fragments, so small that every character is some of them side by side."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from xiezi.lines.decoding.geometry import WIDEST, bounds, clearances
from xiezi.lines.decoding.grouping import Group, groups
from xiezi.lines.page.layout import Row
from xiezi.lines.page.marks import Marks, grown
from xiezi.pictures.tile import tile_of

# Lengths are in line heights.
_WIDEST_WHOLE = 0.6  # A wider mark may be characters that touch.
_SPACING = 0.2
_THICKEST_CUT = 4.0  # in strokes crossed
_PER_SEVERED, _PER_SHORTFALL = -2.6, -21.0
_MOST_OVERLAP = 0.35


class Fragments(NamedTuple):
    """In order from the left."""

    row: Row
    owners: np.ndarray
    """For each pixel, the fragment that it belongs to, counted from 1."""
    boxes: np.ndarray
    marks: np.ndarray
    """The mark that each was cut from."""

    @classmethod
    def of(cls, row: Row) -> "Fragments":
        marks = Marks.of(row.ink)
        owners = np.zeros(row.ink.shape, np.int32)
        boxes, origins = [], []
        for mark in np.flatnonzero(~marks.specks).tolist():
            left, top, right, bottom = marks.boxes[mark].tolist()
            shape = marks.labels[top:bottom, left:right] == mark + 1
            edges = [0, *_cuts(shape, marks.pen, row.band.height), right - left]
            for start, end in pairwise(edges):
                inked = np.flatnonzero(shape[:, start:end].any(axis=1))
                boxes.append((left + start, top + inked[0], left + end, top + inked[-1] + 1))
                origins.append(mark)
                owners[top:bottom, left + start : left + end][shape[:, start:end]] = len(boxes)
        outlines = np.array(boxes, int).reshape(-1, 4)
        order = np.argsort(outlines[:, 0] + outlines[:, 2], kind="stable")
        renumbered = np.append(0, np.argsort(order) + 1)[owners]
        return cls(row, grown(renumbered), outlines[order], np.array(origins, int)[order])

    def groups(self) -> list[Group]:
        """Every run of fragments that may be a character."""
        ends = {mark: place for place, mark in enumerate(self.marks.tolist())}
        going_on = np.maximum.accumulate([ends[mark] for mark in self.marks.tolist()])
        severed = (going_on > np.arange(len(going_on)))[:-1]
        height = self.row.band.height
        gaps = clearances(self.boxes[:, 0], self.boxes[:, 2]) / height
        # In a hand that leaves wide gaps between characters, a narrow gap lies within one.
        widest = np.sort(gaps)[::-1][: max(round(self.boxes[:, 2].max() / height / 1.15) - 1, 1)]
        usual = float(np.median(widest).clip(0, 0.4)) if len(gaps) else 0.0
        extra = _PER_SEVERED * severed + _PER_SHORTFALL * usual * (usual - gaps).clip(0, 0.3)
        return groups(self.boxes, height, _MOST_OVERLAP, extra)

    def outline(self, group: Group) -> np.ndarray:
        return bounds(self.boxes[list(group.strokes)])

    def tile(self, group: Group) -> np.ndarray:
        """The group's ink, with whatever lies within it too faint or small to be anyone's."""
        left, top, right, bottom = np.add(self.outline(group), (-1, -1, 1, 1)).clip(0)
        window = np.s_[top:bottom, left:right]
        shown = np.zeros(len(self.boxes) + 1, bool)
        shown[[0, *(member + 1 for member in group.strokes)]] = True
        return tile_of(self.row.ink[window] * shown[self.owners[window]])


def _cuts(shape: np.ndarray, pen: float, height: float) -> list[int]:
    """The columns at which a wide mark is thinnest."""
    is_flat = len(shape) < 0.3 * height and shape.shape[1] < WIDEST * height  # 一 is not 一一.
    if is_flat or shape.shape[1] < _WIDEST_WHOLE * height:
        return []
    reach = len(shape) - shape[::-1].argmax(axis=0) - shape.argmax(axis=0)
    costs = np.convolve(shape.sum(axis=0) / pen + 1.5 * reach / height, np.ones(3) / 3, "same")
    spacing = max(round(_SPACING * height), 2)
    costs[:spacing] = costs[-spacing:] = np.inf
    cuts = []
    while costs.min() < _THICKEST_CUT:
        cuts.append(int(costs.argmin()))
        costs[max(cuts[-1] - spacing, 0) : cuts[-1] + spacing + 1] = np.inf
    return sorted(cuts)
