"""Ink drawn as a scanner would see it, and real tiles varied. Both draw from torch's global generator."""

import math

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import affine_grid, grid_sample, interpolate

from xiezi.features.batch import InkBatch
from xiezi.features.render import stroke_spans
from xiezi.features.signature import Polylines, pick
from xiezi.pictures.tile import MARGIN, TILE

_DABS = 1200  # along each path
_PEN = 0.76  # the usual pen's standard deviation, in pixels of a tile
_USUAL_LENGTH = 7.0  # of a hanzi's ink, in mean sides


def draw(batch: InkBatch, variety: float = 1.0, pens: Tensor | None = None) -> Tensor:
    """Tiles from 0 to 1, (batch, 64, 64), each in its own pressure and sharpness, and by default pen."""
    points, inked = batch.points, batch.down[:, 1:]
    size, device = len(inked), points.device
    low, high = points.amin(-1, keepdim=True), points.amax(-1, keepdim=True)
    path = Polylines((points - (low + high) / 2) / (high - low).amax(0).clamp_min(1e-6))
    normal = torch.randn(1, size, 1, device=device) * variety
    even = torch.rand(5, size, 1, device=device)

    # Simple marks are written small, so the same pen is far broader beside them.
    length = (path.lengths * inked).sum(-1, keepdim=True)
    crowding = length / ((high - low).sum(0) / (high - low).amax(0).clamp_min(1e-6) / 2).clamp_min(0.5)
    smallness = 1 + 3.5 * variety * even[0] ** 2 * (1 - crowding / 4).clamp(0, 0.7) / 0.7
    pen = _PEN * (0.27 * normal[0]).exp() * (_USUAL_LENGTH / crowding.clamp_min(3)) ** 0.3 * smallness
    pen = (pen if pens is None else pens).clamp(0.45, 7)
    scale = TILE - 2 * MARGIN - 3 * pen

    spacing = path.arc[:, -1:] / _DABS
    along = (torch.arange(_DABS, device=device) + 0.5) * spacing
    segment, move = path.locate(along)
    pressure = _pressure(batch, path, min(variety, 1.5))
    weights = pick(pressure, segment) * _taper(path, inked, segment, along, variety) * (spacing * scale)
    dabs = _splat((pick(path.points, segment) + move) * scale + (TILE - 1) / 2, weights)

    pixels = torch.arange(TILE, device=device)
    blur = torch.exp((-0.5 * ((pixels[:, None] - pixels) / pen[..., None]) ** 2).clamp_min(-20))
    soft = blur @ dabs @ blur / (pen[..., None] * math.sqrt(2 * math.pi))
    # From a blurred line to one with ragged edges, and from translucent ink to plain black and white.
    _, sharpness, roughness, _, opacity = even[..., None]
    grain = 1 + (torch.rand_like(soft) - 0.5) * (0.55 * variety * roughness)
    opacity = (2.5 * opacity - 1.2).clamp(0, 1)
    edge = ((soft * grain - 0.03 - 0.2 * sharpness) * (0.9 + 3 * sharpness)).clamp(0, 1)
    tiles = edge * torch.lerp((0.3 + 0.45 * soft * grain).clamp(0, 1), edge.new_ones(()), opacity)
    return torch.maximum(tiles, _dirt(size, device) * (even[3, ..., None] < 0.06 * variety))


def vary(tiles: Tensor, strength: float = 1.0, rotation: float = 0.0) -> Tensor:
    """Tiles of bytes as floats, each warped, turned by up to `rotation` degrees more, and in other ink."""
    size, device = len(tiles), tiles.device
    matrices = torch.eye(2, 3, device=device) * 1.1 + torch.randn(size, 2, 3, device=device) * (
        0.06 * strength
    )
    matrices[:, :, 2] = 0
    turn = (2 * torch.rand(size, device=device) - 1) * math.radians(rotation)
    turns = torch.stack([turn.cos(), -turn.sin(), turn.sin(), turn.cos()], 1).view(size, 2, 2)
    grid = affine_grid(turns @ matrices, [size, 1, TILE, TILE], align_corners=False)
    waves = torch.randn(size, 2, 4, 4, device=device) * (0.035 * strength)
    grid = grid + interpolate(waves, (TILE, TILE), mode="bilinear", align_corners=True).permute(0, 2, 3, 1)
    warped = grid_sample(tiles[:, None] / 255, grid, align_corners=False)[:, 0]
    return warped ** (torch.randn(size, 1, 1, device=device) * (0.25 * strength)).exp()


def as_bytes(tiles: Tensor) -> np.ndarray:
    """Drawn tiles in the form that cleaning gives."""
    return (tiles.clamp(0, 1) * 255).byte().numpy()


def _pressure(batch: InkBatch, path: Polylines, variety: float) -> Tensor:
    """How heavily each segment is inked. Some hands leave faint trails on short hops between strokes."""
    inked = batch.down[:, 1:]
    stroke = (~batch.down).cumsum(1)[:, 1:] - 1
    even = torch.rand(5, len(inked), 1, device=inked.device)
    noise = torch.randn(2, *inked.shape, device=inked.device)
    wave = (path.arc[:, 1:] * (4 + 10 * even[0]) + 7 * even[1]).sin()
    pressure = (variety * even[2] * (0.2 * pick(noise[0], stroke) + 0.25 * wave)).exp()
    # The pen is lightest on its way up, which is where joined-up writing has its links.
    rising = ((-path.moves[1] / path.lengths.clamp_min(1e-9) - 0.25) / 0.5).clamp(0, 1)
    pressure = pressure * (1 - 0.45 * variety * even[4] * rising)
    trail = 0.4 * (noise[1] - 3 * path.lengths).clamp(0, 1) * (even[3] < 0.25 * variety)
    return torch.where(inked, pressure, trail)


def _taper(path: Polylines, inked: Tensor, segment: Tensor, along: Tensor, variety: float) -> Tensor:
    """Strokes fade as the pen leaves the paper."""
    landing, lift = (pick(ends, segment) for ends in stroke_spans(path.arc, inked))
    reach = (0.4 * (lift - landing)).clamp(1e-6, 0.16)
    depth = min(variety, 1) * 0.85 * torch.rand_like(along[:, :1])
    return 1 - depth * (1 - (lift - along) / reach).clamp(0, 1)


def _splat(places: Tensor, weights: Tensor) -> Tensor:
    places = places.clamp(0, TILE - 1.001)
    low = places.floor()
    x, y = places - low
    cells = (low[1] * TILE + low[0]).long()
    canvas = weights.new_zeros(len(weights), TILE * TILE)
    for offset, row in ((0, weights * (1 - y)), (TILE, weights * y)):
        canvas.scatter_add_(1, cells + offset, row * (1 - x))
        canvas.scatter_add_(1, cells + (offset + 1), row * x)
    return canvas.view(-1, TILE, TILE)


def _dirt(size: int, device: torch.device) -> Tensor:
    """What cleaning can leave behind: a speck, or a piece of a ruled line."""
    even = torch.rand(3, 2, size, 1, device=device)
    ruled = (even[1] > 0.5) & (even[1] == even[1].amax(0))
    centres, reach = TILE * even[0], torch.where(ruled, TILE * even[2], 0.8 + even[2])
    x, y = (1.3 - ((torch.arange(TILE, device=device) - centres) / reach).abs()).clamp(0, 1)
    return x[:, None, :] * y[:, :, None] * (0.3 + 0.5 * even[1, 0, ..., None])
