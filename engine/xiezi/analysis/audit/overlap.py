"""Find the samples that would flatter a model: its training data, its own labels, and duplicates."""

from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from xiezi.analysis.audit.content import content_key
from xiezi.analysis.audit.findings import Finding, Subset
from xiezi.data.sources import Source
from xiezi.ink import Sample
from xiezi.model.writers import writer_digest

if TYPE_CHECKING:
    from xiezi.analysis.audit.auditor import Auditor

_NOTICES = {
    Subset.TRAINING: "are in the model's own training set, so it reads them too well "
    "and may have learnt their wrong labels",
    "validation": "were kept out of the model's training set to validate and calibrate it",
    Subset.TRAINING_WRITERS: "bear the name of a writer in the model's training set; "
    "if that is the same person, it reads them too well",
    Subset.MODEL_LABELLED: "are model-labelled and unreviewed, so the model's agreement proves little",
    Subset.DUPLICATES: "repeat an earlier one exactly",
}


class Overlap:
    """Holds each sample against the model of its own task.

    Files are known by their content, so renaming, zipping or unzipping one hides nothing.
    """

    def __init__(self, auditor: "Auditor", sources: Sequence[Source]) -> None:
        self.samples = 0
        self.counts: Counter[str] = Counter()
        """By subset. A sample may count in several."""
        self._auditor = auditor
        self._sources = {source.name: source for source in sources}
        self._in_training: dict[str, bool] = {}
        self._writers: dict[str, tuple[set[str], set[str]]] = {}
        self._contents: set[int] = set()

    def findings(self, samples: Iterable[Sample], labelled_only: bool = False) -> Iterator[Finding]:
        """Yield the auditor's findings, each with its `subset`."""
        subsets: deque[Subset] = deque()

        def classified() -> Iterator[Sample]:
            for sample in samples:
                wanted = sample.label is not None or not labelled_only
                kinds = [*self._by_origin(sample), *[Subset.DUPLICATES] * (wanted and self._repeats(sample))]
                self.samples += 1
                self.counts.update(kinds)
                if wanted:
                    first = (kind for kind in reversed(kinds) if isinstance(kind, Subset))
                    subsets.append(next(first, Subset.HELD_OUT))
                    yield sample

        return (replace(each, subset=subsets.popleft()) for each in self._auditor.findings(classified()))

    def unread(self) -> list[str]:
        """Return the sources from which no sample came, as when damaged ones are skipped."""
        return [name for name in self._sources if name not in self._in_training]

    def notices(self) -> list[str]:
        counted = ((self.counts[kind], what) for kind, what in _NOTICES.items())
        return [f"{count:,} of {self.samples:,} samples {what}." for count, what in counted if count]

    def _by_origin(self, sample: Sample) -> Iterator[str]:
        if sample.extra.get("model_labelled") is True and not sample.extra.get("reviewed"):
            yield Subset.MODEL_LABELLED
        training = self._auditor.recognizer.for_task(sample.task).card.training
        if sample.task not in self._writers:  # Cards of model format 2 hold the names themselves.
            trained, validated = training.writers, training.validation_writers
            self._writers[sample.task] = {*map(writer_digest, trained)}, {*map(writer_digest, validated)}
        if sample.source not in self._in_training:
            source = self._sources[sample.source]
            self._in_training[sample.source] = bool(training.files) and source.digest() in training.files
        writer = sample.writer and writer_digest(sample.writer)
        if self._in_training[sample.source]:
            yield "validation" if writer in self._writers[sample.task][1] else Subset.TRAINING
        elif writer in self._writers[sample.task][0]:
            yield Subset.TRAINING_WRITERS

    def _repeats(self, sample: Sample) -> bool:
        known = len(self._contents)
        if not (sample.picture or len(sample.ink)):
            return False
        self._contents.add(hash(content_key(sample)))
        return len(self._contents) == known
