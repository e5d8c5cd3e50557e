"""A network's input, from ink or from pictures."""

from collections.abc import Sequence

import numpy as np

from xiezi.features.arrays import Array
from xiezi.features.batch import InkBatch
from xiezi.features.gradients import picture_maps
from xiezi.features.render import render
from xiezi.features.settings import FeatureSettings, PictureSettings
from xiezi.ink import Ink

Batch = InkBatch | Array
"""Inks, or tiles."""


def padded(writings: Sequence[Ink | np.ndarray]) -> Batch:
    """Tidy inks, or else tiles, as one batch of numpy arrays."""
    inks = [writing for writing in writings if isinstance(writing, Ink)]
    return InkBatch.padded(inks) if inks else np.array(writings)


def maps_of(batch: Batch, settings: FeatureSettings | PictureSettings, pool: int = 1) -> Array:
    if isinstance(batch, InkBatch):
        assert isinstance(settings, FeatureSettings)
        return render(batch, settings, pool)
    assert isinstance(settings, PictureSettings)
    return picture_maps(batch, settings, pool)
