"""The connected marks in a map of ink, with the size of the pen and of the characters that made them."""

from typing import NamedTuple

import numpy as np

from xiezi.pictures.blobs import find_blobs

INKED = 0.15
"""The density from which a pixel is part of a mark."""


class Marks(NamedTuple):
    labels: np.ndarray
    """For each pixel, its mark, counted from 1."""
    boxes: np.ndarray
    areas: np.ndarray
    specks: np.ndarray
    """Whether each is smaller than the pen's least dot."""
    pen: float
    size: float

    @classmethod
    def of(cls, ink: np.ndarray) -> "Marks":
        mask = ink > INKED
        blobs = find_blobs(mask)
        areas, (widths, heights) = blobs.areas, (blobs.boxes[:, 2:] - blobs.boxes[:, :2]).T
        if not len(blobs):
            return cls(blobs.labels() + 1, blobs.boxes, areas, areas < 0, 1.0, 1.0)
        rim = sum(np.count_nonzero(np.diff(mask, axis=axis, prepend=False, append=False)) for axis in (0, 1))
        pen = 2.5 * areas.sum() / rim
        # A lone stroke is as long as its character is wide. Any other wide mark may be several characters.
        extents = np.maximum(
            heights, np.minimum(widths, np.where(areas < 1.4 * pen * widths, 25 * pen, 1.3 * heights))
        )
        weights = np.minimum(extents, 40 * pen) * np.minimum(areas / (4 * pen**2), 1)
        size = float(np.quantile(extents, 0.75, weights=weights, method="inverted_cdf"))
        specks = areas < min(0.6 * pen, 0.06 * size) ** 2 * 1.5
        return cls(blobs.labels() + 1, blobs.boxes, areas, specks, float(pen), size)

    def points(self, chosen: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """The x, y and label of every pixel of some marks, given a boolean for each."""
        ys, xs = np.nonzero(np.append(False, chosen)[self.labels])
        return xs, ys, self.labels[ys, xs]


def grown(labels: np.ndarray) -> np.ndarray:
    """Labels spread by a pixel into the zeros around them, to take in the soft edge of the ink."""
    wide = np.pad(labels, 1)
    wide = np.maximum.reduce([wide[:-2], wide[1:-1], wide[2:]])
    return np.where(labels, labels, np.maximum.reduce([wide[:, :-2], wide[:, 1:-1], wide[:, 2:]]))
