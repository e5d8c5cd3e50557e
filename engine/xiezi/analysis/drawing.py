"""Draw samples for a person to judge, with the stray marks that cleaning removes."""

import numpy as np
from PIL import Image

from xiezi.data.output import fitted
from xiezi.ink import Ink, Sample
from xiezi.pictures import Picture

MOST_POINTS = 1500


def drawable(ink: Ink) -> Ink:
    """Return the ink in a box of `FITTED_SIDE`, thinned if it has more points than could be seen."""
    keep = ~ink.down | np.roll(~ink.down, -1)
    keep[:: 1 + len(ink) // MOST_POINTS] = True
    return fitted(Sample(Ink(ink.points[keep], ink.down[keep]))).ink


def shrunk(picture: Picture, side: int) -> Picture:
    """Return the whole picture in a square of this side. A smaller one stays as it is."""
    if max(picture.size) <= side:
        return picture
    image = Image.fromarray(picture.reduced(max(picture.size) // (2 * side)).pixels)
    image.thumbnail((side, side), Image.Resampling.LANCZOS)
    return Picture(np.asarray(image))
