"""Measure a stroke along its own length."""

import numpy as np


def arc_lengths(stroke: np.ndarray) -> np.ndarray:
    """Return how far along the stroke each of its points is."""
    return np.append(0, np.hypot(*np.diff(stroke, axis=0).T).cumsum())


def evenly(stroke: np.ndarray, count: int) -> np.ndarray:
    """Return so many points at equal steps along a stroke."""
    arc = arc_lengths(stroke)
    places = np.linspace(0, arc[-1], count)
    return np.column_stack([np.interp(places, arc, axis) for axis in stroke.T])
