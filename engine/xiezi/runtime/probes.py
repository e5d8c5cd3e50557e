"""A few made-up characters, on which a network shows how large its activations grow."""

from collections.abc import Sequence
from random import Random

import numpy as np

from xiezi.features.batch import InkBatch
from xiezi.features.render import render
from xiezi.features.settings import FeatureSettings
from xiezi.ink import Ink

_STROKE_COUNTS = (1, 2, 3, 4, 5, 6, 8, 10, 12, 14, 17, 20)
_DIRECTIONS = np.array([(1, 0), (0, 1), (1, -0.1), (0, 1), (-0.6, 0.8), (0.7, 0.7)])


def probes(task: str) -> Sequence[Ink | np.ndarray]:
    """Return inks, tiles or one strip, as the task takes them. They are the same every time."""
    random = Random(0)
    inks = [Ink.joined([_stroke(random, 1.6 / count**0.5) for _ in range(count)]) for count in _STROKE_COUNTS]
    if task == "ink":
        return inks
    tiles = render(InkBatch.padded(inks), FeatureSettings(level=0, air=False), pool=2)[:, 0].clip(0, 1.5)
    return [*tiles] if task == "image" else [np.hstack(tiles)]


def _stroke(random: Random, length: float) -> np.ndarray:
    """One or two straight moves, in the directions that strokes usually take."""
    draws = [(random.random(), random.random()) for _ in range(1 + (random.random() < 0.4))]
    moves = [_DIRECTIONS[int(way * len(_DIRECTIONS))] * (0.3 + size) * length for way, size in draws]
    points = np.cumsum([(0, 0), *moves], axis=0)
    return points - points.mean(axis=0) + (random.random(), random.random())
