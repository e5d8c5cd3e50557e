"""From pictures of ink to maps of the directions of its edges, in numpy or torch."""

from xiezi.features.arrays import (
    Array,
    as_channels,
    as_floats,
    at_least,
    midpoints,
    moving_mean,
    namespace,
    pad,
    resample,
    total,
)
from xiezi.features.render import DEVIATIONS, partly_square
from xiezi.features.settings import SIZE, PictureSettings


def picture_maps(tiles: Array, settings: PictureSettings, pool: int = 1) -> Array:
    """Maps, (batch, channels, 96 / pool, 96 / pool), of tiles, (batch, side, side), of any darkness."""
    tiles = as_floats(tiles)
    level = (tiles * tiles).sum((1, 2)) / at_least(tiles.sum((1, 2)), 1e-6)
    return edge_maps(_centred(tiles / at_least(level, 1e-6)[:, None, None], SIZE // pool), settings)


def strip_maps(strips: Array, settings: PictureSettings) -> Array:
    """Maps of strips, (batch, 48, width), with each stretch of ink brought to the same darkness."""
    xp, strips = namespace(strips), as_floats(strips)
    squares, sums = (moving_mean(ink.sum(1), 33) for ink in (strips * strips, strips))
    least = 0.2 * xp.amax(strips, (1, 2))[:, None] + 1e-6
    return edge_maps(strips / xp.maximum(squares / at_least(sums, 1e-6), least)[:, None], settings)


def edge_maps(ink: Array, settings: PictureSettings) -> Array:
    """The ink, (batch, height, width), and its gradient split between the nearest two of 8 directions."""
    xp, maps = namespace(ink), [ink]
    if settings.directions:
        margin = xp.zeros_like(ink[:, :1])
        wide = pad(xp.concatenate([margin, ink, margin], 1), 1, 1)
        across, down = wide[:, :, 2:] - wide[:, :, :-2], wide[:, 2:] - wide[:, :-2]
        x = 0.2 * (across[:, :-2] + across[:, 2:]) + 0.6 * across[:, 1:-1]
        y = 0.2 * (down[:, :, :-2] + down[:, :, 2:]) + 0.6 * down[:, :, 1:-1]
        right, left, below, above = (at_least(slope, 0) for slope in (x, -x, y, -y))
        flat, steep = right + left, below + above
        maps += [at_least(one - steep, 0) for one in (right, left)]
        maps += [at_least(one - flat, 0) for one in (below, above)]
        maps += [xp.minimum(one, other) * 2**0.5 for one in (right, left) for other in (below, above)]
    return as_channels(maps)


def _centred(tiles: Array, side: int) -> Array:
    """Each tile resampled about its centre of mass, by its spread on each axis, as pen ink is."""
    xp = namespace(tiles)
    places = midpoints(tiles.shape[-1], tiles) * (2 / tiles.shape[-1]) - 1
    mass = xp.stack([tiles.sum(1), tiles.sum(2)])
    mass = mass / at_least(total(mass), 1e-6)
    mean = total(mass * places)
    spread = xp.sqrt(partly_square(total(mass * (places - mean) ** 2))) * DEVIATIONS
    x, y = mean + spread * (midpoints(side, tiles) / side - 0.5)
    return resample(tiles, x, y)
