"""Reads pictures, on a thread apart from the ink's: a long page does not hold up the pen."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import tee
from typing import TYPE_CHECKING, NamedTuple

from xiezi.charsets import Charset
from xiezi.results import Line
from xiezi_desktop.services.memory import release_memory
from xiezi_desktop.services.recognition.answers import CANDIDATES, MORE, CandidateSet, candidate_set
from xiezi_desktop.services.recognition.loader import ModelFiles, load_recognizer
from xiezi_desktop.tabs.picture.framing import Framing, moved

if TYPE_CHECKING:
    import numpy as np

    from xiezi import Recognizer
    from xiezi.lines.picture_reader import PictureReader
    from xiezi.pictures import Picture


class Request(NamedTuple):
    """All that a reading depends on, apart from its picture."""

    charset: Charset
    files: ModelFiles
    ppocr: int | None
    """When PP-OCR was added, if it has been."""


@dataclass(frozen=True)
class CharacterResult:
    offer: CandidateSet
    tile: "np.ndarray"


@dataclass(frozen=True)
class LineResult:
    line: Line
    reach: float
    """How far through the page it lies, from 0 to 1."""


@dataclass(frozen=True)
class Finished:
    pass


Step = CharacterResult | LineResult | Finished | None
"""None only gives the caller a chance to stop."""


class PictureRecognition:
    """Reads a picture as one character or as lines, without what was learnt of the user's hand."""

    def __init__(self, device: str | None) -> None:
        self._device = device
        self._loaded: tuple[object, Recognizer, PictureReader] | None = None

    def release(self) -> None:
        """Free the models, which load again with the next reading."""
        self._loaded = None
        release_memory()

    def read(
        self, whole: "Picture", framing: Framing, as_page: bool | None, asked: Request
    ) -> Iterator[Step]:
        from xiezi.lines.one_character import is_one_character
        from xiezi.lines.picture_reader import PictureReader

        if self._loaded is None or self._loaded[0] != (asked.files, asked.ppocr):
            self._loaded = None  # The old models go before the new ones come.
            recognizer = load_recognizer("image", asked.files, self._device)
            self._loaded = (asked.files, asked.ppocr), recognizer, PictureReader(recognizer)
        _, recognizer, reader = self._loaded
        yield None
        picture = framing.apply(whole)
        lines, ahead = tee(reader.lines(picture, asked.charset))
        if not as_page:
            tile = recognizer.tile(picture)
            yield None
            if as_page is False or (tile.any() and is_one_character(picture, recognizer, ahead)):
                reading = recognizer.examine(tile, CANDIDATES + MORE, asked.charset)
                yield CharacterResult(candidate_set(recognizer, reading), tile)
                yield Finished()
                return
        to_whole = framing.transform(whole.size).inverted()[0]
        for line in lines:
            if line.characters:
                yield LineResult(moved(line, to_whole), _reach(line, *picture.size))
        release_memory()
        yield Finished()


def _reach(line: Line, width: int, height: int) -> float:
    first, last = line.characters[0].box, line.characters[-1].box
    across, down = last.left - first.left, last.top - first.top
    if abs(down) > abs(across):
        return 1 - first.left / width if down > 0 else first.right / width
    return first.bottom / height if across >= 0 else 1 - first.top / height
