"""Tiles and strips as they come out of a photographed page. It draws from torch's global generator."""

import torch
from torch import Tensor
from torch.nn.functional import affine_grid, avg_pool2d, grid_sample, interpolate

from xiezi.features.page import USUAL_SIZE
from xiezi.lines.page.strips import BAND
from xiezi.pictures.tile import GAMMA, MARGIN, TILE
from xiezi.training.networks.unet import UNet

_FRAME = 48  # pixels of the page around each character
_OVERHANG = 5  # pixels
_COARSE = (48, 48, 48, 48, 48, 40, 34, 28, 22, 17)  # pixels that the camera has for that


def photographed(tiles: Tensor, extents: Tensor, network: UNet) -> Tensor:
    """Set each tile on ruled paper, photograph it poorly, and return what the page network makes of that.

    `extents` are the tiles' sizes in character heights: a comma is small on a page.
    """
    even = torch.rand(2, len(tiles), device=tiles.device)
    extents = torch.where(extents < 0.5, extents * (0.5 + 0.5 * even[1]), extents)
    shrinking = _FRAME * (1 - 2 * MARGIN / TILE) / (USUAL_SIZE * extents * (0.85 + 0.3 * even[0]))
    ink = _zoomed(_blurred(tiles, 0.28 * shrinking), shrinking, _FRAME)
    ink = ink / ink.amax((1, 2), keepdim=True).clamp_min(0.1)
    found = _cleaned(ink, USUAL_SIZE, network)
    # With no page around it, the network may take a lone stroke for ruling.
    lost = (found * ink).sum((1, 2), keepdim=True) < 0.4 * (ink * ink).sum((1, 2), keepdim=True)
    found = _zoomed(torch.where(lost, ink, found), 1 / shrinking, TILE)
    # The reader leaves out whatever stands apart.
    near = avg_pool2d(tiles[:, None], 4)
    near = interpolate(avg_pool2d(near, 3, 1, 1), TILE, mode="bilinear")[:, 0] > 0.002
    return ((found - 0.03).clamp_min(0) * near) ** GAMMA


def photographed_strips(strips: Tensor, network: UNet) -> Tensor:
    """The same for strips, from 0 to 1. Into some hang the ends of the strokes of the line above."""
    even = torch.rand(len(strips), 1, 1, device=strips.device)
    depth = _OVERHANG
    above = strips.roll(1, 0)[:, -2 * depth : -depth] * (even < 0.15)
    ink = torch.cat([torch.maximum(strips[:, :depth], above), strips[:, depth:]], 1)
    found = _cleaned(ink, BAND, network)
    return found * (found > 0.06)


def _cleaned(ink: Tensor, size: float, network: UNet) -> Tensor:
    """What the network gives for a photograph of this ink, whose characters are `size` pixels high."""
    count, height, width = ink.shape
    even = torch.rand(8, count, 1, 1, device=ink.device)
    dark = torch.maximum(ink, _ruling(ink, size) * (0.2 + 0.8 * even[0]) * (even[1] < 0.5))
    dark = _blurred(dark, 0.2 + 0.7 * even[2, :, 0, 0] ** 2)
    for start, side in enumerate(_COARSE):
        if side < _FRAME and len(some := dark[start :: len(_COARSE), None]):
            coarse = interpolate(some, (side, width * side // height), mode="bilinear", antialias=True)
            dark[start :: len(_COARSE)] = interpolate(coarse, (height, width), mode="bicubic")[:, 0]
    dark = dark / dark.amax((1, 2), keepdim=True).clamp_min(0.05) + 0.07 * even[3] * torch.randn_like(dark)
    # A pen that is saturated, or a scan in black and white, fills the gaps between strokes.
    hard = ((dark - 0.2 - 0.2 * even[4]) * (2 + 3 * even[5]) + 0.4).clamp(0, 1)
    dark = torch.where(even[6] < 0.3, hard, dark)
    dark = (dark - 0.8 * dark.mean((1, 2), keepdim=True))[:, None] * (1 + 0.3 * even[7, :, None])
    maps = torch.cat([dark.expand(-1, 3, -1, -1), torch.ones_like(dark)], 1)
    return network.outputs(maps.contiguous(memory_format=torch.channels_last))[0].sigmoid()


def with_scraps(tiles: Tensor, share: float) -> Tensor:
    """Give some tiles the end of a neighbour's strokes, as a cut through touching characters does."""
    count, device = len(tiles), tiles.device
    even = torch.rand(2, count, 1, 1, device=device)
    columns = torch.arange(TILE, device=device)
    width = (MARGIN + 3 + 8 * even[0]) * (even[1] < share)
    beside = torch.where(even[1] < share / 2, columns < width, columns >= TILE - width)
    return torch.maximum(tiles, tiles.roll(1, 0).flip(2) * beside)


def _ruling(like: Tensor, size: float) -> Tensor:
    """A rule through the characters' feet and, for half of them, the side of a cell."""
    count, height, length = like.shape
    even = torch.rand(6, count, 1, 1, device=like.device)
    ys, xs = (torch.arange(side, device=like.device) - side / 2 for side in (height, length))
    ys, slope, width = ys[:, None], 0.16 * (even[0] - 0.5) * height / length, 0.8 + 0.7 * even[1]
    across = (width - (ys - slope * xs - size * (0.25 + 0.35 * even[2])).abs()).clamp(0, 1)
    place = size * (0.35 + 0.25 * even[3]) * (even[4] - 0.5).sign()
    return torch.maximum(across, (width - (xs + slope * ys - place).abs()).clamp(0, 1) * (even[5] < 0.5))


def _blurred(pictures: Tensor, spreads: Tensor) -> Tensor:
    def blur(side: int) -> Tensor:
        pixels = torch.arange(side, device=pictures.device)
        weights = (-0.5 * ((pixels[:, None] - pixels) / spreads[:, None, None]) ** 2).clamp_min(-20).exp()
        return weights / weights.sum(2, keepdim=True)

    height, width = pictures.shape[1:]
    down = blur(height)
    return down @ pictures @ (down if width == height else blur(width)).mT


def _zoomed(pictures: Tensor, shrinking: Tensor, side: int) -> Tensor:
    matrices = torch.eye(2, 3, device=pictures.device) * shrinking[:, None, None]
    grid = affine_grid(matrices, [len(pictures), 1, side, side], align_corners=False)
    return grid_sample(pictures[:, None], grid, align_corners=False)[:, 0]
