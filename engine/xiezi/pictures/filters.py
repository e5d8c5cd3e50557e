"""Filters over square windows, for maps of any type."""

import numpy as np
from PIL import Image


def _slide(values: np.ndarray, window: int, pick: np.ufunc) -> np.ndarray:
    """The maximum or minimum of every window that fits. The map shrinks by `window - 1` each way."""
    covered = 1
    while covered < window:
        step = min(covered, window - covered)
        values = pick(values[:-step], values[step:])
        values = pick(values[:, :-step], values[:, step:])
        covered += step
    return values


def extended(values: np.ndarray, reach: int) -> np.ndarray:
    """The map with its outermost pixels repeated all round."""
    rows, columns = (np.arange(-reach, side + reach) for side in values.shape)
    return values.take(rows, 0, mode="clip").take(columns, 1, mode="clip")


def grown(values: np.ndarray, reach: int = 1) -> np.ndarray:
    """The greatest value within reach of each pixel."""
    return _slide(extended(values, reach), 2 * reach + 1, np.maximum)


def closed(values: np.ndarray, reach: int, beyond: bool = True) -> np.ndarray:
    """The map with every dip filled that a window cannot enter.

    With `beyond`, what lies on the edge is taken to go on past it, and so is no dip.
    """
    if beyond:
        peaks = _slide(extended(values, 2 * reach), 2 * reach + 1, np.maximum)
    else:
        around = [(2 * reach,) * 2] * 2
        short = [(0, max(2 * reach + 1 - side, 0)) for side in values.shape]
        peaks = _slide(np.pad(values, short), 2 * reach + 1, np.maximum)
        peaks = np.pad(peaks, around, constant_values=values.max())
    return _slide(peaks, 2 * reach + 1, np.minimum)[: len(values), : values.shape[1]]


def blurred(values: np.ndarray) -> np.ndarray:
    """Floats, each the mean of nine pixels with more weight in the middle."""
    wide = extended(values, 1).astype(np.float32, copy=False)
    wide = wide[:-2] + wide[2:] + 2 * wide[1:-1]
    return (wide[:, :-2] + wide[:, 2:] + 2 * wide[:, 1:-1]) / 16


def resized(values: np.ndarray, shape: tuple[int, ...], how: int = Image.Resampling.BILINEAR) -> np.ndarray:
    if values.shape == shape[:2]:
        return values
    return np.array(Image.fromarray(values).resize((shape[1], shape[0]), how))


def extent(mask: np.ndarray) -> tuple[int, int, int, int]:
    """Left, top, right and bottom of a mask that is not empty."""
    rows, columns = np.flatnonzero(mask.any(axis=1)), np.flatnonzero(mask.any(axis=0))
    return int(columns[0]), int(rows[0]), int(columns[-1]) + 1, int(rows[-1]) + 1


def quantile(values: np.ndarray, share: float) -> float:
    """As numpy's, without interpolation, and many times quicker on a small array."""
    place = int(share * (values.size - 1) + 0.5)
    return float(np.partition(values, place, axis=None)[place])
