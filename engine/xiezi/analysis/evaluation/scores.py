"""Accuracy and calibration, accumulated a sample at a time."""

from collections import Counter
from collections.abc import Iterable, Sequence

import numpy as np

from xiezi.charsets import narrow
from xiezi.results import Candidate

TOP = 10
_BINS = 10


def rank_of(label: str, candidates: Sequence[Candidate]) -> int | None:
    """Return the label's place among the candidates, from 0. Width twins count as one character."""
    wanted = narrow(label)
    return next((i for i, candidate in enumerate(candidates) if narrow(candidate.char) == wanted), None)


class Scores:
    """Top-k accuracy and calibration error. Labels outside the model's character set count as wrong."""

    def __init__(self, charset: Iterable[str] = ()) -> None:
        self.samples = 0
        self.unknown: Counter[str] = Counter()
        self._known = frozenset(map(narrow, charset))
        self._at_rank = np.zeros(TOP, int)
        self._excess = np.zeros(_BINS)  # confidence minus correctness, summed in each bin

    def add(self, label: str, candidates: Sequence[Candidate]) -> None:
        self.count(label, candidates, narrow(label) in self._known)

    def count(self, label: str, candidates: Sequence[Candidate], known: bool) -> None:
        """Add a sample, given whether the model that read it knows its label."""
        self.samples += 1
        if not known:
            self.unknown[label] += 1
        rank = rank_of(label, candidates[:TOP])
        if rank is not None:
            self._at_rank[rank] += 1
        confidence = candidates[0].confidence if candidates else 0.0
        self._excess[min(int(confidence * _BINS), _BINS - 1)] += confidence - (rank == 0)

    def top(self, count: int) -> float:
        """Return the share of samples whose label is among the first `count` candidates."""
        return float(self._at_rank[:count].sum() / max(self.samples, 1))

    @property
    def ece(self) -> float:
        """The expected calibration error of the first candidate, over ten equal bins."""
        return float(np.abs(self._excess).sum() / max(self.samples, 1))

    def summary(self) -> dict[str, float]:
        return {
            "samples": self.samples,
            "unknown_labels": self.unknown.total(),
            "top1": self.top(1),
            "top10": self.top(10),
            "ece": self.ece,
        }
