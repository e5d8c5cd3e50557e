"""Whether a picture holds one character, or a line or a page."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

import numpy as np

from xiezi.results import Line, LineCharacter
from xiezi.templates import first_template

if TYPE_CHECKING:
    from xiezi.recognition.recognizer import Recognizer

_SURE = 0.9
_ROOMY, _WIDE = 1.25, 1.5  # times as wide as a character should be, for its height
_MOST_PIECES = 4  # that the line reader makes of one character


def is_one_character(recognizer: "Recognizer", tile: np.ndarray, lines: Iterable[Line]) -> bool:
    """`tile` is the whole picture's, and `lines` what the line reader finds in it.

    No more lines are taken than the answer needs, and for a plain case none.
    """
    whole = recognizer.examine(tile, top=1).candidates
    char, confidence = whole[0] if whole else ("", 0.0)
    rows, columns = tile.nonzero()
    width = (np.ptp(columns) + 1) / (np.ptp(rows) + 1) if whole else 1.0
    if confidence > _SURE and width < _ROOMY:  # Shrunk to a tile, a long line is a sure 一.
        return True
    pieces: list[LineCharacter] = []
    for line in lines:
        pieces += line.characters
        if len(pieces) > _MOST_PIECES:
            return False
    if len(pieces) < 2:
        return bool(whole)
    stretch = width / _usual_width(char)
    apart = np.prod([piece.candidates[0].confidence for piece in pieces])
    return bool(stretch < _WIDE and confidence > (apart / 2 if stretch < _ROOMY else apart))


def _usual_width(char: str) -> float:
    """To its height. That of a tall character counts as 1."""
    template = first_template(char)
    width, height = np.ptp(template.ink.points, axis=0) if template else (1, 1)
    return float(max(width / max(height, width / 20, 1e-9), 1))
