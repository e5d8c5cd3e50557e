"""Ink that needs no writer: templates written as a person might, and meaningless scribbles."""

from collections.abc import Sequence

import numpy as np

from xiezi.ink import Ink

_SLIPS = np.array([(0.012, 0.012), (0.1, 0.05), (0.05, 0.1)])  # of a stroke: its shift, then its bend


def imitate(template: Ink, haste: float, rng: np.random.Generator, clumsiness: float = 0.0) -> Ink:
    """Return the template with each stroke a little out of place.

    Haste, from 0 to 1, joins and rounds them. Clumsiness, from 0 to 1, is a learner's or a mouse's:
    strokes miss their place and length, lose their curves and hooks, and break at corners.
    """
    points, starts, stroke = template.points, template.starts, (~template.down).cumsum() - 1
    ends = np.append(starts[1:], len(points))
    noise = (rng.normal(size=(len(starts), 3, 2)) * _SLIPS * (0.6 + 0.8 * haste + 1.2 * clumsiness))[stroke]
    arms = points - ((points[starts] + points[ends - 1]) / 2)[stroke]
    points = points + noise[:, 0] + arms[:, :1] * noise[:, 1] + arms[:, 1:] * noise[:, 2]
    down = template.down.copy()
    if clumsiness:
        path = points.view(complex)[:, 0].tolist()
        kept: list[Sequence[int]] = []
        for start, end in zip(starts.tolist(), ends.tolist(), strict=True):
            kept += _plain(path, start, end - 1, rng) if rng.random() < clumsiness else [range(start, end)]
        points = points[[i for piece in kept for i in piece]]
        down = np.array([i > 0 for piece in kept for i in range(len(piece))])
    gaps = np.hypot(*(points[1:] - points[:-1]).T)
    down[1:] |= rng.random(len(gaps)) < 1.3 * haste - 0.2 - gaps
    passes = int(8 * haste * rng.random() + 0.6)
    return _rounded(Ink(points, down), passes, wobble=0.004 + 0.004 * clumsiness * rng.random(), rng=rng)


def _plain(path: list[complex], first: int, last: int, rng: np.random.Generator) -> list[Sequence[int]]:
    """A stroke as straight lines between its corners. It may lose its hook, or break at a corner."""
    corners = [first, *_corners(path, first, last, 0.02 + 0.05 * rng.random()), last]
    if len(corners) > 2 and abs(path[last] - path[corners[-2]]) < 0.12 and rng.random() < 0.4:
        corners = corners[:-1]
    if len(corners) > 2 and rng.random() < 0.15:
        at = rng.integers(1, len(corners) - 1)
        return [corners[: at + 1], corners[at:]]
    return [corners]


def _corners(path: list[complex], first: int, last: int, tolerance: float) -> list[int]:
    """The points between two others that Douglas and Peucker's simplification keeps."""
    chord = path[last] - path[first] or 1e-9

    def distance(i: int) -> float:
        arm = path[i] - path[first]
        return abs(arm - chord * min(max((arm / chord).real, 0), 1))

    far = max(range(first + 1, last), key=distance, default=None)
    if far is None or distance(far) < tolerance:
        return []
    return [*_corners(path, first, far, tolerance), far, *_corners(path, far, last, tolerance)]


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
    path = np.ascontiguousarray(ink.points, float).view(complex)[:, 0]
    lengths = np.abs(path[1:] - path[:-1])
    pieces = (lengths // max(0.07, lengths.sum() / 100) * ink.down[1:] + 1).astype(int)
    along = np.concatenate([[0], (1 / pieces).repeat(pieces).cumsum()])
    path = np.interp(along, np.arange(len(path)), path) + rng.normal(0, wobble, 2 * len(along)).view(complex)
    down = np.concatenate([[False], ink.down[1:].repeat(pieces)])
    pull = 0.2 * (down[1:-1] & down[2:])
    for _ in range(passes):
        path[1:-1] += pull * (path[:-2] + path[2:] - 2 * path[1:-1])
    return Ink(path.view(float).reshape(-1, 2), down)
