"""Measure, on validation ink, the thresholds that auditing and auto-labelling use."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from xiezi.analysis.evaluation.support import Support
from xiezi.charsets import narrow
from xiezi.model.card import Calibration

PRECISION = 0.998
"""What auto-labelling aims at, on writers that the model never saw."""
FEWEST_SAMPLES = 3000
_NOISE = 0.02  # the share of wrong labels that the audit is balanced for
_HARDER = 1.5  # Other writers are allowed to cause this many times the errors of the validation writers.
_Z = 1.645  # one-sided, 95%


class ThresholdFinder:
    """Finds thresholds from probabilities and true labels. `labels` are those that a slip could give."""

    def __init__(self, charset: Sequence[str], labels: Iterable[str]) -> None:
        self._charset, self._support = charset, Support(charset)
        self._labels = sorted(set(labels))
        self._rng = np.random.default_rng(0)
        self._seen: list[tuple[float, bool, float]] = []
        self._swapped: list[float] = []

    def add(self, label: str, row: np.ndarray) -> None:
        best = int(row.argmax())
        right = narrow(self._charset[best]) == narrow(label)
        self._seen.append((float(row[best]), right, self._support(label, row)))
        if (other := self._labels[self._rng.integers(len(self._labels))]) != label:
            self._swapped.append(self._support(other, row))

    def applied_to(self, calibration: Calibration) -> Calibration:
        """Return the calibration with measured thresholds, or with defaults if the samples are too few."""
        default = Calibration()
        unmeasured = replace(
            calibration,
            mislabelled_below=default.mislabelled_below,
            label_above=default.label_above,
            label_precision=None,
            measured_on=0,
        )
        if len(self._seen) < FEWEST_SAMPLES or not self._swapped:
            return unmeasured
        confidence, right, support = np.array(self._seen).T
        above, precision = labelling_threshold(confidence, right > 0)
        return replace(
            unmeasured,
            mislabelled_below=mislabel_threshold(support, np.array(self._swapped)),
            label_above=above,
            label_precision=precision,
            measured_on=len(self._seen),
        )


def labelling_threshold(confidence: np.ndarray, right: np.ndarray) -> tuple[float, float | None]:
    """Return the lowest confidence that keeps `PRECISION` with room to spare, and the precision above it.

    Where none does, it is 1, which no confidence exceeds.
    """
    order = np.argsort(-confidence)
    count = np.arange(1, len(order) + 1)
    error = np.cumsum(~right[order]) / count
    spread = _Z * np.sqrt(error * (1 - error) / count + (_Z / count / 2) ** 2)
    at_worst = (error + _Z**2 / count / 2 + spread) / (1 + _Z**2 / count)  # Wilson's bound
    next_lower = np.append(confidence[order][1:], confidence.min())
    good = (np.maximum(error * _HARDER, at_worst) <= 1 - PRECISION) & (next_lower < confidence[order])
    if not good.any():
        return 1.0, None
    last = np.flatnonzero(good)[-1]
    # However easy the validation ink is, a guess is never taken for a label.
    above = float(np.clip(next_lower[last], 0.9, 1))
    taken = right[confidence > above]
    return (above, round(float(taken.mean()), 5)) if len(taken) else (1.0, None)


def mislabel_threshold(true: np.ndarray, swapped: np.ndarray) -> float:
    """Return the probability that parts true labels from swapped ones with the fewest mistakes."""
    choices = np.geomspace(1e-12, 1e-2, 201)
    alarms = np.searchsorted(np.sort(true), choices) / len(true)
    misses = 1 - np.searchsorted(np.sort(swapped), choices) / len(swapped)
    cost = (1 - _NOISE) * _HARDER * alarms + _NOISE * misses
    return float(f"{np.median(choices[cost == cost.min()]):.3g}")
