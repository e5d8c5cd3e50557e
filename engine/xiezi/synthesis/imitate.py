"""Ink that needs no writer: templates written as a person might, and meaningless scribbles."""

from collections.abc import Sequence

import numpy as np

from xiezi.ink import Ink


def imitate(strokes: Sequence[np.ndarray], haste: float, rng: np.random.Generator) -> Ink:
    """Template strokes, each a little out of place. Haste, from 0 to 1, joins and rounds them."""
    noise = rng.normal(size=(len(strokes), 3, 2)) * (0.6 + 0.8 * haste)
    moved = []
    for stroke, (shift, *bend) in zip(strokes, noise, strict=True):
        arms = stroke - (stroke[0] + stroke[-1]) / 2
        moved.append(stroke + 0.012 * shift + arms @ (np.array(bend) * ((0.1, 0.05), (0.05, 0.1))))
    ink = Ink.joined(moved)
    gaps = np.hypot(*np.diff(ink.points, axis=0).T)
    ink.down[1:] |= rng.random(len(gaps)) < 1.3 * haste - 0.2 - gaps
    return _rounded(ink, passes=int(8 * haste * rng.random() + 0.6), wobble=0.004, rng=rng)


def scribble(rng: np.random.Generator) -> Ink:
    """Random lines and loops."""
    count = rng.integers(7, 70)
    steps = rng.normal(size=(count, 2))
    points = (rng.random((count, 2)), steps.cumsum(0), steps.cumsum(0).cumsum(0) % 9)[rng.integers(3)]
    down = rng.random(count) > 0.4 * rng.random()
    down[:2] = False, True
    points = points - points.min(axis=0)
    return _rounded(Ink(points / points.max(), down), int(rng.integers(2) * rng.integers(12)), 0.0, rng)


def _rounded(ink: Ink, passes: int, wobble: float, rng: np.random.Generator) -> Ink:
    """Split long segments, shake the points, then pull each towards its neighbours in the stroke."""
    lengths = np.hypot(*np.diff(ink.points, axis=0).T)
    step = max(0.07, lengths.sum() / 100)
    pieces = np.where(ink.down[1:], lengths // step + 1, 1).astype(int)
    along = np.concatenate([[0], np.repeat(1 / pieces, pieces).cumsum()])
    points = np.stack([np.interp(along, np.arange(len(ink)), axis) for axis in ink.points.T], axis=1)
    points += wobble * rng.normal(size=points.shape)
    down = np.concatenate([[False], np.repeat(ink.down[1:], pieces)])
    pull = 0.2 * (down[1:-1] & down[2:])[:, None]
    for _ in range(passes):
        points[1:-1] += pull * (points[:-2] + points[2:] - 2 * points[1:-1])
    return Ink(points, down)
