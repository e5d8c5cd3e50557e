"""Label the unlabelled samples that the model is sure of, and mark the others for review."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from xiezi.ink import Sample
from xiezi.results import Candidate

if TYPE_CHECKING:
    from xiezi.recognition.recognizer import Recognizer

_MARKS = ("model_labelled", "confidence", "model", "queued", "suggestion")


def without_marks(sample: Sample) -> dict[str, Any]:
    """The sample's further fields, less those that an earlier run of the labeller put there."""
    marked = sample.extra.get("model_labelled") is True or sample.extra.get("queued") is True
    return {key: value for key, value in sample.extra.items() if not (marked and key in _MARKS)}


class Labeller:
    """`above` is the confidence that a label must exceed; the default is the model's own."""

    def __init__(self, recognizer: "Recognizer", above: float | None = None, name: str | None = None) -> None:
        self._recognizer, self._name = recognizer, name or recognizer.card.name
        self.above = recognizer.card.calibration.label_above if above is None else above
        self.labelled = self.queued = self.kept = 0

    def label(self, samples: Iterable[Sample]) -> Iterator[Sample]:
        """Every sample, in order. One that has a label passes unchanged."""
        for batch in self._recognizer.batches(samples):
            read = self._recognizer.recognize_many([s.ink for s in batch if s.label is None], top=1)
            for sample in batch:
                if sample.label is None:
                    yield self._marked(sample, next(read))
                else:
                    self.kept += 1
                    yield sample

    def _marked(self, sample: Sample, candidates: list[Candidate]) -> Sample:
        char, confidence = candidates[0] if candidates else (None, 0.0)
        extra = without_marks(sample) | {"confidence": confidence, "model": self._name}
        if min(confidence, 1) > self.above:
            self.labelled += 1
            return replace(sample, label=char, extra=extra | {"model_labelled": True})
        self.queued += 1
        return replace(sample, extra=extra | {"queued": True, "suggestion": char})
