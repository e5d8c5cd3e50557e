"""Inks and tiles as batches of torch tensors."""

from collections.abc import Sequence

import numpy as np
import torch

from xiezi.features.batch import InkBatch
from xiezi.features.maps import Batch, padded
from xiezi.ink import Ink


def ink_batch(inks: Sequence[Ink]) -> InkBatch:
    """Batch inks that are tidy and not empty."""
    return InkBatch(*map(torch.from_numpy, InkBatch.padded(inks)))


def batch_of(writings: Sequence[Ink | np.ndarray]) -> Batch:
    """Batch tidy inks, or else tiles."""
    batch = padded(writings)
    return InkBatch(*map(torch.from_numpy, batch)) if isinstance(batch, InkBatch) else torch.from_numpy(batch)
