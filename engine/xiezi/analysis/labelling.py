"""Label the unlabelled samples that the model is sure of, and mark the others for review."""

import hashlib
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from xiezi.ink import Sample
from xiezi.results import Candidate
from xiezi_resources import INK_MODEL

if TYPE_CHECKING:
    from xiezi.recognition.recognizer import Recognizer

_MARKS = ("model_labelled", "confidence", "model", "queued", "suggestion")
_SET_ASIDE = {key: f"own_{key}" for key in _MARKS}
_RESTORED = {aside: key for key, aside in _SET_ASIDE.items()}


def without_marks(sample: Sample) -> dict[str, Any]:
    """The sample's further fields, as they were before the labeller marked it."""
    extra = sample.extra
    if not (extra.get("model_labelled") is True or extra.get("queued") is True):
        return dict(extra)
    return {_RESTORED.get(key, key): value for key, value in extra.items() if key not in _MARKS}


def model_mark(name: str, file: Path | None) -> str:
    """How labels name a model: its hash tells apart models of one name. None is the shipped file."""
    return f"{name} {hashlib.sha256((file or INK_MODEL).read_bytes()).hexdigest()[:12]}"


def marked(sample: Sample, candidates: list[Candidate], above: float, model: str) -> Sample:
    """An unlabelled sample, now model-labelled or else queued. Its fields named like marks are set aside."""
    char, confidence = candidates[0] if candidates else (None, 0.0)
    own = {_SET_ASIDE.get(key, key): value for key, value in without_marks(sample).items()}
    extra = own | {"confidence": confidence, "model": model}
    if min(confidence, 1) > above:
        return replace(sample, label=char, extra=extra | {"model_labelled": True})
    return replace(sample, extra=extra | {"queued": True, "suggestion": char})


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
                    sample = marked(sample, next(read), self.above, self._name)
                    self.labelled += sample.label is not None
                    self.queued += sample.label is None
                else:
                    self.kept += 1
                yield sample
