"""From a picture to its ink alone."""

import math

import numpy as np

from xiezi.pictures.filters import resized
from xiezi.pictures.paper import find_marks
from xiezi.pictures.picture import Picture
from xiezi.pictures.tile import tile_of

PAGE_PIXELS = 5_000_000


def ink_density(picture: Picture) -> np.ndarray:
    """Floats, (height, width): 0 for paper and about 1 for the darkest ink."""
    return resized(page_density(picture), picture.pixels.shape)


def page_density(picture: Picture) -> np.ndarray:
    """The writing on a line or a page: floats, 0 for paper and 1 for full ink, all 0 if there is none.

    A picture of more than `PAGE_PIXELS` gives a smaller map, never a turned or cropped one:
    multiply its coordinates by `picture.size[0] / density.shape[1]`.
    """
    pixels = picture.reduced(math.ceil(math.sqrt(math.prod(picture.size) / PAGE_PIXELS))).pixels
    marks = find_marks(pixels, min(pixels.shape[:2]) / 6)
    if not (level := marks.level()):
        return np.zeros_like(marks.darkness)
    return (marks.darkness / level).clip(0, 1) * (marks.darkness > marks.floor)


def character_tile(picture: Picture) -> np.ndarray:
    """The tile of the one character in a picture."""
    return tile_of(page_density(picture))
