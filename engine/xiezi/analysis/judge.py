"""Give each sample a verdict."""

from collections.abc import Iterable, Iterator

import numpy as np

from xiezi.analysis.findings import Finding, Reason, Verdict
from xiezi.analysis.reasons import likely_reason
from xiezi.analysis.support import Support, shape
from xiezi.ink import Sample
from xiezi.recognition.recognizer import Recognizer

# A network doubts real ink of a class that it saw only synthetic ink of, and no validation ink measures how
# much. Such a label is given this many times the benefit of the doubt.
_UNINKED_LEEWAY = 30


class Judge:
    def __init__(self, recognizer: Recognizer, charset: str | None = None, reasons: bool = True) -> None:
        self._recognizer, self._charset, self._reasons = recognizer, charset, reasons
        card = recognizer.card
        self._calibration, self._support = card.calibration, Support(card.charset)
        self._inked = frozenset(map(shape, card.training.inked))

    def findings(self, samples: Iterable[Sample]) -> Iterator[Finding]:
        """One finding for each sample, in order, a batch at a time."""
        return (self.finding(sample, row) for sample, row in self.rows(samples))

    def rows(self, samples: Iterable[Sample]) -> Iterator[tuple[Sample, np.ndarray]]:
        """Each sample with its probabilities."""
        for batch in self._recognizer.batches(samples):
            rows = self._recognizer.probabilities([sample.ink for sample in batch])
            yield from zip(batch, rows, strict=True)

    def finding(self, sample: Sample, row: np.ndarray) -> Finding:
        """The verdict on a sample, given its probabilities."""
        label, candidates = sample.label, self._recognizer.rank(row, charset=self._charset)
        if label is None or not self._support.knows(label):
            return Finding(sample, candidates, 0.0, Verdict.UNKNOWN, None if label else Reason.NO_LABEL)
        support = self._support(label, row)
        agrees = bool(candidates) and shape(candidates[0].char) == shape(label)
        if agrees and support >= self._calibration.unsure_below:
            return Finding(sample, candidates, support, Verdict.OK)
        if candidates and not agrees and self._refuted(label, support, candidates[0].confidence):
            return Finding(sample, candidates, support, Verdict.MISLABELLED)
        reason = likely_reason(sample.ink, label) if self._reasons else None
        return Finding(sample, candidates, support, Verdict.UNCLEAR, reason)

    def _refuted(self, label: str, support: float, rival: float) -> bool:
        """Whether the label is all but ruled out, or its rival is sure enough to serve as a label."""
        if shape(label) not in self._inked:
            return support < self._calibration.mislabelled_below / _UNINKED_LEEWAY
        return support < self._calibration.mislabelled_below or rival > self._calibration.label_above
