"""Take each sample to the model of its own task, with few pictures in memory at a time."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from xiezi.analysis.evaluation.text_samples import is_text
from xiezi.data.sources import Source
from xiezi.errors import DataError
from xiezi.ink import Sample

if TYPE_CHECKING:
    from xiezi.model.card import ModelCard
    from xiezi.recognition.recognizer import Recognizer

_BATCH_BYTES = 2**22  # A batch ends with the picture that takes it past this.


def tasks_in(sources: Sequence[Source]) -> list[str]:
    """Return the tasks of the samples, in order. A damaged zip, which may have held anything, adds none."""
    tasks = list(dict.fromkeys(source.task for source in sources))
    if len(tasks) < 2:
        return tasks
    return [task for task in tasks if any(_opens(s) for s in sources if s.task == task)] or tasks[:1]


def _opens(source: Source) -> bool:
    with suppress(DataError):
        return any(source.samples())
    return False


class Scored(NamedTuple):
    sample: Sample
    row: np.ndarray | None
    """The probabilities. A sample that was not read, as a line or a page never is, has none."""
    tile: np.ndarray | None = None
    """A picture of one character, as the model saw it."""


class BatchScorer:
    """Runs samples through the model of their task, a batch at a time."""

    def __init__(self, recognizer: "Recognizer") -> None:
        self.recognizer = recognizer
        self.cards: dict[str, ModelCard] = {}
        """Of the models that samples have gone to, by task."""
        self.texts = 0
        """How many samples were lines or pages."""

    def score(
        self, samples: Iterable[Sample], wanted: Callable[[Sample], bool] = lambda sample: True
    ) -> Iterator[Scored]:
        """Yield every sample in order, with its probabilities. Those that are not `wanted` pass unread."""
        for _, run in groupby(samples, lambda sample: sample.task):
            while batch := next(self.recognizer.batches(_few_pictures(run)), None):
                found = self._score({i: sample for i, sample in enumerate(batch) if wanted(sample)})
                yield from (found.get(i) or Scored(sample, None) for i, sample in enumerate(batch))

    def notices(self) -> list[str]:
        if not self.texts:
            return []
        return [f"Samples passed over for being lines or pages, not single characters: {self.texts:,}."]

    def _score(self, batch: dict[int, Sample]) -> dict[int, Scored]:
        single = {i: sample for i, sample in batch.items() if not is_text(sample)}
        self.texts += len(batch) - len(single)
        if not single:
            return {}
        task = next(iter(single.values())).task
        recognizer = self.recognizer.for_task(task)
        self.cards[task] = recognizer.card
        tiles = {i: recognizer.tile(sample.picture) for i, sample in single.items() if sample.picture}
        rows = recognizer.probabilities([tiles.get(i, sample.ink) for i, sample in single.items()])
        return {i: Scored(single[i], row, tiles.get(i)) for i, row in zip(single, rows, strict=True)}


def _few_pictures(samples: Iterator[Sample]) -> Iterator[Sample]:
    held = 0
    for sample in samples:
        yield sample
        held += sample.picture.pixels.nbytes if sample.picture else 0
        if held > _BATCH_BYTES:
            return
