"""The search's choices for a row, as a line with its unsure characters marked."""

from collections.abc import Sequence
from itertools import groupby

from xiezi.charsets import Charset
from xiezi.decoding.lattice import Choice, Span, spelled
from xiezi.decoding.score import is_prose
from xiezi.decoding.search import Search
from xiezi.decoding.weights import Weights
from xiezi.page.layout import Row
from xiezi.results import Box, Line, LineCharacter, Move

_UNSURE = 0.7
_ILLEGIBLE = 0.45  # In a line with a lower mean confidence, nothing is sure.
_SIMPLIFIED = 4  # A text is simplified if it has so many such forms for each traditional one.
_SHORTEST = 1.6  # character heights
_STRAY = -12.0  # nats for a traditional form in such a text


def read_row(spans: Sequence[Span], weights: Weights, before: str) -> list[Choice]:
    """Return the best reading after some text.

    A list of unrelated characters is read by their shapes. A simplified text gets no stray traditional forms.
    """
    search = Search(weights)
    choices = search.read(spans, before)
    if not (prose := is_prose(spelled(choices))):
        choices = search.read(spans, before, prose)
    found = spelled(choices)
    if all(map(Charset.SIMPLIFIED.admits, found)):
        return choices
    simplified, traditional = (
        sum(not other.admits(char) for char in before + found)
        for other in (Charset.TRADITIONAL, Charset.SIMPLIFIED)
    )
    if simplified < _SIMPLIFIED * traditional:
        return choices
    return Search({**weights, "traditional": _STRAY}).read(spans, before, prose)


def is_stray(line: Line, row: Row) -> bool:
    """Whether a line is likely a binder's ring or a blot: very short, with no sure letter or hanzi."""
    is_short = row.ink.shape[1] < _SHORTEST * row.height
    return is_short and all(one.unsure or not one.char.isalnum() for one in line.characters)


def line_of(choices: Sequence[Choice], boxes: Sequence[Box], vertical: bool, opens_paragraph: bool) -> Line:
    """Return the line. A number or a Latin word is only as sure as its weakest character."""
    firsts = [choice.candidates[0] for choice in choices]
    legible = sum(first.confidence for first in firsts) > _ILLEGIBLE * len(firsts)
    unsure: list[bool] = []
    for is_latin, group in groupby(firsts, lambda first: first.char.isascii()):
        doubts = [not legible or first.confidence < _UNSURE for first in group]
        unsure += [any(doubts)] * len(doubts) if is_latin else doubts
    move = Move.DOWN if vertical else Move.RIGHT
    characters = [
        LineCharacter(candidates, (), box, doubt, space, move)
        for (_, candidates, space), box, doubt in zip(choices, boxes, unsure, strict=True)
    ]
    return Line(characters, opens_paragraph=opens_paragraph)
