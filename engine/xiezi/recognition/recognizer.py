"""The public face of the engine."""

import logging
import os
from collections.abc import Iterable, Iterator, Sequence
from copy import deepcopy
from dataclasses import replace
from itertools import groupby, islice, tee
from typing import TypeVar

import numpy as np
import torch
from PIL import Image

from xiezi.charsets import Charset
from xiezi.devices import CPU, describe, parse_device, why_absent
from xiezi.errors import XieziError
from xiezi.features.maps import Batch, batch_of, maps_of
from xiezi.ink import Ink, Sample, Strokes
from xiezi.ink.tidy import tidy
from xiezi.language.suggestions import suggest
from xiezi.model.choice import Given, ModelPaths, load_given, models_for
from xiezi.model.file import Model
from xiezi.pictures import Picture
from xiezi.pictures.cleaning import character_tile
from xiezi.pictures.tile import TILE
from xiezi.recognition.context import Weigher
from xiezi.recognition.ensemble import Ensemble, joint_card
from xiezi.recognition.scorer import Scorer
from xiezi.recognition.twins import group_of, shares
from xiezi.results import Candidate, Partner, Reading

Writing = Ink | Picture | np.ndarray
"""An array is a tile: a picture that has been cleaned already."""

_Item = TypeVar("_Item")
_log = logging.getLogger("xiezi")


