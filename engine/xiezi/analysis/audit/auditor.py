"""Give each sample a verdict, by the character set and thresholds of its own task's model."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np

from xiezi.analysis.audit.findings import Finding, Reason, Verdict, shortened
from xiezi.analysis.audit.reasons import reason_for
from xiezi.analysis.evaluation.scoring import BatchScorer, Scored
from xiezi.analysis.evaluation.support import Support, shape
from xiezi.ink import Sample
from xiezi.recognition.recognizer import Recognizer

# A network doubts real writing of a class that it saw only synthetic writing of, and no validation data
# measures how much. Such a label is given this many times the benefit of the doubt.
_UNINKED_LEEWAY = 30
# Dirt and neighbours in a picture rule out every character alike. Below this confidence, it tells nothing.
_LEGIBLE_PICTURE = 0.3


class Auditor(BatchScorer):
    """Gives each sample a verdict on its label."""

    def __init__(self, recognizer: Recognizer, charset: str | None = None, reasons: bool = True) -> None:
        super().__init__(recognizer)
        self._charset, self._reasons = charset, reasons
        self._rules: dict[str, _Rules] = {}
        self._labelled = 0
        self._unknown: Counter[str] = Counter()

    def findings(self, samples: Iterable[Sample]) -> Iterator[Finding]:
        """Yield a finding for each sample, in order, reading a batch at a time."""
        return map(self.finding, self.score(samples))

    def finding(self, scored: Scored) -> Finding:
        sample, row, tile = scored
        if row is None:
            return Finding(sample, [], 0.0, Verdict.UNKNOWN, Reason.TEXT)
        if sample.task not in self._rules:
            self._rules[sample.task] = _Rules(self.recognizer.for_task(sample.task), self._charset)
        finding = replace(self._rules[sample.task].finding(sample, row), tile=tile)
        self._labelled += sample.label is not None
        if sample.label is not None and finding.verdict is Verdict.UNKNOWN:
            self._unknown[sample.label] += 1
        if self._reasons and finding.verdict is Verdict.UNCLEAR:
            return replace(finding, reason=reason_for(finding))
        return finding

    def label_notices(self) -> list[str]:
        """Name the likely cause, if the model knows less than half of the labels."""
        if 2 * self._unknown.total() <= self._labelled:
            return []
        common = [label for label, _ in self._unknown.most_common(5)]
        if all(label.isdecimal() for label in common):
            cause = "They look like class numbers: put the characters themselves in the label column."
        elif all(label.startswith(("??", "#")) for label in common):
            cause = 'A spreadsheet has lost them: type them into cells of text, and save as "CSV UTF-8".'
        elif all(label.isascii() for label in common):
            cause = "They look like names or codes: head the column that has the characters `label`."
        else:
            cause = (
                "The list or zip may have been read in the wrong encoding (try --encoding gbk, big5 or "
                "utf-8), or the model may lack these characters."
            )
        return [f"Most labels are unknown to the model, such as {' '.join(map(shortened, common))}. {cause}"]

    def notices(self) -> list[str]:
        return super().notices() + self.label_notices()


class _Rules:
    def __init__(self, recognizer: Recognizer, charset: str | None) -> None:
        self._recognizer, self._charset = recognizer, charset
        card = recognizer.card
        self._calibration, self._support = card.calibration, Support(card.charset)
        self._inked = frozenset(map(shape, card.training.inked))

    def finding(self, sample: Sample, row: np.ndarray) -> Finding:
        label, candidates = sample.label, self._recognizer.rank(row, charset=self._charset)
        if label is None or not self._support.knows(label):
            return Finding(sample, candidates, 0.0, Verdict.UNKNOWN, None if label else Reason.NO_LABEL)
        support = self._support(label, row)
        agrees = bool(candidates) and shape(candidates[0].char) == shape(label)
        if agrees and support >= self._calibration.unsure_below:
            return Finding(sample, candidates, support, Verdict.OK)
        if candidates and not agrees and self._refuted(label, support, candidates[0].confidence):
            return Finding(sample, candidates, support, Verdict.MISLABELLED)
        return Finding(sample, candidates, support, Verdict.UNCLEAR)

    def _refuted(self, label: str, support: float, rival: float) -> bool:
        """Whether the label is all but ruled out, or its rival is sure enough to serve as a label."""
        if self._recognizer.card.task == "image" and rival < _LEGIBLE_PICTURE:
            return False
        if shape(label) not in self._inked:
            return support < self._calibration.mislabelled_below / _UNINKED_LEEWAY
        return support < self._calibration.mislabelled_below or rival > self._calibration.label_above
