"""Label the unlabelled samples that the model is sure of, and mark the others for review."""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from xiezi.analysis.evaluation.scoring import BatchScorer
from xiezi.analysis.outputs import one_task
from xiezi.ink import Sample
from xiezi.model.task import task_of_file
from xiezi.results import Candidate
from xiezi_resources import MODELS

if TYPE_CHECKING:
    from xiezi.model.card import ModelCard
    from xiezi.recognition.recognizer import Recognizer

_MARKS = ("model_labelled", "confidence", "model", "queued", "suggestion")
_SET_ASIDE = {key: f"own_{key}" for key in _MARKS}
_RESTORED = {aside: key for key, aside in _SET_ASIDE.items()}


def without_marks(sample: Sample) -> dict[str, Any]:
    """Return the sample's further fields, as they were before the labeller marked it."""
    extra = sample.extra
    if not (extra.get("model_labelled") is True or extra.get("queued") is True):
        return dict(extra)
    return {_RESTORED.get(key, key): value for key, value in extra.items() if key not in _MARKS}


def model_mark(card: "ModelCard", given: Sequence[Path] = ()) -> str:
    """Return a model's name and file hashes, which its labels record.

    `given` are the user's files for any task. If none is for this model's, it is the shipped one.
    """
    files = [file for file in given if task_of_file(file) == card.task] or [MODELS[card.task]]
    return f"{card.name} {'+'.join(hashlib.sha256(file.read_bytes()).hexdigest()[:12] for file in files)}"


def marked(sample: Sample, candidates: list[Candidate], above: float, model: str) -> Sample:
    """Return an unlabelled sample as model-labelled or queued. Its fields named like marks are renamed."""
    char, confidence = candidates[0] if candidates else (None, 0.0)
    own = {_SET_ASIDE.get(key, key): value for key, value in without_marks(sample).items()}
    extra = own | {"confidence": confidence, "model": model}
    if min(confidence, 1) > above:
        return replace(sample, label=char, extra=extra | {"model_labelled": True})
    return replace(sample, extra=extra | {"queued": True, "suggestion": char})


class Labeller(BatchScorer):
    """Labels one task's samples. `above` is the confidence that a label must exceed, if not the model's."""

    def __init__(self, recognizer: "Recognizer", above: float | None = None, name: str | None = None) -> None:
        super().__init__(recognizer)
        self._name = name or recognizer.card.name
        self.above = recognizer.card.calibration.label_above if above is None else above
        self.labelled = self.queued = self.kept = 0

    def label(self, samples: Iterable[Sample]) -> Iterator[Sample]:
        """Yield every sample in order. A labelled one passes unchanged, and a line or page is queued."""
        for sample, row, _ in self.score(samples, lambda sample: sample.label is None):
            if sample.label is not None:
                self.kept += 1
                yield sample
                continue
            one_task({self.recognizer.card.task, sample.task})
            read = [] if row is None else self.recognizer.rank(row, top=1)
            sample = marked(sample, read, self.above, self._name)
            self.labelled += sample.label is not None
            self.queued += sample.label is None
            yield sample
