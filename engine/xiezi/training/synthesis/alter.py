"""Change ink as a hurried or interrupted writer would: tap its dots, or leave it unfinished."""

import numpy as np

from xiezi.ink import Ink
from xiezi.ink.tidy import dot_at

_LONGEST_DOT = 0.24  # of the character's side
_SHORTEST_BEGINNING = 0.25  # of the ink's length


def with_tapped_dots(ink: Ink, rng: np.random.Generator) -> Ink:
    """Most of the short, slanting strokes become taps, in the form that tidying gives those."""
    strokes = ink.strokes()
    if len(strokes) < 2:
        return ink
    for i, stroke in enumerate(strokes):
        across, down = np.abs(stroke[-1] - stroke[0])
        is_straight = np.hypot(*np.diff(stroke, axis=0).T).sum() < 1.3 * np.hypot(across, down)
        if is_straight and 0.4 * across < down and max(across, down) < _LONGEST_DOT and rng.random() < 0.8:
            strokes[i] = dot_at(stroke.mean(axis=0))
    return Ink.joined(strokes)


def beginning(ink: Ink, share: float) -> Ink:
    """The ink up to the end of the stroke that is nearest to this share of its length."""
    lengths = (np.hypot(*np.diff(ink.points, axis=0, prepend=ink.points[:1]).T) * ink.down).cumsum()
    ends = np.append(ink.starts[1:], len(ink))
    end = ends[np.abs(lengths[ends - 1] - share * lengths[-1]).argmin()]
    return Ink(ink.points[:end], ink.down[:end])


def left_unfinished(ink: Ink, rng: np.random.Generator) -> Ink:
    return beginning(ink, rng.uniform(_SHORTEST_BEGINNING, 0.95))
