"""Whether a picture holds one character, or a line or a page."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

import numpy as np

from xiezi.results import Line, LineCharacter

if TYPE_CHECKING:
    from xiezi.recognition.recognizer import Recognizer

_SURE = 0.9
_WIDEST = 1.5  # width to height, of all but a few flat characters
_MOST_PIECES = 4  # that the line reader makes of one character


def is_one_character(recognizer: "Recognizer", tile: np.ndarray, lines: Iterable[Line]) -> bool:
    """`tile` is the whole picture's, and `lines` what the line reader finds in it.

    No more lines are taken than the answer needs, and for a plain case none.
    """
    whole = recognizer.examine(tile, top=1).candidates
    confidence = whole[0].confidence if whole else 0.0
    wide = bool(whole) and _extent(tile.any(axis=0)) > _WIDEST * _extent(tile.any(axis=1))
    if confidence > _SURE and not wide:
        return True
    pieces: list[LineCharacter] = []
    for line in lines:
        pieces += line.characters
        if len(pieces) > _MOST_PIECES:
            return False
    if len(pieces) < 2:
        return bool(whole)
    return not wide and confidence > np.prod([piece.candidates[0].confidence for piece in pieces]) / 2


def _extent(inked: np.ndarray) -> int:
    return int(np.ptp(np.flatnonzero(inked))) + 1
