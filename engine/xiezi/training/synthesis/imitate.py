"""Ink that needs no writer: templates written as a person might, and meaningless scribbles."""

from collections.abc import Sequence

import numpy as np

from xiezi.ink import Ink


def imitate(
    strokes: Sequence[np.ndarray], haste: float, rng: np.random.Generator, clumsiness: float = 0.0
) -> Ink:
    """Template strokes, each a little out of place.

    Haste, from 0 to 1, joins and rounds them. Clumsiness, from 0 to 1, is a learner's or a mouse's:
    strokes miss their place and length, lose their curves and hooks, and break at corners.
    """
    noise = rng.normal(size=(len(strokes), 3, 2)) * (0.6 + 0.8 * haste + 1.2 * clumsiness)
    moved: list[np.ndarray] = []
    for stroke, (shift, *bend) in zip(strokes, noise, strict=True):
        arms = stroke - (stroke[0] + stroke[-1]) / 2
        stroke = stroke + 0.012 * shift + arms @ (np.array(bend) * ((0.1, 0.05), (0.05, 0.1)))
        moved += _plain(stroke, rng) if rng.random() < clumsiness else [stroke]
    ink = Ink.joined(moved)
    gaps = np.hypot(*np.diff(ink.points, axis=0).T)
    ink.down[1:] |= rng.random(len(gaps)) < 1.3 * haste - 0.2 - gaps
    passes = int(8 * haste * rng.random() + 0.6)
    return _rounded(ink, passes, wobble=0.004 + 0.004 * clumsiness * rng.random(), rng=rng)


def _plain(stroke: np.ndarray, rng: np.random.Generator) -> list[np.ndarray]:
    """A stroke as straight lines between its corners. It may lose its hook, or break at a corner."""
    corners = _corners(stroke, rng.uniform(0.02, 0.07))
    if len(corners) > 2 and np.hypot(*(corners[-1] - corners[-2])) < 0.12 and rng.random() < 0.4:
        corners = corners[:-1]
    if len(corners) > 2 and rng.random() < 0.15:
        at = rng.integers(1, len(corners) - 1)
        return [corners[: at + 1], corners[at:]]
    return [corners]


def _corners(stroke: np.ndarray, tolerance: float) -> np.ndarray:
    """Douglas and Peucker's simplification."""
    if len(stroke) < 3:
        return stroke
    chord, arms = stroke[-1] - stroke[0], stroke - stroke[0]
    along = (arms @ chord / (chord @ chord + 1e-9)).clip(0, 1)
    distances = np.hypot(*(arms - along[:, None] * chord).T)
    far = int(distances.argmax())
    if distances[far] < tolerance:
        return stroke[[0, -1]]
    return np.concatenate([_corners(stroke[: far + 1], tolerance), _corners(stroke[far:], tolerance)[1:]])


def scribble(rng: np.random.Generator) -> Ink:
    """Random lines and loops, or a scratching-out."""
    if rng.random() < 0.2:
        return _zigzag(rng)
    count = rng.integers(7, 70)
    steps = rng.normal(size=(count, 2))
    points = (rng.random((count, 2)), steps.cumsum(0), steps.cumsum(0).cumsum(0) % 9)[rng.integers(3)]
    down = rng.random(count) > 0.4 * rng.random()
    down[:2] = False, True
    points = points - points.min(axis=0)
    return _rounded(Ink(points / points.max(), down), int(rng.integers(2) * rng.integers(12)), 0.0, rng)


def _zigzag(rng: np.random.Generator) -> Ink:
    """To and fro at any angle, with more turns than m or W has."""
    count = rng.integers(9, 28)
    across = np.arange(count) % 2 + rng.uniform(0.02, 0.15) * rng.normal(size=count)
    along = np.linspace(0, rng.uniform(0.4, 2.5), count) + rng.uniform(0, 0.06) * rng.normal(size=count)
    angle = rng.integers(4) * np.pi / 2 + rng.normal(0, 0.3)
    path = (along + rng.normal(0, 0.3) * across + 1j * across) * np.exp(1j * angle)
    points = np.stack([path.real - path.real.min(), path.imag - path.imag.min()], axis=1)
    return _rounded(Ink(points / points.max(), np.arange(count) > 0), int(rng.integers(3)), 0.003, rng)


def run_together(first: Ink, second: Ink, rng: np.random.Generator) -> Ink:
    """No character, but what a wrong cut through a line holds: the end of one and the start of the next."""
    strokes = [s for s in first.strokes() if s[:, 0].mean() > rng.uniform(-0.2, 0.5)] or first.strokes()
    reach, shift = rng.uniform(0.3, 1.2), np.array([first.points[:, 0].max() + rng.uniform(0, 0.25), 0])
    after = [s for s in second.strokes() if s[:, 0].mean() < reach] or second.strokes()
    ink = Ink.joined([*strokes, *(stroke + shift for stroke in after)])
    points = ink.points - ink.points.min(axis=0)
    return Ink(points / max(points.max(), 1e-6), ink.down)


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
