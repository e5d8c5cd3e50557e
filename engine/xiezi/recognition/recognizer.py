"""The recogniser of single characters, from ink or pictures."""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby, islice, tee
from typing import TypeGuard, TypeVar

import numpy as np
from PIL import Image

from xiezi.charsets import Charset
from xiezi.decoding.look_alikes import shares, twins_of
from xiezi.decoding.ranking import largest
from xiezi.devices import thread_count
from xiezi.errors import XieziError
from xiezi.features.arrays import pad
from xiezi.features.maps import maps_of, padded
from xiezi.ink import Ink, Sample, Strokes
from xiezi.ink.tidy import tidy
from xiezi.language.suggestions import suggest
from xiezi.model.choice import Given, ModelPaths, load_given, models_for
from xiezi.model.stored import AnyModel
from xiezi.pictures import Picture
from xiezi.pictures.tile import TILE
from xiezi.recognition.context import ContextModel
from xiezi.recognition.cutout import best_tile
from xiezi.recognition.scorer import Scorer
from xiezi.results import Candidate, Partner, Reading
from xiezi.runtime import Runner

Writing = Ink | Picture | np.ndarray
"""An array is a tile: a picture that has been cleaned already."""

_Item = TypeVar("_Item")


class Recognizer:
    """Ranks the characters that some ink or a picture may be.

    It holds the model of one task, or an ensemble, and hands writing of the other kind to `for_task`.
    """

    def __init__(
        self,
        model: AnyModel | Sequence[AnyModel],
        device: object = None,
        given: Given | None = None,
        wait: bool = True,
    ) -> None:
        models = [one.stored() for one in (model if isinstance(model, Sequence) else [model])]
        if models[0].card.task == "line":
            raise XieziError("A line model reads lines, not single characters.")
        if models[0].card.task == "page":
            raise XieziError("A page model finds the ink on a page, and does not read single characters.")
        self._scorer, self._wait = Scorer(models, device, wait), wait
        self.card = self._scorer.card
        self.given = {task: found for task, found in (given or {}).items() if task != self.card.task}
        """The user's models for other tasks."""
        self._others: dict[str, Recognizer] = {}
        self._context_model: ContextModel | None = None

    @classmethod
    def load(
        cls, path: ModelPaths = None, device: object = None, task: str | None = None, wait: bool = True
    ) -> "Recognizer":
        """Load the shipped models, on the given device or the best one present.

        A model file replaces the shipped model of its own task, and several of one task are averaged.
        The recogniser holds the model for `task`: by default that of the first file, or else ink.
        Without `wait`, the CPU answers until the GPU is ready.
        """
        given = load_given(path)
        task = task or next((task for task in given if task not in ("line", "page")), "ink")
        return cls(models_for(task, given), device, given, wait)

    def for_task(self, task: str) -> "Recognizer":
        """The recogniser of `ink` or of an `image`. Its model loads when it is first asked for."""
        if task == self.card.task:
            return self
        if task not in self._others:
            self._others[task] = Recognizer(
                models_for(task, self.given), self._runner.target, self.given, self._wait
            )
            self._others[task]._others[self.card.task] = self
        return self._others[task]

    def line_runner(self) -> Runner:
        """Load the line model, on this recogniser's device."""
        model, *others = models_for("line", self.given)
        if others:
            raise XieziError("Line models cannot be averaged: give just one.")
        return Runner(model, self._runner.target, self._wait)

    @property
    def device(self) -> str:
        """`cuda`, `mps` or `cpu`."""
        return self._runner.device

    @property
    def device_name(self) -> str:
        return self._runner.device_name

    @property
    def notice(self) -> str | None:
        """Why the CPU took over, if a GPU was absent or failed."""
        return next((runner.notice for runner in self._scorer.runners if runner.notice), None)

    @property
    def reads_unfinished(self) -> bool:
        """Whether the model has a head for unfinished ink."""
        heads = (runner.card.network.get("unfinished") for runner in self._scorer.runners)
        return self.card.task == "ink" and all(heads)

    @property
    def _runner(self) -> Runner:
        return self._scorer.runners[-1]

    @property
    def context_model(self) -> ContextModel:
        """The score's view of `card.charset`. The language model loads when it is first given a text."""
        if self._context_model is None or self._context_model.chars is not self.card.charset:
            self._context_model = ContextModel(self.card.charset)
        return self._context_model

    def basis(self) -> object:
        """Return an object that stays the same for as long as the same writing gets the same answer."""
        return self._scorer

    def recognize(
        self,
        strokes: Strokes | Ink,
        top: int = 10,
        charset: str | None = None,
        context: str | None = None,
        unfinished: bool = False,
    ) -> list[Candidate]:
        """The likeliest characters, best first. Empty ink has none.

        `context` is the text before the character. Without any, shape alone decides.
        With `unfinished`, they are the characters that the strokes may be the beginning of.
        """
        recognizer = self.for_task("ink")
        return recognizer.rank(recognizer._row(Ink.of(strokes), context, unfinished), top, charset)

    def recognize_image(
        self,
        image: str | os.PathLike[str] | Image.Image | Picture,
        top: int = 10,
        charset: str | None = None,
        context: str | None = None,
    ) -> list[Candidate]:
        """`recognize` for a picture of one character: a path or a Pillow image. A blank one has none."""
        return self.examine(Picture.of(image), top, charset, context=context).candidates

    def tile(self, picture: Picture) -> np.ndarray:
        """The one character in a picture, cut free of its neighbours in the way that reads best."""
        scorer = self.for_task("image")._scorer
        return best_tile(picture, lambda tiles: scorer(tiles, False)[1])

    def suggest(
        self, context: str, top: int = 10, charset: str | None = None, words: bool = False
    ) -> list[str]:
        """The hanzi, or also `words`, likeliest to follow some text, in the filter's script or the text's."""
        _check_top(top)
        return suggest(context, top, charset, words)

    def recognize_many(
        self,
        writings: Iterable[Strokes | Writing],
        top: int = 10,
        charset: str | None = None,
        unfinished: bool = False,
    ) -> Iterator[list[Candidate]]:
        """`recognize` for each ink or picture in turn, in batches."""
        for task, run in groupby(map(self._prepared, writings), task_of):
            recognizer = self.for_task(task)
            for batch in recognizer.batches(run):
                for row in recognizer._rows(batch, unfinished):
                    yield recognizer.rank(row, top, charset)

    def recognize_samples(
        self, samples: Iterable[Sample], top: int = 10, charset: str | None = None, unfinished: bool = False
    ) -> Iterator[tuple[Sample, list[Candidate]]]:
        """Each sample of a data file with its candidates. Pictures can be large, and are left out."""
        pairs, ahead = tee(map(self._without_picture, samples))
        found = self.recognize_many((writing for _, writing in ahead), top, charset, unfinished)
        return zip((sample for sample, _ in pairs), found, strict=True)

    def examine(
        self,
        writing: Strokes | Writing,
        top: int = 10,
        charset: str | None = None,
        maps: bool = False,
        context: str | None = None,
        unfinished: bool = False,
    ) -> Reading:
        """The candidates, with what a pad shows beside them."""
        writing = self._prepared(writing)
        if task_of(writing) != self.card.task:
            return self.for_task(task_of(writing)).examine(writing, top, charset, maps, context, unfinished)
        row = self._row(writing, context, unfinished)
        candidates = self.rank(row, top, charset)
        if _is_blank(writing):
            return Reading()
        best = Candidate(self.card.charset[row.argmax()], float(row.max()))
        admits = Charset.named(charset).admits
        # The filter has settled any doubt between the first candidate and the twins that it removes.
        first = candidates[0].char if candidates else best.char
        ruled_out = [c for c in twins_of(first) if not admits(c) and c in self.card.charset]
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
            twins = shares(twins_of(char), self.card.charset)
            merged = dict(self.card.partners.get(next(iter(twins)), [])) | twins
            found = sorted((item for item in merged.items() if item[0] != char), key=lambda item: -item[1])
        return [Partner(*partner) for partner in found[:top]]

    def batches(self, items: Iterable[_Item]) -> Iterator[list[_Item]]:
        """Items in lists of the length that suits this device."""
        iterator = iter(items)
        while batch := list(islice(iterator, 16 * thread_count() if self.device == "cpu" else 512)):
            yield batch

    def probabilities(self, writings: Sequence[Writing]) -> np.ndarray:
        """A row for each writing of this task, a column for each of `card.charset`. Blanks get zeros."""
        return self.perceive(writings)[1]

    def perceive(
        self, writings: Sequence[Writing], unfinished: bool = False, raw: bool = False
    ) -> tuple[np.ndarray, np.ndarray]:
        """The embeddings, and the probabilities of the model's own classes: `raw`, or with twins dealt."""
        prepared = [*map(self._prepared, writings)]
        if any(task_of(writing) != self.card.task for writing in prepared):
            raise XieziError(
                f"This is a model for {'pen ink' if self.card.task == 'ink' else 'pictures'} alone."
            )
        if unfinished and self.card.task != "ink":
            raise XieziError("Only pen ink can be read as unfinished, not pictures.")
        if unfinished and not self.reads_unfinished:
            raise XieziError(f"The model {self.card.name} was not trained to read unfinished ink.")
        written = [i for i, writing in enumerate(prepared) if not _is_blank(writing)]
        found = self._scorer([_tidied(prepared[i]) for i in written], unfinished, raw) if written else None
        if found and len(written) == len(prepared):
            return found
        sizes = (self._scorer.width, len(self._scorer.card.charset))
        embeddings, rows = (np.zeros((len(prepared), size), np.float32) for size in sizes)
        if found:
            embeddings[written], rows[written] = found
        return embeddings, rows

    def rank(self, row: np.ndarray, top: int = 10, charset: str | None = None) -> list[Candidate]:
        """The best candidates in one row of probabilities. A filter leaves confidences as they are."""
        _check_top(top)
        if (allowed := Charset.named(charset)) is Charset.ALL:
            columns = largest(row, top)
        else:
            admitted = self.context_model.shapes.admitted(allowed)
            columns = admitted[largest(row[admitted], top)]
        confidences, chars = row[columns].tolist(), self.card.charset
        if not any(confidences) and not row.any():
            return []
        return list(map(Candidate, [chars[i] for i in columns.tolist()], confidences))

    def _prepared(self, writing: Strokes | Writing) -> Ink | np.ndarray:
        """Checked ink, or a tile."""
        if isinstance(writing, Picture):
            return self.tile(writing)
        return writing if _is_tile(writing) else Ink.of(writing)

    def _without_picture(self, sample: Sample) -> tuple[Sample, Ink | np.ndarray]:
        bare = sample if sample.picture is None else replace(sample, picture=None)
        return bare, self._prepared(sample.writing)

    def _row(self, writing: Writing, context: str | None, unfinished: bool) -> np.ndarray:
        row = self._rows([writing], unfinished)[0]
        if context is None or context == "":
            return row
        return self.context_model.in_context(row, context, unfinished)

    def _rows(self, writings: Sequence[Writing], unfinished: bool) -> np.ndarray:
        if not unfinished:
            return self.probabilities(writings)
        rows = self.perceive(writings, unfinished)[1]
        # Characters that a user has taught are known only whole.
        return pad(rows, 0, len(self.card.charset) - rows.shape[1])

    def _maps(self, writing: Ink | np.ndarray) -> dict[str, np.ndarray]:
        maps = maps_of(padded([_tidied(writing)]), self.card.features)[0]
        return dict(zip(self.card.features.channels, maps, strict=True))


def task_of(writing: Writing) -> str:
    return "ink" if isinstance(writing, Ink) else "image"


def _is_tile(writing: object) -> TypeGuard[np.ndarray]:
    return isinstance(writing, np.ndarray) and writing.shape == (TILE, TILE) and writing.dtype == np.uint8


def _is_blank(writing: Ink | np.ndarray) -> bool:
    return not (len(writing) if isinstance(writing, Ink) else writing.any())


def _tidied(writing: Ink | np.ndarray) -> Ink | np.ndarray:
    return tidy(writing) if isinstance(writing, Ink) else writing


def _check_top(top: int) -> None:
    if not isinstance(top, int | np.integer) or top < 1:
        raise XieziError(f"top must be a whole number from 1 up, not {top!r}.")
