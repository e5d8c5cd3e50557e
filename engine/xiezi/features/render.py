"""The one renderer, for training and recognition. It never waits for the device."""

from math import factorial

import torch
from torch import Tensor
from torch.nn.functional import pad

from xiezi.features.batch import InkBatch
from xiezi.features.settings import SIZE, FeatureSettings
from xiezi.features.signature import Polylines, pick

DEVIATIONS = 4.7  # standard deviations of ink across the map
_STRETCH = 0.75  # 0 keeps the ink's proportions, 1 makes them square
_AIR_WEIGHT = 0.5


def render(batch: InkBatch, settings: FeatureSettings, pool: int = 1) -> Tensor:
    """Signature maps, (batch, channels, 96, 96), or their sums over `pool` × `pool` blocks.

    Windows are spread evenly along the path and cut off where the pen lands or lifts. The signature
    of each is drawn at its centre, weighted by the arc length that it stands for, and scaled so that
    a horizontal stroke adds 1 to each column of the ink, x, xx and xxx maps.
    """
    inked = batch.down[:, 1:]
    path = Polylines(centred(batch.points, inked) / settings.window)
    spacing = path.arc[:, -1:] / settings.samples
    centres = (torch.arange(settings.samples, device=spacing.device) + 0.5) * spacing
    segment, move = path.locate(centres)
    landing, lift = stroke_spans(path.arc, inked)
    start = torch.maximum(centres - 0.5, pick(landing, segment))
    end = torch.minimum(centres + 0.5, pick(lift, segment))
    levels = path.signature(start, end, settings.level)
    terms = torch.cat([torch.ones_like(centres)[None], *(factorial(k) * t for k, t in enumerate(levels, 1))])

    weight = spacing * settings.window
    ink = pick(inked, segment) * weight
    values = terms * ink
    if settings.air:
        values = torch.cat([values, terms[:3] * ((weight - ink) * _AIR_WEIGHT)])
    return _splat((pick(path.points, segment) + move) * settings.window, values, pool)


def centred(points: Tensor, inked: Tensor) -> Tensor:
    """Pixels from the middle of the map, by the ink's centre of mass and its spread on each axis."""
    moves = points.diff(dim=-1)
    middles = points[..., :-1] + moves / 2
    mass = torch.hypot(*moves) * inked
    mass = mass / mass.sum(-1, keepdim=True).clamp_min(1e-12)
    mean = (middles * mass).sum(-1, keepdim=True)
    variance = (((middles - mean) ** 2 + moves**2 / 12) * mass).sum(-1, keepdim=True)
    return (points - mean) * (partly_square(variance).clamp_min(1e-12).rsqrt() * (SIZE / DEVIATIONS))


def partly_square(variance: Tensor) -> Tensor:
    """The variances, x then y, to scale by: the narrower axis is stretched only part of the way."""
    return _STRETCH * variance + (1 - _STRETCH) * variance.amax(0)


def stroke_spans(arc: Tensor, inked: Tensor) -> tuple[Tensor, Tensor]:
    """For each segment, the arc lengths at which its stroke or pen-up move begins and ends."""
    goes_on = inked[:, 1:] & inked[:, :-1]
    begins = arc[:, :-1].masked_fill(pad(goes_on, (1, 0)), 0).cummax(-1).values
    ends = arc[:, 1:].masked_fill(pad(goes_on, (0, 1)), torch.inf).flip(-1).cummin(-1).values.flip(-1)
    return begins, ends


def _splat(places: Tensor, values: Tensor, pool: int) -> Tensor:
    """Share each value among the four pixels around its place. Ink beyond the map lands on its edge."""
    channels, batch, _ = values.shape
    side = SIZE // pool
    pixels = (places + (SIZE - 1) / 2).clamp(0, SIZE - 1.001)
    low = pixels.floor()
    columns, rows = (torch.stack([low, low + 1], 2) / pool).long()
    across, down = torch.stack([1 - (pixels - low), pixels - low], 2)
    cells = (rows[:, :, None] * side + columns[:, None]).flatten(1)
    shares = (down[:, :, None] * across[:, None]).flatten(1, 2)
    spread = (values.transpose(0, 1)[:, :, None] * shares[:, None]).flatten(2)
    maps = values.new_zeros(batch, side, side, channels).permute(0, 3, 1, 2)
    maps.view(batch, channels, -1).scatter_add_(2, cells[:, None].expand_as(spread), spread)
    return maps
