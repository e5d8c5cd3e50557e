"""Everything that the report shows, gathered a sample at a time in bounded memory."""

from bisect import bisect_right
from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import pairwise

from xiezi.analysis.audit.findings import Finding, Reason, Verdict
from xiezi.analysis.evaluation.scores import Scores, rank_of
from xiezi.analysis.partners import PartnerMiner
from xiezi.analysis.report.gallery import Gallery, Thumbnail, thumbnail
from xiezi.charsets import narrow

TOPS = (1, 2, 3, 5, 10)
EDGES = (0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 0.97, 0.98, 0.99, 0.999, 0.9999, 1)
INTERVALS = tuple(f"[{low}, {high}{']' if high == 1 else ')'}" for low, high in pairwise(EDGES))
CONFIDENT = 0.99
_GALLERY, _EXAMPLES = 36, 3


@dataclass(slots=True)
class Tally:
    """Counts and sums for one class, writer or confidence interval."""

    samples: int = 0
    right: int = 0
    in_top10: int = 0
    mislabelled: int = 0
    """Wrong readings for which the audit blames the label."""
    total_confidence: float = 0.0
    in_ink: int = 0
    """Samples that are pen ink: a picture has no strokes to count."""
    total_strokes: int = 0

    @property
    def accuracy(self) -> float:
        return self.right / self.samples

    @property
    def confidence(self) -> float:
        return self.total_confidence / self.samples

    @property
    def strokes(self) -> float | None:
        return self.total_strokes / self.in_ink if self.in_ink else None


class Statistics:
    """The tables and galleries of a report. A label that its model does not know counts as wrong."""

    def __init__(self, illustrated: bool = True) -> None:
        self._illustrated = illustrated
        self.overall = Scores()
        self.sets: dict[str, Scores] = defaultdict(Scores)
        self.tasks: dict[str, Scores] = defaultdict(Scores)
        self.texts = 0
        self.classes: dict[str, Tally] = defaultdict(Tally)
        """Only those that the model knows."""
        self.writers: dict[str, Tally] = defaultdict(Tally)
        self.intervals = [Tally() for _ in INTERVALS]
        self.tenths = [Tally() for _ in range(10)]
        self.verdicts: Counter[Verdict] = Counter()
        self.confident_errors, self.least_confident = Gallery(_GALLERY), Gallery(_GALLERY)
        self.miner = PartnerMiner()
        self._examples: dict[tuple[str, bool], list[tuple[Thumbnail, str | None]]] = defaultdict(list)

    def add(self, finding: Finding, data_set: str) -> None:
        sample, confidence = finding.sample, finding.confidence
        if sample.label is None:
            return
        known = finding.verdict is not Verdict.UNKNOWN
        for scores in (self.overall, self.sets[data_set], self.tasks[sample.task]):
            scores.count(sample.label, finding.candidates, known)
        self.texts += finding.reason is Reason.TEXT
        self.miner.add(finding.candidates)
        self.verdicts[finding.verdict] += 1
        rank = rank_of(sample.label, finding.candidates)
        tallies = [
            self.intervals[bisect_right(EDGES[:-1], confidence) - 1],
            self.tenths[min(int(confidence * 10), 9)],
        ]
        if sample.writer is not None:
            tallies.append(self.writers[sample.writer])
        if known:
            tallies.append(self.classes[narrow(sample.label)])
        for tally in tallies:
            tally.samples += 1
            tally.right += rank == 0
            tally.in_top10 += rank is not None
            tally.mislabelled += finding.verdict is Verdict.MISLABELLED
            tally.total_confidence += confidence
            tally.in_ink += sample.picture is None
            tally.total_strokes += len(sample.ink.starts)
        if self._illustrated and finding.reason is not Reason.TEXT:
            self._illustrate(finding, narrow(sample.label), rank == 0)

    def _illustrate(self, finding: Finding, char: str, right: bool) -> None:
        if char in self.classes and len(examples := self._examples[char, right]) < _EXAMPLES:
            examples.append((thumbnail(finding.sample), finding.predicted))
        self.least_confident.offer(-finding.confidence, finding)
        if not right and finding.confidence >= CONFIDENT:
            self.confident_errors.offer(finding.confidence, finding)

    def examples(self, char: str, right: bool) -> list[tuple[Thumbnail, str | None]]:
        """Return a few samples of a class with their readings: the `right` or the wrong ones first."""
        first, then = (self._examples.get((narrow(char), kind), []) for kind in (right, not right))
        return (first + then)[:_EXAMPLES]

    def extremes(self, count: int = 20) -> tuple[list[str], list[str]]:
        """Return the best classes and the worst. Those with under half the usual samples say too little."""
        sizes = sorted(tally.samples for tally in self.classes.values())
        ranked = sorted(
            (char for char, tally in self.classes.items() if 2 * tally.samples >= sizes[len(sizes) // 2]),
            key=lambda char: (self.classes[char].accuracy, self.classes[char].confidence),
        )
        worst = min(count, len(ranked) // 2)
        return ranked[worst:][::-1][:count], ranked[:worst]
