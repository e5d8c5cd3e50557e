"""Strips: a row of writing made straight and 48 pixels high, as a line model takes it."""

import numpy as np
import torch
from PIL import Image
from torch import Tensor
from torch.nn.functional import avg_pool1d, grid_sample

from xiezi.features.gradients import edge_maps
from xiezi.features.settings import PictureSettings
from xiezi.lines.layout import Row

HEIGHT = 48
BAND = 43.0
"""The line's own height, in a strip's pixels."""
MARGIN = 8


def strip_of(row: Row) -> np.ndarray:
    """Bytes, with 0 for paper. The row's left edge is `MARGIN` pixels in."""
    scale = BAND / row.band.height
    width, height = (max(round(side * scale), 1) for side in row.ink.shape[::-1])
    image = Image.fromarray(row.ink.astype(np.float32)).resize((width, height), Image.Resampling.BICUBIC)
    xs = (np.arange(width + 2 * MARGIN) + 0.5 - MARGIN) / width
    middles = np.interp(xs * row.ink.shape[1], row.band.xs, row.band.middles) / row.ink.shape[0]
    ys = middles + (np.arange(HEIGHT)[:, None] + 0.5 - HEIGHT / 2) / height
    grid = torch.tensor(np.stack(np.broadcast_arrays(xs, ys), -1) * 2 - 1, dtype=torch.float32)
    strip = grid_sample(torch.tensor(np.asarray(image))[None, None], grid[None], align_corners=False)[0, 0]
    return (strip.clamp_min(0) * (255 / strip.max().clamp_min(1e-6))).round().byte().numpy()


def strip_maps(strips: Tensor, settings: PictureSettings) -> Tensor:
    """Maps of strips, (batch, 48, width), with each stretch of ink brought to the same darkness."""
    strips = strips.float()
    squares, sums = (avg_pool1d(ink.sum(1), 33, 1, 16) for ink in (strips * strips, strips))
    least = 0.2 * strips.amax((1, 2))[:, None] + 1e-6
    return edge_maps(strips / torch.maximum(squares / sums.clamp_min(1e-6), least)[:, None], settings)
