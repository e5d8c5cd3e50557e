"""Reads pictures, on a thread apart from the ink's: a long page does not hold up the pen."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import tee
from typing import TYPE_CHECKING

from xiezi.charsets import Charset
from xiezi.results import Line
from xiezi_desktop.services.memory import release_memory
from xiezi_desktop.services.recognition.loader import ModelFiles, load_recognizer
from xiezi_desktop.services.recognition.worker import CANDIDATES, MORE, CandidateSet, candidate_set

if TYPE_CHECKING:
    import numpy as np

    from xiezi import Recognizer
    from xiezi.pictures import Picture


@dataclass(frozen=True)
class CharacterResult:
    offer: CandidateSet
    tile: "np.ndarray"


@dataclass(frozen=True)
class Finished:
    pass


Step = CharacterResult | Line | Finished | None
"""None only gives the caller a chance to stop."""


class PictureRecognition:
    """Reads a picture as one character or as lines, without what was learnt of the user's hand."""

    def __init__(self, device: str | None) -> None:
        self._device = device
        self._loaded: tuple[ModelFiles, Recognizer] | None = None

    def release(self) -> None:
        """Free the models, which load again with the next reading."""
        self._loaded = None
        release_memory()

    def read(
        self, picture: "Picture", as_page: bool | None, charset: Charset, chosen: ModelFiles
    ) -> Iterator[Step]:
        from xiezi.lines.one_character import is_one_character
        from xiezi.pictures.cleaning import character_tile

        if self._loaded is None or self._loaded[0] != chosen:
            self._loaded = None  # The old models go before the new ones come.
            self._loaded = chosen, load_recognizer("image", chosen, self._device)
        recognizer = self._loaded[1]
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


def _lines(recognizer: "Recognizer", picture: "Picture", charset: Charset) -> Iterator[Line]:
    from xiezi.lines.picture_reader import PictureReader

    yield from PictureReader(recognizer).lines(picture, charset)
