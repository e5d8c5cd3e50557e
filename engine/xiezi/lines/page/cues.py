"""What the line model sees along a row, as measures of the runs that the segmenter cuts from it.

Lengths are in character heights.
"""

from collections.abc import Mapping, Sequence

import numpy as np

from xiezi.decoding.characters import facts
from xiezi.decoding.lattice import Features
from xiezi.decoding.ranking import largest
from xiezi.lines.page.ctc import CtcProposer
from xiezi.lines.page.runs import ramps
from xiezi.page.layout import Row

_OFFERED = 4
_BLUR = 0.1  # of a peak's place. In a wide run it may stray further, by this share of the run's length too.
_HELD = (0.0, 0.5, 1.0, 1.5, 2.5)  # knots
_LEAST = 1e-4  # Probabilities say nothing more below this.


class Cues:
    def __init__(self, row: Row, line_model: CtcProposer) -> None:
        self._height, self._chars, self._columns = row.height, line_model.card.charset, line_model.columns
        self._peaks = line_model.in_row(row)
        self._xs, self._presences = np.array([peak[:2] for peak in self._peaks]).reshape(-1, 2).T

    def middles(self) -> np.ndarray:
        """Return the places of the characters that it is fairly sure are there."""
        return self._xs[self._presences > 0.4]

    def presences(self, outlines: np.ndarray) -> np.ndarray:
        """Return how much of a character's middle it sees at the middle of each box."""
        return (self._nearness(outlines) * self._presences).max(axis=1, initial=0)

    def measures(self, outlines: np.ndarray) -> dict[str, np.ndarray]:
        """Return, for each box, how well the peaks within it make it one character."""
        left, right = outlines[:, :1], outlines[:, 2:3]
        held = ((self._xs >= left - 2) & (self._xs <= right + 2)) @ self._presences
        certainty = np.array([peak.probabilities.max() for peak in self._peaks])
        return {
            "peak": np.log(self.presences(outlines) + 0.02),
            "sure peak": (self._nearness(outlines) * self._presences * certainty).max(axis=1, initial=0),
            **ramps("peaks", held, _HELD),
        }

    def reading(self, outline: np.ndarray) -> "PeakReading":
        """Return what it reads at the middle of a box."""
        weights = self._nearness(outline[None])[0] * self._presences
        if not len(weights) or weights.max() < _LEAST:
            return PeakReading(np.zeros(len(self._chars), np.float32), 0.0, self._chars, self._columns)
        nearest = int(weights.argmax())
        return PeakReading(
            self._peaks[nearest].probabilities, weights.item(nearest), self._chars, self._columns
        )

    def _nearness(self, outlines: np.ndarray) -> np.ndarray:
        left, right = outlines[:, :1], outlines[:, 2:3]
        return np.exp(-0.5 * ((self._xs - (left + right) / 2) / (_BLUR * (self._height + right - left))) ** 2)


class PeakReading:
    """The line model's probabilities at one place, and how much of a character's middle it sees there."""

    def __init__(
        self, probabilities: np.ndarray, presence: float, chars: Sequence[str], columns: Mapping[str, int]
    ) -> None:
        self._probabilities, self._presence, self._columns = probabilities, presence, columns
        best = largest(probabilities, _OFFERED).tolist()
        self.offered = "".join(chars[i] for i in best if probabilities[i] * presence > 0.02)

    def features(self, chars: str) -> Features:
        places = np.array([self._columns.get(char, -1) for char in chars])
        seen = np.where(places < 0, 0, self._probabilities[places])
        log, classes = np.log(seen + _LEAST), facts(chars).classes
        return {
            "line's hanzi": log * (classes == 0),
            "line's letter": log * ((classes == 1) | (classes == 2)),
            "line's sign": log * (classes == 3),
            "line's choice": seen * self._presence,
            "unknown to the line model": places < 0,
        }
