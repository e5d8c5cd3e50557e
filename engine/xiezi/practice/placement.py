"""Predict where a writer will put a character's remaining strokes, from those written so far."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from xiezi.ink.arcs import evenly
from xiezi.templates import Template

POINTS = 12
_ANCHORS = 3  # Each stroke is observed as the centres of its thirds.


class Spreads(NamedTuple):
    """How far writers move a template's points, as standard deviations in shares of the grid's side."""

    shift: float
    scale: float
    aspect: float
    shear: float
    part: float
    stroke: float
    bend: float
    reach: float
    """Over what distance points bend together."""
    noise: float


def resampled(stroke: np.ndarray) -> np.ndarray:
    """The stroke as `POINTS` points, evenly spaced along it."""
    return evenly(stroke, POINTS)


def anchors(strokes: np.ndarray) -> np.ndarray:
    """The centres of the thirds of resampled strokes, in one list of points."""
    return strokes.reshape(-1, POINTS // _ANCHORS, 2).mean(axis=1)


class Placement:
    """A Gaussian process over how a template is moved: as a whole, by component, by stroke, and smoothly."""

    def __init__(self, template: Template, spreads: Spreads) -> None:
        self.strokes = np.array([resampled(stroke) for stroke in template.ink.strokes()])
        self._spreads = spreads
        self._anchors = anchors(self.strokes)
        parts = [part for part in template.whole.walk() if part is not template.whole]
        member = np.array(
            [[index in part.strokes for part in parts] for index in range(len(self.strokes))], float
        )
        own = spreads.part**2 * np.minimum(member @ member.T, 2) + spreads.stroke**2 * np.eye(len(member))
        points = self.strokes.reshape(-1, 2)
        self._among = self._covariance(self._anchors, np.kron(own, np.ones((_ANCHORS, _ANCHORS))))
        self._towards = self._covariance(points, np.kron(own, np.ones((POINTS, _ANCHORS))))

    def surprise(self, written: np.ndarray) -> float:
        """Twice the negative logarithm, less a constant, of how likely a whole resampled writing is."""
        moves, covariance = (anchors(written) - self._anchors).ravel(), self._observed(len(written))
        return float(moves @ np.linalg.solve(covariance, moves) + np.linalg.slogdet(covariance)[1])

    def _observed(self, count: int) -> np.ndarray:
        """The covariance of the first `count` strokes' anchors, with x and y in turn."""
        size = 2 * _ANCHORS * count
        return self._among[:size, :size] + self._spreads.noise**2 * np.eye(size)

    def predict(self, written: Sequence[np.ndarray]) -> tuple[np.ndarray, np.ndarray]:
        """Every stroke as this writer would write it, and the standard deviation of its middle in x and y."""
        size = 2 * _ANCHORS * len(written)
        moves = (anchors(np.array(written).reshape(-1, POINTS, 2)) - self._anchors[: size // 2]).ravel()
        middles = self._among.reshape(len(self.strokes), _ANCHORS, 2, -1)[:, 1, :, :size].reshape(
            2 * len(self.strokes), size
        )
        solved = np.linalg.solve(self._observed(len(written)), np.column_stack([moves, middles.T]))
        prior = self._among.diagonal().reshape(-1, _ANCHORS, 2)[:, 1]
        variance = prior - (middles * solved[:, 1:].T).sum(axis=1).reshape(-1, 2) + self._spreads.noise**2
        return self.strokes + (self._towards[:, :size] @ solved[:, 0]).reshape(self.strokes.shape), np.sqrt(
            variance
        )

    def _covariance(self, points: np.ndarray, own: np.ndarray) -> np.ndarray:
        """Between the moves of these points and of the anchors."""
        spreads = self._spreads
        squared = ((points[:, None] - self._anchors) ** 2).sum(axis=-1)
        local = spreads.shift**2 + own + spreads.bend**2 * np.exp(-squared / (2 * spreads.reach**2))
        return np.kron(local, np.eye(2)) + self._linear(points) @ self._linear(self._anchors).T

    def _linear(self, points: np.ndarray) -> np.ndarray:
        """How each coordinate moves with the size, the aspect and the two shears."""
        x, y = (points - 0.5).T
        spreads, zero = self._spreads, np.zeros_like(x)
        moves = np.array([[x, x, y, zero], [y, -y, zero, x]]).transpose(2, 0, 1).reshape(-1, 4)
        return moves * (spreads.scale, spreads.aspect, spreads.shear, spreads.shear)
