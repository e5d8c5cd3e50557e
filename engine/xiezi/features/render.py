"""The one renderer, of training and recognition. It takes numpy or torch, and never waits for a GPU."""

from math import factorial, inf

from xiezi.features.arrays import (
    Array,
    as_indices,
    at_least,
    clamp,
    midpoints,
    min_to_come,
    namespace,
    pad,
    pick,
    running_max,
    scatter,
    total,
)
from xiezi.features.batch import InkBatch
from xiezi.features.settings import SIZE, FeatureSettings
from xiezi.features.signature import Polylines

DEVIATIONS = 4.7  # standard deviations of ink across the map
_STRETCH = 0.75  # 0 keeps the ink's proportions, 1 makes them square
_AIR_WEIGHT = 0.5


def render(batch: InkBatch, settings: FeatureSettings, pool: int = 1) -> Array:
    """Signature maps, (batch, channels, 96, 96), or their sums over `pool` × `pool` blocks.

    Windows are spread evenly along the path and cut off where the pen lands or lifts. The signature
    of each is drawn at its centre, weighted by the arc length that it stands for, and scaled so that
    a horizontal stroke adds 1 to each column of the ink, x, xx and xxx maps.
    """
    xp, inked = namespace(batch.points), batch.down[:, 1:]
    path = Polylines(centred(batch.points, inked) / settings.window)
    spacing = path.arc[:, -1:] / settings.samples
    centres = midpoints(settings.samples, spacing) * spacing
    segment, move = path.locate(centres)
    landing, lift = stroke_spans(path.arc, inked)
    start = xp.maximum(centres - 0.5, pick(landing, segment))
    end = xp.minimum(centres + 0.5, pick(lift, segment))
    levels = path.signature(start, end, settings.level)
    terms = xp.concatenate(
        [xp.ones_like(centres)[None], *(factorial(k) * t for k, t in enumerate(levels, 1))]
    )

    weight = spacing * settings.window
    ink = pick(inked, segment) * weight
    values = terms * ink
    if settings.air:
        values = xp.concatenate([values, terms[:3] * ((weight - ink) * _AIR_WEIGHT)])
    return _splat((pick(path.points, segment) + move) * settings.window, values, pool)


def centred(points: Array, inked: Array) -> Array:
    """Pixels from the middle of the map, by the ink's centre of mass and its spread on each axis."""
    xp, moves = namespace(points), points[..., 1:] - points[..., :-1]
    middles = points[..., :-1] + moves / 2
    mass = xp.hypot(moves[0], moves[1]) * inked
    mass = mass / at_least(total(mass), 1e-12)
    mean = total(middles * mass)
    variance = total(((middles - mean) ** 2 + moves**2 / 12) * mass)
    return (points - mean) * (at_least(partly_square(variance), 1e-12) ** -0.5 * (SIZE / DEVIATIONS))


def partly_square(variance: Array) -> Array:
    """The variances, x then y, to scale by: the narrower axis is stretched only part of the way."""
    return _STRETCH * variance + (1 - _STRETCH) * namespace(variance).maximum(variance[0], variance[1])


def stroke_spans(arc: Array, inked: Array) -> tuple[Array, Array]:
    """For each segment, the arc lengths at which its stroke or pen-up move begins and ends."""
    xp, goes_on = namespace(arc), inked[:, 1:] & inked[:, :-1]
    begins = running_max(xp.where(pad(goes_on, 1, 0), 0, arc[:, :-1]))
    ends = min_to_come(xp.where(pad(goes_on, 0, 1), inf, arc[:, 1:]))
    return begins, ends


def _splat(places: Array, values: Array, pool: int) -> Array:
    """Share each value among the four pixels around its place. Ink beyond the map lands on its edge."""
    xp, side, (_, batch, count) = namespace(values), SIZE // pool, values.shape
    pixels = clamp(places + (SIZE - 1) / 2, 0, SIZE - 1.001)[:, :, None]
    low = xp.floor(pixels)
    columns, rows = as_indices(xp.concatenate([low, low + 1], 2) / pool)
    across, down = xp.concatenate([1 - (pixels - low), pixels - low], 2)
    cells = (rows[:, :, None] * side + columns[:, None]).reshape(batch, 4, count)
    shares = (down[:, :, None] * across[:, None]).reshape(batch, 4, count)
    return scatter(values, cells, shares, side)
