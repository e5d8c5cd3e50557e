"""Why a sample may be hard to read, measured against its label's stroke template."""

from typing import NamedTuple

import numpy as np

from xiezi.analysis.exemplars import template_of
from xiezi.analysis.findings import Reason
from xiezi.charsets import is_hanzi
from xiezi.ink import Ink
from xiezi.ink.tidy import tidy

_HARMONICS = np.arange(1, 9)
_TURNS = np.arange(-60, 61, 3)  # degrees
_ROTATIONS = np.exp(-1j * np.radians(_TURNS)[:, None] * _HARMONICS)

_SKEW, _SLANT = 21, 9  # degrees; the second is what ordinary writing has
_SKEW_FIT = 0.6  # Upright, skewed ink fits its template at most this well, compared with its best turn.
# The rest are shares of the template's figure.
_MISSING_STROKES, _MISSING_LENGTH = 0.8, 0.85
_JOINED_STROKES = 0.6


class _Measures(NamedTuple):
    strokes: int
    length: float
    """Of the ink, in units of the character's side."""
    headings: np.ndarray
    """The Fourier series of how much ink runs in each direction."""

    @classmethod
    def of(cls, ink: Ink) -> "_Measures":
        ink = tidy(ink)
        steps = np.diff(ink.points[:, 0] + 1j * ink.points[:, 1])[ink.down[1:]]
        headings = np.exp(1j * _HARMONICS[:, None] * np.angle(steps)) @ np.abs(steps)
        return cls(len(ink.starts), float(np.abs(steps).sum()), headings)


def likely_reason(ink: Ink, label: str) -> Reason | None:
    """The first flaw that shows, if any. Letters and signs have no one right form to compare with."""
    if len(ink) < 2:
        return Reason.FEW_POINTS
    template = template_of(label) if is_hanzi(label) else None
    if template is None:
        return None
    real, ideal = _Measures.of(ink), _Measures.of(template.ink)
    # Bare end points will do for a character as plain as 三, but leave no room for a bend.
    if len(ink) < ideal.strokes or (ideal.strokes > 3 and len(ink) <= 2 * real.strokes):
        return Reason.FEW_POINTS
    if real.strokes <= _MISSING_STROKES * ideal.strokes and real.length < _MISSING_LENGTH * ideal.length:
        return Reason.STROKES_MISSING
    fit = (_ROTATIONS @ (real.headings * ideal.headings.conj())).real
    if abs(_TURNS[fit.argmax()]) >= _SKEW and fit[abs(_TURNS) <= _SLANT].max() < _SKEW_FIT * fit.max():
        return Reason.SKEWED
    if real.strokes <= _JOINED_STROKES * ideal.strokes:
        return Reason.JOINED_UP
    return None
