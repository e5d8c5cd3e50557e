"""Filters over square windows, for maps of any type. SciPy loads only when one is used."""

import numpy as np
from PIL import Image


def grown(values: np.ndarray, reach: int = 1) -> np.ndarray:
    """Dilate: each pixel gets the greatest value within reach."""
    from scipy import ndimage

    return ndimage.maximum_filter(values, 2 * reach + 1, mode="nearest")


def closed(values: np.ndarray, reach: int, beyond: bool = True) -> np.ndarray:
    """Close: fill every dip that a window cannot enter.

    With `beyond`, what lies on the edge is taken to go on past it, and so is no dip.
    """
    from scipy import ndimage

    window, (height, width) = 2 * reach + 1, values.shape
    if beyond:
        padded = np.pad(values, reach, "edge")
        return ndimage.grey_closing(padded, window, mode="nearest")[reach:, reach:][:height, :width]
    padded = np.pad(values, [(0, max(window - side, 0)) for side in values.shape])
    peaks = grown(padded, reach)
    inside = np.s_[reach : len(padded) - reach, reach : padded.shape[1] - reach]
    fitting = np.pad(peaks[inside], reach, constant_values=values.max())
    return ndimage.minimum_filter(fitting, window, mode="nearest")[:height, :width]


def blurred(values: np.ndarray) -> np.ndarray:
    """Blur with a 3 × 3 binomial kernel, giving floats."""
    from scipy import ndimage

    kernel = np.outer([1, 2, 1], [1, 2, 1]) / 16
    return ndimage.correlate(values, kernel, np.float32, mode="nearest")


def resized(values: np.ndarray, shape: tuple[int, ...], how: int = Image.Resampling.BILINEAR) -> np.ndarray:
    if values.shape == shape[:2]:
        return values
    return np.array(Image.fromarray(values).resize((shape[1], shape[0]), how))


def extent(mask: np.ndarray) -> tuple[int, int, int, int]:
    """Return the left, top, right and bottom of a mask that is not empty."""
    rows, columns = np.flatnonzero(mask.any(axis=1)), np.flatnonzero(mask.any(axis=0))
    return int(columns[0]), int(rows[0]), int(columns[-1]) + 1, int(rows[-1]) + 1


def quantile(values: np.ndarray, share: float) -> float:
    """Return a quantile without interpolation, many times quicker than numpy on a small array."""
    place = int(share * (values.size - 1) + 0.5)
    return float(np.partition(values, place, axis=None)[place])