class Recognizer:
    """Ranks the characters that some ink or a picture may be.

    It holds the model of one task, or an ensemble, and hands writing of the other kind to `for_task`.
    """

    def __init__(
        self,
        model: Model | Sequence[Model],
        device: str | torch.device | None = None,
        given: Given | None = None,
    ) -> None:
        models = [model] if isinstance(model, Model) else model
        self.card = models[0].card if len(models) == 1 else joint_card([model.card for model in models])
        if self.card.task == "line":
            raise XieziError("A line model reads lines, not single characters.")
        self.given = {task: found for task, found in (given or {}).items() if task != self.card.task}
        """The user's models for other tasks."""
        self._others: dict[str, Recognizer] = {}
        self._classes = len(self.card.charset)
        self.notice: str | None = None
        """Says why the CPU took over, if a GPU was absent or failed."""
        self._admitted: dict[Charset, np.ndarray] = {}
        self._weigher: Weigher | None = None
        self._device = parse_device(device)
        self._scorer = Scorer(models[0]) if len(models) == 1 else Ensemble(models, self.card.charset)
        self._on_gpu: Scorer | Ensemble | None = None
        if reason := why_absent(self._device):
            self._fall_back(reason)
        elif self._device != CPU:
            probe = Ink.of([[(0, 0), (1, 1)]]) if self.card.task == "ink" else np.eye(TILE, dtype=np.uint8)
            self.perceive([probe])  # Find out now whether it works.

    @classmethod
    def load(
        cls, path: ModelPaths = None, device: str | torch.device | None = None, task: str | None = None
    ) -> "Recognizer":
        """Load the shipped models, on the given device or the best one present.

        A model file replaces the shipped model of its own task, and several of one task are averaged.
        The recogniser holds the model for `task`: by default that of the first file, or else ink.
        """
        given = load_given(path)
        task = task or next((task for task in given if task != "line"), "ink")
        return cls(models_for(task, given), device, given)

    def for_task(self, task: str) -> "Recognizer":
        """The recogniser of `ink` or of an `image`. Its model loads when it is first asked for."""
        if task == self.card.task:
            return self
        if task not in self._others:
            self._others[task] = Recognizer(models_for(task, self.given), self._device, self.given)
            self._others[task]._others[self.card.task] = self
        return self._others[task]

    @property
    def device(self) -> str:
        """`cuda`, `mps` or `cpu`."""
        return self._device.type

    @property
    def torch_device(self) -> torch.device:
        return self._device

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
        return self.examine(Ink.of(strokes), top, charset, context=context).candidates

    def recognize_image(
        self,
        image: str | os.PathLike[str] | Image.Image | Picture,
        top: int = 10,
        charset: str | None = None,
        context: str | None = None,
    ) -> list[Candidate]:
        """`recognize` for a picture of one character: a path or a Pillow image. A blank one has none."""
        return self.examine(Picture.of(image), top, charset, context=context).candidates

    def suggest(self, context: str, top: int = 10, charset: str | None = None) -> list[str]:
        """The hanzi likeliest to follow some text, in the filter's script or else in the text's own."""
        _check_top(top)
        return suggest(context, top, charset)

    def recognize_many(
        self, writings: Iterable[Strokes | Writing], top: int = 10, charset: str | None = None
    ) -> Iterator[list[Candidate]]:
        """`recognize` for each ink or picture in turn, in batches."""
        for task, run in groupby(map(_prepared, writings), task_of):
            recognizer = self.for_task(task)
            for batch in recognizer.batches(run):
                for row in recognizer.probabilities(batch):
                    yield recognizer.rank(row, top, charset)

    def recognize_samples(
        self, samples: Iterable[Sample], top: int = 10, charset: str | None = None
    ) -> Iterator[tuple[Sample, list[Candidate]]]:
        """Each sample of a data file with its candidates. Pictures can be large, and are left out."""
        pairs, ahead = tee(map(_without_picture, samples))
        found = self.recognize_many((writing for _, writing in ahead), top, charset)
        return zip((sample for sample, _ in pairs), found, strict=True)

    def examine(
        self,
        writing: Strokes | Writing,
        top: int = 10,
        charset: str | None = None,
        maps: bool = False,
        context: str | None = None,
    ) -> Reading:
        """The candidates, with what a pad shows beside them."""
        writing = _prepared(writing)
        if task_of(writing) != self.card.task:
            return self.for_task(task_of(writing)).examine(writing, top, charset, maps, context)
        row = self.probabilities([writing])[0]
        if context is not None and context != "":
            row = self.weigher.in_context(row, context)
        candidates = self.rank(row, top, charset)
        if _is_blank(writing):
            return Reading()
        best = Candidate(self.card.charset[row.argmax()], float(row.max()))
        admits = Charset.named(charset).admits
        # The filter has settled any doubt between the first candidate and the twins that it removes.
        first = candidates[0].char if candidates else best.char
        ruled_out = [c for c in group_of(first) if not admits(c) and c in self.card.charset]
        settled = sum(row[self.card.charset.index(char)] for char in ruled_out)
        unsure = not candidates or bool(
            candidates[0].confidence + settled < self.card.calibration.unsure_below
        )
        hidden = None if admits(best.char) else best
        return Reading(candidates, unsure, hidden, self._maps(writing) if maps else {})

    def partners(self, char: str, top: int = 5) -> list[Partner]:
        """The characters most often confused with this one."""
        found = self.card.partners.get(char, [])
        if not found and char in self.card.charset:
            # By shape a lesser twin never comes first, so its partners are those of its group.
            twins = shares(group_of(char), self.card.charset)
            merged = dict(self.card.partners.get(next(iter(twins)), [])) | twins
            found = sorted((item for item in merged.items() if item[0] != char), key=lambda item: -item[1])
        return [Partner(*partner) for partner in found[:top]]

    def batches(self, items: Iterable[_Item]) -> Iterator[list[_Item]]:
        """Items in lists of the length that suits this device."""
        iterator = iter(items)
        while batch := list(islice(iterator, 32 if self._device == CPU else 512)):
            yield batch

    def probabilities(self, writings: Sequence[Writing]) -> np.ndarray:
        """A row for each writing of this task, a column for each of `card.charset`. Blanks get zeros."""
        return self.perceive(writings)[1]

    def perceive(self, writings: Sequence[Writing]) -> tuple[np.ndarray, np.ndarray]:
        """The network's embeddings, and its probabilities for the model's own classes."""
        prepared = [*map(_prepared, writings)]
        if any(task_of(writing) != self.card.task for writing in prepared):
            raise XieziError(
                f"This is a model for {'pen ink' if self.card.task == 'ink' else 'pictures'} alone."
            )
        sizes = (self._scorer.width, self._classes)
        embeddings, rows = (np.zeros((len(prepared), size), np.float32) for size in sizes)
        if written := [i for i, writing in enumerate(prepared) if not _is_blank(writing)]:
            embeddings[written], rows[written] = self._score(_batch([prepared[i] for i in written]))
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

    def _maps(self, writing: Ink | np.ndarray) -> dict[str, np.ndarray]:
        maps = maps_of(_batch([writing]), self.card.features)[0].contiguous().numpy()
        return dict(zip(self.card.features.channels, maps, strict=True))

    @torch.inference_mode()
    def _score(self, batch: Batch) -> tuple[np.ndarray, np.ndarray]:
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


def task_of(writing: Writing) -> str:
    return "ink" if isinstance(writing, Ink) else "image"


def _prepared(writing: Strokes | Writing) -> Ink | np.ndarray:
    """Checked ink, or a tile."""
    if isinstance(writing, Picture):
        return character_tile(writing)
    is_tile = isinstance(writing, np.ndarray) and writing.shape == (TILE, TILE) and writing.dtype == np.uint8
    return writing if isinstance(writing, np.ndarray) and is_tile else Ink.of(writing)


def _without_picture(sample: Sample) -> tuple[Sample, Ink | np.ndarray]:
    return sample if sample.picture is None else replace(sample, picture=None), _prepared(sample.writing)


def _is_blank(writing: Ink | np.ndarray) -> bool:
    return not (len(writing) if isinstance(writing, Ink) else writing.any())


def _batch(writings: Sequence[Ink | np.ndarray]) -> Batch:
    return batch_of([tidy(writing) if isinstance(writing, Ink) else writing for writing in writings])


def _check_top(top: int) -> None:
    if not isinstance(top, int | np.integer) or top < 1:
        raise XieziError(f"top must be a whole number from 1 up, not {top!r}.")
