"""The public face of the engine."""

import logging
import os
from collections.abc import Iterable, Iterator, Sequence
from copy import deepcopy
from itertools import islice, tee
from pathlib import Path
from typing import TypeVar

import numpy as np
import torch

from xiezi.charsets import Charset
from xiezi.devices import CPU, describe, parse_device, why_absent
from xiezi.errors import XieziError
from xiezi.features.batch import InkBatch
from xiezi.features.render import render
from xiezi.ink import Ink, Sample, Strokes
from xiezi.ink.tidy import tidy
from xiezi.language.suggestions import suggest
from xiezi.model.file import Model
from xiezi.recognition.context import Weigher
from xiezi.recognition.scorer import Scorer
from xiezi.results import Candidate, Partner, Reading
from xiezi_resources import INK_MODEL

_Item = TypeVar("_Item")
_log = logging.getLogger("xiezi")


class Recognizer:
    """Ranks the characters that some ink may be."""

    def __init__(self, model: Model, device: str | torch.device | None = None) -> None:
        self.card = model.card
        self.notice: str | None = None
        """Says why the CPU took over, if a GPU was absent or failed."""
        self._admitted: dict[Charset, np.ndarray] = {}
        self._weigher: Weigher | None = None
        self._device = parse_device(device)
        self._scorer = Scorer(model)
        self._on_gpu: Scorer | None = None
        if reason := why_absent(self._device):
            self._fall_back(reason)
        elif self._device != CPU:
            self.perceive([Ink.of([[(0, 0), (1, 1)]])])  # Find out now whether it works.

    @classmethod
    def load(
        cls, path: str | os.PathLike[str] | None = None, device: str | torch.device | None = None
    ) -> "Recognizer":
        """Load a model file, or the shipped model, on the given device or the best one present."""
        return cls(Model.load(INK_MODEL if path is None else Path(path)), device)

    @property
    def device(self) -> str:
        """`cuda`, `mps` or `cpu`."""
        return self._device.type

    @property
    def device_name(self) -> str:
        return describe(self._device)

    @property
    def weigher(self) -> Weigher:
        """The language model, fitted to `card.charset`. It loads when first asked for."""
        if self._weigher is None or self._weigher.chars is not self.card.charset:
            self._weigher = Weigher(self.card.charset)
        return self._weigher

    def recognize(
        self, strokes: Strokes | Ink, top: int = 10, charset: str | None = None, context: str | None = None
    ) -> list[Candidate]:
        """The likeliest characters, best first. Empty ink has none.

        `context` is the text before the character. Without any, shape alone decides.
        """
        return self.examine(strokes, top, charset, context=context).candidates

    def suggest(self, context: str, top: int = 10, charset: str | None = None) -> list[str]:
        """The hanzi likeliest to follow some text, in the filter's script or else in the text's own."""
        _check_top(top)
        return suggest(context, top, charset)

    def recognize_many(
        self, inks: Iterable[Strokes | Ink], top: int = 10, charset: str | None = None
    ) -> Iterator[list[Candidate]]:
        """`recognize` for each ink in turn, in batches."""
        for batch in self.batches(map(Ink.of, inks)):
            for row in self.probabilities(batch):
                yield self.rank(row, top, charset)

    def recognize_samples(
        self, samples: Iterable[Sample], top: int = 10, charset: str | None = None
    ) -> Iterator[tuple[Sample, list[Candidate]]]:
        """Each sample of a data file with its candidates."""
        samples, ahead = tee(samples)
        return zip(samples, self.recognize_many((sample.ink for sample in ahead), top, charset), strict=True)

    def examine(
        self,
        strokes: Strokes | Ink,
        top: int = 10,
        charset: str | None = None,
        maps: bool = False,
        context: str | None = None,
    ) -> Reading:
        """The candidates, with what a pad shows beside them."""
        ink = Ink.of(strokes)
        row = self.probabilities([ink])[0]
        if context is not None and context != "":
            row = self.weigher.in_context(row, context)
        candidates = self.rank(row, top, charset)
        if not len(ink):
            return Reading()
        best = Candidate(self.card.charset[row.argmax()], float(row.max()))
        unsure = not candidates or candidates[0].confidence < self.card.calibration.unsure_below
        hidden = None if Charset.named(charset).admits(best.char) else best
        return Reading(candidates, unsure, hidden, self._maps(ink) if maps else {})

    def partners(self, char: str, top: int = 5) -> list[Partner]:
        """The characters most often confused with this one."""
        return [Partner(*partner) for partner in self.card.partners.get(char, [])[:top]]

    def batches(self, items: Iterable[_Item]) -> Iterator[list[_Item]]:
        """Items in lists of the length that suits this device."""
        iterator = iter(items)
        while batch := list(islice(iterator, 32 if self._device == CPU else 512)):
            yield batch

    def probabilities(self, inks: Sequence[Ink]) -> np.ndarray:
        """A row for each ink, a column for each character of `card.charset`. Empty ink gets zeros."""
        return self.perceive(inks)[1]

    def perceive(self, inks: Sequence[Ink]) -> tuple[np.ndarray, np.ndarray]:
        """The network's embeddings, and its probabilities for the model's own classes."""
        classes, width = self._scorer.classifier.shape
        embeddings, rows = (np.zeros((len(inks), size), np.float32) for size in (width, classes))
        if written := [i for i, ink in enumerate(inks) if len(ink)]:
            embeddings[written], rows[written] = self._score(InkBatch.of([tidy(inks[i]) for i in written]))
        return embeddings, rows

    def rank(self, row: np.ndarray, top: int = 10, charset: str | None = None) -> list[Candidate]:
        """The best candidates in one row of probabilities. A filter leaves confidences as they are."""
        _check_top(top)
        admitted = self._admitted_by(Charset.named(charset))
        if not row.any():
            return []
        values, places = torch.from_numpy(row[admitted]).topk(min(top, len(admitted)))
        chars = [self.card.charset[i] for i in admitted[places.numpy()]]
        return list(map(Candidate, chars, values.tolist()))

    def _admitted_by(self, charset: Charset) -> np.ndarray:
        if charset not in self._admitted:
            self._admitted[charset] = np.flatnonzero([charset.admits(char) for char in self.card.charset])
        return self._admitted[charset]

    def _maps(self, ink: Ink) -> dict[str, np.ndarray]:
        maps = render(InkBatch.of([tidy(ink)]), self.card.features)[0].contiguous().numpy()
        return dict(zip(self.card.features.channels, maps, strict=True))

    @torch.inference_mode()
    def _score(self, batch: InkBatch) -> tuple[np.ndarray, np.ndarray]:
        if self._device != CPU:
            try:
                self._on_gpu = self._on_gpu or deepcopy(self._scorer).to(self._device)
                embeddings, rows = (tensor.cpu().numpy() for tensor in self._on_gpu(batch))
                if np.isfinite(rows).all():
                    return embeddings, rows
                reason = "its results were not numbers"
            # A torch built without CUDA raises AssertionError.
            except (RuntimeError, AssertionError) as error:
                reason = str(error).strip().partition("\n")[0]
            self._fall_back(reason)
        embeddings, rows = self._scorer(batch)
        return embeddings.numpy(), rows.numpy()

    def _fall_back(self, reason: str) -> None:
        self.notice = f"Running on the CPU, because {self.device.upper()} failed: {reason.rstrip('.')}."
        self._device, self._on_gpu = CPU, None
        _log.warning(self.notice)


def _check_top(top: int) -> None:
    if not isinstance(top, int | np.integer) or top < 1:
        raise XieziError(f"top must be a whole number from 1 up, not {top!r}.")
