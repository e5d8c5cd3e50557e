"""Lines put together from single characters, and the distance between two readings."""

import numpy as np


def placed(strokes, left, middle=0.0, scale=1.0):
    """The strokes with their box's left edge and vertical middle here."""
    points = np.concatenate(strokes) * scale
    shift = left - points[:, 0].min(), middle - (points[:, 1].min() + points[:, 1].max()) / 2
    return [np.array(stroke) * scale + shift for stroke in strokes]


def assembled(characters, rng, gaps=(-0.1, 0.35), least_gap=0.0):
    """Each character at its own size, a little above or below the line. Two gaps in nine are none."""
    size = np.median([np.ptp(np.concatenate(strokes), axis=0).max() for strokes in characters])
    line, left = [], 0.0
    for strokes in characters:
        line += placed(strokes, left, rng.normal(0, 0.05) * size)
        left += np.ptp(np.concatenate(strokes)[:, 0]) + max(rng.uniform(*gaps), least_gap) * size
    return line


def edit_distance(first, second):
    row = list(range(len(second) + 1))
    for i, char in enumerate(first, 1):
        above, row = row, [i]
        for j, other in enumerate(second):
            row.append(min(above[j] + (char != other), above[j + 1] + 1, row[j] + 1))
    return row[-1]
