"""Inks and tiles as batches of torch tensors."""

from collections.abc import Sequence

import numpy as np
import torch

from xiezi.features.batch import InkBatch
from xiezi.features.maps import Batch, padded
from xiezi.ink import Ink

_CACHED = 128  # samples


def ink_batch(inks: Sequence[Ink]) -> InkBatch:
    """Batch inks that are tidy and not empty."""
    return InkBatch(*map(torch.from_numpy, InkBatch.padded(inks)))


def batch_of(writings: Sequence[Ink | np.ndarray]) -> Batch:
    """Batch tidy inks, or else tiles."""
    batch = padded(writings)
    return InkBatch(*map(torch.from_numpy, batch)) if isinstance(batch, InkBatch) else torch.from_numpy(batch)


def cached_parts(count: int, device: torch.device) -> list[slice]:
    """Cut a batch into parts whose work fits in a CPU's cache. A GPU takes it whole."""
    parts = max(count // _CACHED, 1) if device.type == "cpu" else 1
    return [slice(count * i // parts, count * (i + 1) // parts) for i in range(parts)]
