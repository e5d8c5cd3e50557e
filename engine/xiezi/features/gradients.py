"""From pictures of ink to maps of the directions of its edges."""

import torch
from torch import Tensor
from torch.nn.functional import grid_sample, pad

from xiezi.features.render import DEVIATIONS, partly_square
from xiezi.features.settings import SIZE, PictureSettings


def picture_maps(tiles: Tensor, settings: PictureSettings, pool: int = 1) -> Tensor:
    """Maps, (batch, channels, 96 / pool, 96 / pool), of tiles, (batch, side, side), of any darkness."""
    tiles = tiles.float()
    level = (tiles * tiles).sum((1, 2), keepdim=True) / tiles.sum((1, 2), keepdim=True).clamp_min(1e-6)
    return edge_maps(_centred(tiles / level.clamp_min(1e-6), SIZE // pool), settings)


def edge_maps(ink: Tensor, settings: PictureSettings) -> Tensor:
    """The ink, (batch, height, width), and its gradient split between the nearest two of 8 directions."""
    maps = [ink]
    if settings.directions:
        wide = pad(ink, (1, 1, 1, 1))
        across, down = wide[:, :, 2:] - wide[:, :, :-2], wide[:, 2:] - wide[:, :-2]
        x = 0.2 * (across[:, :-2] + across[:, 2:]) + 0.6 * across[:, 1:-1]
        y = 0.2 * (down[:, :, :-2] + down[:, :, 2:]) + 0.6 * down[:, :, 1:-1]
        right, left, below, above = x.relu(), (-x).relu(), y.relu(), (-y).relu()
        flat, steep = right + left, below + above
        maps += [(one - steep).relu_() for one in (right, left)]
        maps += [(one - flat).relu_() for one in (below, above)]
        maps += [torch.minimum(one, other).mul_(2**0.5) for one in (right, left) for other in (below, above)]
    return torch.stack(maps, 1).contiguous(memory_format=torch.channels_last)


def _centred(tiles: Tensor, side: int) -> Tensor:
    """Each tile resampled about its centre of mass, by its spread on each axis, as pen ink is."""
    places = (torch.arange(tiles.shape[-1], device=tiles.device) + 0.5) * (2 / tiles.shape[-1]) - 1
    mass = torch.stack([tiles.sum(1), tiles.sum(2)])
    mass = mass / mass.sum(-1, keepdim=True).clamp_min(1e-6)
    mean = (mass * places).sum(-1, keepdim=True)
    variance = (mass * (places - mean) ** 2).sum(-1, keepdim=True)
    spread = partly_square(variance).sqrt() * DEVIATIONS
    x, y = mean + spread * ((torch.arange(side, device=tiles.device) + 0.5) / side - 0.5)
    grid = torch.stack(torch.broadcast_tensors(x[:, None, :], y[:, :, None]), -1)
    return grid_sample(tiles[:, None], grid, align_corners=False)[:, 0]
