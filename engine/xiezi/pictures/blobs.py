"""Connected pieces of a mask, found from its runs rather than pixel by pixel."""

from dataclasses import dataclass

import numpy as np


@dataclass(frozen=True, eq=False)
class Runs:
    """The unbroken stretches of a mask's rows, in reading order."""

    rows: np.ndarray
    starts: np.ndarray
    lengths: np.ndarray

    @classmethod
    def of(cls, mask: np.ndarray) -> "Runs":
        stride = mask.shape[1] + 2
        padded = np.zeros((len(mask), stride), bool)
        padded[:, 1:-1] = mask
        flat = padded.ravel()
        changes = np.flatnonzero(flat[1:] != flat[:-1])
        rows, starts = np.divmod(changes[::2], stride)
        return cls(rows, starts, changes[1::2] - changes[::2])

    @property
    def firsts(self) -> np.ndarray:
        """Where each run begins in `values[mask]`, as `reduceat` takes it."""
        return self.lengths.cumsum() - self.lengths


@dataclass(frozen=True, eq=False)
class Blobs:
    """Numbered from 0, in the reading order of their first pixels."""

    mask: np.ndarray
    boxes: np.ndarray
    """Integers, (count, 4): left, top, right and bottom, the last two just outside the blob."""
    owners: np.ndarray
    """The blob of each pixel in `values[mask]`."""

    def __len__(self) -> int:
        return len(self.boxes)

    @property
    def areas(self) -> np.ndarray:
        return np.bincount(self.owners, minlength=len(self))

    def labels(self) -> np.ndarray:
        """A map of each pixel's blob, with -1 outside the mask."""
        labels = np.full(self.mask.shape, -1, np.int32)
        labels[self.mask] = self.owners
        return labels

    def sums(self, values: np.ndarray) -> np.ndarray:
        """The total, for each blob, of a map of the mask's shape."""
        return np.bincount(self.owners, values[self.mask], len(self))

    def only(self, chosen: np.ndarray) -> np.ndarray:
        """The mask of some blobs, given a boolean for each."""
        mask = np.zeros(self.mask.shape, bool)
        mask[self.mask] = chosen[self.owners]
        return mask


def find_blobs(mask: np.ndarray) -> Blobs:
    """The pieces of a boolean map. Pixels that touch by a side or a corner belong together."""
    runs, stride = Runs.of(mask), mask.shape[1] + 2
    starts = runs.rows * stride + runs.starts
    ends = starts + runs.lengths
    first_below = np.searchsorted(ends, starts + stride)
    below = np.searchsorted(starts, ends + stride, "right") - first_below
    upper = np.repeat(np.arange(len(starts)), below)
    lower = np.arange(len(upper)) + np.repeat(first_below - (below.cumsum() - below), below)
    roots = _roots(len(starts), upper, lower)
    is_root = roots == np.arange(len(roots))
    blob = (is_root.cumsum() - 1)[roots]

    left, top = runs.starts[is_root], runs.rows[is_root]
    right, bottom = left.copy(), top.copy()
    np.minimum.at(left, blob, runs.starts)
    np.maximum.at(right, blob, runs.starts + runs.lengths)
    np.maximum.at(bottom, blob, runs.rows + 1)
    return Blobs(mask, np.array([left, top, right, bottom]).T, np.repeat(blob, runs.lengths))


def _roots(count: int, one: np.ndarray, other: np.ndarray) -> np.ndarray:
    """The lowest node that each node is linked with, through any number of the given pairs."""
    roots = np.arange(count)
    while len(one):
        np.minimum.at(roots, np.maximum(one, other), np.minimum(one, other))
        while ((higher := roots[roots]) != roots).any():
            roots = higher[higher]
        one, other = roots[one], roots[other]
        apart = one != other
        one, other = one[apart], other[apart]
    return roots
