"""Reads pictures, on a thread apart from the ink's: a long page does not hold up the pen."""

import threading
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import tee
from pathlib import Path
from typing import TYPE_CHECKING

from xiezi import XieziError
from xiezi.charsets import Charset
from xiezi.results import Line
from xiezi_desktop.services.memory import release_memory
from xiezi_desktop.services.recognition.worker import CANDIDATES, MORE, CandidateSet, candidate_set

if TYPE_CHECKING:
    import numpy as np

    from xiezi import Recognizer
    from xiezi.pictures import Picture

Chosen = Mapping[str, Path | None]


@dataclass(frozen=True)
class CharacterResult:
    offer: CandidateSet
    tile: "np.ndarray"


@dataclass(frozen=True)
class BadModel:
    task: str
    reason: str


@dataclass(frozen=True)
class Finished:
    pass


Step = CharacterResult | Line | BadModel | Finished | None
"""None only gives the caller a chance to stop."""


class PictureRecognition:
    """Its recogniser is a plain one, which neither follows the user's handwriting nor learns it."""

    def __init__(self, device: str | None) -> None:
        self._device = device
        self._turn = threading.Lock()  # A job that was overtaken runs on until its next step.
        self._loaded: tuple[Chosen, Recognizer] | None = None

    def read(
        self, picture: "Picture", as_page: bool | None, charset: Charset, chosen: Chosen
    ) -> Iterator[Step]:
        from xiezi.lines.one_character import is_one_character
        from xiezi.pictures.cleaning import character_tile

        with self._turn:
            yield None
            recognizer = self._recognizer(chosen)
            if isinstance(recognizer, BadModel):
                yield recognizer
                return
            yield None
            lines, ahead = tee(_lines(recognizer, picture, charset))
            if not as_page:
                tile = character_tile(picture)
                yield None
                if as_page is False or is_one_character(picture, recognizer, ahead):
                    reading = recognizer.examine(tile, CANDIDATES + MORE, charset)
                    yield CharacterResult(candidate_set(recognizer, reading), tile)
                    yield Finished()
                    return
            yield from lines
            release_memory()
            yield Finished()

    def _recognizer(self, chosen: Chosen) -> "Recognizer | BadModel":
        from xiezi import Recognizer
        from xiezi.model.choice import load_given, models_for

        if self._loaded is None or self._loaded[0] != chosen:
            given = {}
            for task, path in chosen.items():
                try:
                    given.update(load_given(path))
                except XieziError as error:
                    return BadModel(task, str(error))
            self._loaded = chosen, Recognizer(models_for("image", given), self._device, given)
        return self._loaded[1]


def _lines(recognizer: "Recognizer", picture: "Picture", charset: Charset) -> Iterator[Line]:
    from xiezi.lines.picture_reader import PictureReader

    yield from PictureReader(recognizer).lines(picture, charset)
