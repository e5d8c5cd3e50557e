"""Tell lines and pages from single characters, since a character model would name a character for either."""

import numpy as np

from xiezi.charsets import is_hanzi
from xiezi.ink import Ink, Sample
from xiezi.ink.tidy import tidy
from xiezi.pictures import Picture
from xiezi.pictures.cleaning import page_density

_LONG = 3  # times as long as it is broad
_PLAIN = 4  # The characters that are so long, such as 一 and …, have at most this many marks in a row.
_BUSIEST = 24  # No character has nearly so many strokes side by side.


def is_text(sample: Sample) -> bool:
    """The label decides if it is one character or has several hanzi. Otherwise the shape does."""
    label = sample.label or ""
    if len(label) == 1:
        return False
    if sum(map(is_hanzi, label)) > 1:
        return True
    return _is_line(sample.ink) if sample.picture is None else _shows_text(sample.picture)


def _is_line(ink: Ink) -> bool:
    def is_long(ink: Ink) -> bool:
        sides = np.ptp(ink.points / 2, axis=0)
        return bool(sides.max() / _LONG > sides.min())

    return len(ink.starts) > _PLAIN and is_long(ink) and is_long(tidy(ink))  # A stray tick makes no line.


def _shows_text(picture: Picture) -> bool:
    inked = page_density(picture) > 0.4
    if not inked.any():
        return False
    height, width = (np.ptp(np.flatnonzero(inked.any(axis))) + 1 for axis in (1, 0))
    rows = inked if width >= height else inked.T
    marks = (rows[:, 1:] & ~rows[:, :-1]).sum(axis=1)[rows.any(axis=1)]
    is_long = max(width, height) > _LONG * min(width, height)
    # Not the very busiest row, which may graze a ragged edge.
    return bool(np.percentile(marks, 75) > (_PLAIN if is_long else _BUSIEST))
