"""Bring any ink to one form, whatever its scale, offset, sampling rate or stray marks."""

import numpy as np

from xiezi.ink.ink import Ink

# Lengths are shares of the character's longer side.
_TAP = 0.025
_DOT = 0.03 * np.array([[-1, -1], [1, 1], [-1, -1]])
_SPACING = 1 / 67
_MOST_POINTS = 600
TICK, FAR = 0.27, 0.4
"""A tick is shorter than the first, and is not stray if it is nearer than the second."""
_TREMOR = 0.029
_BLUR = 0.043
_MOST_KINKS = 4.0  # for each unit of length; a steady hand seldom makes so many


def tidy(ink: Ink) -> Ink:
    """The ink in the unit square, without stray ticks or needless points, and with dots made visible."""
    if not len(ink):
        return ink
    ink = _in_unit_square(_without_ticks(_in_unit_square(ink)))
    return _in_unit_square(_with_dots(_thinned(_steadied(_corners(ink)))))


def _in_unit_square(ink: Ink) -> Ink:
    points = ink.points / 2  # The span of two finite floats can overflow; that of their halves cannot.
    points -= points.min(axis=0)
    return Ink(points / (points.max() or 1.0), ink.down)


def _kept(ink: Ink, keep: np.ndarray) -> Ink:
    return ink if keep.all() else Ink(ink.points.compress(keep, axis=0), ink.down[keep])


def _steps(ink: Ink) -> np.ndarray:
    """The inked move that leads to each point, as a complex number."""
    points = np.ascontiguousarray(ink.points)
    place = points.view(np.result_type(points.dtype, np.complex64))[:, 0]
    steps = np.zeros(len(place), place.dtype)
    np.subtract(place[1:], place[:-1], out=steps[1:], where=ink.down[1:])
    return steps


def _boxes(ink: Ink) -> tuple[np.ndarray, np.ndarray]:
    starts = (~ink.down).nonzero()[0]
    return np.minimum.reduceat(ink.points, starts), np.maximum.reduceat(ink.points, starts)


def _without_ticks(ink: Ink) -> Ink:
    """Drop short strokes that lie far from the long ones."""
    low, high = _boxes(ink)
    extent = (high - low).max(axis=1)
    short = extent < TICK * extent.max()
    if not short.any():
        return ink
    body_low, body_high = low[~short].min(axis=0), high[~short].max(axis=0)
    size = (body_high - body_low).max()
    gap = np.maximum(body_low - high, low - body_high).max(axis=1) / size
    if (gap < FAR).all():
        return ink
    # The dots of i, ! and ÷ stand well apart, so a sparse shape is allowed a wider gap than a dense one.
    stroke = np.cumsum(~ink.down) - 1
    length = np.abs(_steps(ink))[~short[stroke]].sum() / size
    reach = np.interp(length, (1.0, 2.0, 3.5), (1.7, 0.9, FAR))
    if extent.max() < 0.12 and (~short).sum() < 2:  # nothing but dots, as in : and ∴
        return ink
    return _kept(ink, ~(short & (gap > reach))[stroke])


def _corners(ink: Ink) -> Ink:
    """Drop repeated points, and points on the straight line between their neighbours."""
    ink = _kept(ink, ~ink.down | (np.abs(_steps(ink)) > 1e-9))
    steps = _steps(ink)
    turn = steps[1:] * steps[:-1].conj()
    keep = np.ones(len(ink), bool)
    keep[:-1] = np.abs(turn.imag) >= 1e-5 * turn.real
    return _kept(ink, keep)


def _steadied(ink: Ink) -> Ink:
    """Smooth away a tremor or a pixel staircase: many sharp turns beside short steps."""
    inside = ink.down[1:-1] & ink.down[2:]
    ordered = np.sort(np.abs(_steps(ink))[ink.down])  # np.median is far slower.
    step = (ordered[len(ordered) // 2] + ordered[(len(ordered) - 1) // 2]) / 2 if inside.any() else 1.0
    # Blur grows with the root of the passes, and must stay finer than the character's own detail.
    for _ in range(min(40, int((_BLUR / step) ** 2))):
        steps = _steps(ink)[1:]
        lengths = np.abs(steps)
        short = np.minimum(lengths[1:], lengths[:-1]) < _TREMOR
        sharp = (steps[1:] * steps[:-1].conj()).real < 0.85 * lengths[1:] * lengths[:-1]
        if (inside & short & sharp).sum() <= _MOST_KINKS * lengths.sum() + 3:
            break
        # A long step pulls no harder than a short one, so real corners stay where they are.
        pull = np.diff(steps * (_TREMOR / lengths.clip(_TREMOR))) * inside / 4
        ink = Ink(ink.points + np.pad(np.stack([pull.real, pull.imag], axis=1), ((1, 1), (0, 0))), ink.down)
    return ink


def _thinned(ink: Ink) -> Ink:
    """Keep each stroke's ends and one point per stretch of arc."""
    arc = np.abs(_steps(ink)).cumsum()
    spacing = max(_SPACING, arc[-1] / _MOST_POINTS)
    stretch = (arc - np.maximum.accumulate(arc * ~ink.down)) // spacing
    keep = ~ink.down
    keep[1:] |= stretch[1:] != stretch[:-1]
    keep[:-1] |= ~ink.down[1:]
    keep[-1] = True
    return _kept(ink, keep)


def dot_at(place: np.ndarray) -> np.ndarray:
    """A dash there and back: it has as much ink as a written dot, and no direction."""
    return place + _DOT


def _with_dots(ink: Ink) -> Ink:
    """Turn each tap into a dot. Maps are sampled by arc length, so a tap itself would not show."""
    low, high = _boxes(ink)
    taps = np.flatnonzero((high - low).max(axis=1) < _TAP)
    if not len(taps):
        return ink
    strokes = ink.strokes()
    for tap in taps:
        strokes[tap] = dot_at((low[tap] + high[tap]) / 2)
    return Ink.joined(strokes)
