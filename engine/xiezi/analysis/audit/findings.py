"""What an audit says about one sample."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

import numpy as np

from xiezi.ink import Sample
from xiezi.results import Candidate

WRITINGS = {"ink": "pen ink", "image": "pictures"}
"""What each task's samples are called."""


class Verdict(StrEnum):
    OK = "ok"
    MISLABELLED = "mislabelled"
    UNCLEAR = "unclear"
    UNKNOWN = "unknown"
    """The label is missing, or outside the model's character set."""


class Reason(StrEnum):
    JOINED_UP = "joined-up"
    FEW_POINTS = "too few points"
    SKEWED = "skewed"
    STROKES_MISSING = "strokes missing"
    BLANK = "blank"
    TOO_SMALL = "too small"
    FAINT = "faint"
    BLOTTED = "blotted"
    NO_LABEL = "no label"
    TEXT = "line or page"


class Subset(StrEnum):
    """Whether a sample measures a model fairly, as only held-out ones do."""

    HELD_OUT = "held_out"
    TRAINING = "training"
    TRAINING_WRITERS = "training_writers"
    MODEL_LABELLED = "model_labelled"
    DUPLICATES = "duplicates"


SUBSETS = {
    Subset.TRAINING: "samples in the model's training set",
    Subset.TRAINING_WRITERS: "samples that bear a training writer's name",
    Subset.MODEL_LABELLED: "model-labelled, unreviewed samples",
    Subset.DUPLICATES: "duplicates of earlier samples",
}


def percent(share: float, short: bool = False) -> str:
    """Format a share, rounded down so that it never reads 100%. Unless short, it is finer above 99%."""
    if share < 0.001:
        return "<0.1%"
    digits = 2 if share > 0.99 and not short else 1
    steps = 10 ** (digits + 2)
    return f"{min(steps - 1, int(share * steps)) / steps:.{digits}%}"


def shortened(label: str) -> str:
    """Cut a line's or a page's label to twelve characters on one line."""
    label = " ".join(label.splitlines())
    return label if len(label) <= 12 else f"{label[:11]}…"


@dataclass(frozen=True)
class Finding:
    sample: Sample
    candidates: list[Candidate]
    label_confidence: float
    """The probability of the sample's own label."""
    verdict: Verdict
    reason: Reason | None = None
    tile: np.ndarray | None = field(default=None, compare=False)
    """A picture of one character, as the model saw it."""
    subset: Subset = Subset.HELD_OUT

    @property
    def predicted(self) -> str | None:
        return self.candidates[0].char if self.candidates else None

    @property
    def confidence(self) -> float:
        return self.candidates[0].confidence if self.candidates else 0.0

    def record(self) -> dict[str, Any]:
        """Return the finding as a line of JSON or a row of a table."""
        sample = self.sample
        return {
            "source": sample.source,
            "index": sample.index,
            "writer": sample.writer,
            "label": sample.label,
            "predicted": self.predicted,
            "confidence": self.confidence,
            "label_confidence": None if self.verdict is Verdict.UNKNOWN else self.label_confidence,
            "verdict": self.verdict.value,
            "proposed": self.predicted if self.verdict is Verdict.MISLABELLED else None,
            "reason": self.reason.value if self.reason else None,
        }
