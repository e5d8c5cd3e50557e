"""Notice data that skews the figures: what the model was trained on, what a model labelled, and repeats."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from xiezi.analysis.content import content_key
from xiezi.data.sources import Source
from xiezi.ink import Sample

if TYPE_CHECKING:
    from xiezi.recognition.recognizer import Recognizer


class Overlap:
    """Each sample is held against the model of its own task.

    Files are known by their content, so renaming, zipping or unzipping one hides nothing.
    """

    def __init__(self, recognizer: "Recognizer", sources: Sequence[Source]) -> None:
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
        """Samples with exactly the ink or the pixels of an earlier one."""
        self._contents: set[int] = set()
        self._recognizer = recognizer
        self._sources = {source.name: source for source in sources}
        self._seen: dict[str, bool] = {}

    def watch(self, samples: Iterable[Sample]) -> Iterator[Sample]:
        """Count the samples as they pass."""
        for sample in samples:
            self.samples += 1
            training = self._recognizer.for_task(sample.task).card.training
            if not self._is_among(training.files, sample.source):
                self.namesakes += sample.writer in training.writers
            elif sample.writer in training.validation_writers:
                self.calibrated += 1
            else:
                self.trained += 1
            marks = sample.extra
            self.model_labelled += marks.get("model_labelled") is True and not marks.get("reviewed")
            if sample.picture or len(sample.ink):
                content = hash(content_key(sample))
                self.repeats += content in self._contents
                self._contents.add(content)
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
            "repeat an earlier one exactly, and count again": self.repeats,
        }
        return [f"{count:,} of {self.samples:,} samples {what}." for what, count in counted.items() if count]

    def _is_among(self, files: Collection[str], name: str) -> bool:
        if name not in self._seen:
            self._seen[name] = bool(files) and self._sources[name].digest() in files
        return self._seen[name]
