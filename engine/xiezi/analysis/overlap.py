"""Notice data that skews the figures: what the model was trained on, what a model labelled, and repeats."""

from collections.abc import Iterable, Iterator, Sequence

from xiezi.data.sources import Source
from xiezi.ink import Sample
from xiezi.model.card import Provenance


class Overlap:
    """Files are known by their content, so renaming, zipping or unzipping one hides nothing."""

    def __init__(self, training: Provenance, sources: Sequence[Source]) -> None:
        self.samples = 0
        self.trained = 0
        """Samples in the model's training files."""
        self.calibrated = 0
        """Samples in those files whose writers only validated and calibrated it."""
        self.namesakes = 0
        """Samples in other files, such as converted copies, that bear a training writer's name."""
        self.model_labelled = 0
        """Samples whose label a model gave, and nobody has reviewed."""
        self.repeats = 0
        """Samples with exactly the ink of an earlier one."""
        self._inks: set[int] = set()
        self._files = training.files
        self._writers, self._held = frozenset(training.writers), frozenset(training.validation_writers)
        self._sources = {source.name: source for source in sources}
        self._seen: dict[str, bool] = {}

    def watch(self, samples: Iterable[Sample]) -> Iterator[Sample]:
        """Count the samples as they pass."""
        for sample in samples:
            self.samples += 1
            if not self._is_training_file(sample.source):
                self.namesakes += sample.writer in self._writers
            elif sample.writer in self._held:
                self.calibrated += 1
            else:
                self.trained += 1
            marks = sample.extra
            self.model_labelled += marks.get("model_labelled") is True and not marks.get("reviewed")
            if len(sample.ink):
                ink = hash(sample.ink.points.tobytes())
                self.repeats += ink in self._inks
                self._inks.add(ink)
            yield sample

    def unread(self) -> list[str]:
        """The sources from which no sample came, as when damaged ones are skipped."""
        return [name for name in self._sources if name not in self._seen]

    def notices(self) -> list[str]:
        counted = {
            "are in the model's own training set, so it reads them too well "
            "and may have learnt their wrong labels": self.trained,
            "were kept out of the model's training set to validate and calibrate it": self.calibrated,
            "bear the name of a writer in the model's training set; "
            "if that is the same person, it reads them too well": self.namesakes,
            "are model-labelled and unreviewed, so the model's agreement proves little": self.model_labelled,
            "repeat the ink of an earlier one exactly, and count again": self.repeats,
        }
        return [f"{count:,} of {self.samples:,} samples {what}." for what, count in counted.items() if count]

    def _is_training_file(self, name: str) -> bool:
        if name not in self._seen:
            self._seen[name] = bool(self._files) and self._sources[name].digest() in self._files
        return self._seen[name]
