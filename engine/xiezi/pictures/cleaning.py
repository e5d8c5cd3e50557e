"""Clean a picture down to its ink. A density is 0 for paper and 1 for full ink."""

import math

import numpy as np

from xiezi.pictures.clutter import character_writing, page_writing
from xiezi.pictures.filters import extent
from xiezi.pictures.paper import Marks, find_marks
from xiezi.pictures.picture import Picture
from xiezi.pictures.ruling import without_ruling
from xiezi.pictures.tile import TILE, tile_of

PAGE_PIXELS = 5_000_000
_SEARCH_PIXELS = 700_000  # in which a character is first looked for
_CLOSE_UP_PIXELS = 100_000


def character_tile(picture: Picture) -> np.ndarray:
    """Return the tile of the one character in a picture, without box, guides, specks or neighbours."""
    factor = _factor(picture, _SEARCH_PIXELS)
    density = _character(picture.reduced(factor), whole=True)
    if factor > 1 and density.any():
        left, top, right, bottom = extent(density > 0.15)
        size = max(right - left, bottom - top)
        if size < 2 * TILE:  # Reducing has cost detail that the tile could show.
            margin = size // 4 + 4
            rows, columns = (
                slice(max(low - margin, 0) * factor, (high + margin) * factor)
                for low, high in ((top, bottom), (left, right))
            )
            close_up = Picture(picture.pixels[rows, columns])
            closer = _character(close_up.reduced(_factor(close_up, _CLOSE_UP_PIXELS)), whole=False)
            density = closer if closer.any() else density
    return tile_of(density)


def page_density(picture: Picture) -> np.ndarray:
    """Return the writing on a line or a page, without ruling, specks or the desk around the sheet.

    A picture of more than `PAGE_PIXELS` gives a smaller map, never a turned or cropped one:
    multiply its coordinates by `picture.size[0] / density.shape[1]`.
    """
    return page_writing(without_ruling(_page_marks(picture), page=True))


def _factor(picture: Picture, pixels: int) -> int:
    return math.ceil(math.sqrt(math.prod(picture.size) / pixels))


def _page_marks(picture: Picture) -> Marks:
    pixels = picture.reduced(_factor(picture, PAGE_PIXELS)).pixels
    side = min(pixels.shape[:2])
    return find_marks(pixels, max(min(side / 5, 40), side / 40))


def _is_sparse(density: np.ndarray) -> bool:
    """Whether there is ink, but too little of it for strokes so broad that a page would not have them."""
    if not (inked := density > 0.15).any():
        return False
    left, top, right, bottom = extent(inked)
    return bool(inked.sum() < 0.1 * max(right - left, bottom - top) ** 2)


def _character(picture: Picture, whole: bool) -> np.ndarray:
    marks = without_ruling(find_marks(picture.pixels, max(picture.size) / 6))
    density = character_writing(marks, whole)
    # The search for a page follows ruling further, so scraps of it and of the sheet's edge do not fool it.
    scraps = whole and marks.ruled and marks.desk is not None and _is_sparse(density)
    if scraps and not page_density(picture).any():
        return np.zeros_like(density)
    if not marks.ruled and density.any() and ((marks.darkness > 0.4 * marks.level) > (density > 0)).any():
        # Specks or neighbours may have made a box look too small to be one.
        before, after = (extent(ink) for ink in (marks.darkness > 0.4 * marks.level, density > 0.15))
        if any(after[axis + 2] - after[axis] < 0.7 * (before[axis + 2] - before[axis]) for axis in (0, 1)):
            alone = Marks(marks.darkness * (density > 0), marks.floor, marks.colours)
            if (unruled := without_ruling(alone)).ruled:
                return character_writing(unruled, whole)
    return density
