"""Samples as a person must see them to judge them: with their stray marks, not as the network does."""

import numpy as np

from xiezi.data.output import fitted
from xiezi.ink import Ink, Sample

MOST_POINTS = 1500


def drawable(ink: Ink) -> Ink:
    """The ink in a box of `FITTED_SIDE`, thinned if it has more points than could be seen."""
    keep = ~ink.down | np.roll(~ink.down, -1)
    keep[:: 1 + len(ink) // MOST_POINTS] = True
    return fitted(Sample(Ink(ink.points[keep], ink.down[keep]))).ink
