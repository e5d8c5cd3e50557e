"""Choose among the pieces of a line, by how each looks to a recogniser, its size and place, and language."""

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from xiezi.charsets import Charset
from xiezi.lines.geometry import SMALL_MARKS, Cuts, Fit, kinds, usual_aspects
from xiezi.lines.search import Span, best_path, with_candidates
from xiezi.results import Candidate

if TYPE_CHECKING:
    from xiezi.recognition.recognizer import Recognizer

CANDIDATES = 10

_SHORTLIST = 20
_MARK_FLOOR = 0.01  # what a small mark's shape is worth at least, in a box that suits it
_PER_HANZI, _PER_SIGN = 5.5, 3.0  # offset the language model's cost, which favours few characters
_ANY_HAND, _ONE_HAND = 0.5, 0.2  # the spread of aspects around their usual values
_FEW = 3  # So few hanzi tell only half of a hand's build.
_DOUBT = 1.0  # A network that hesitates has often been shown half a character, or two.
_CROWDING = 1.0  # A sign or letter that touches its neighbours is more often part of a hanzi.


class Shortlist(NamedTuple):
    """What is worth keeping of a row of probabilities."""

    columns: np.ndarray
    shape: np.ndarray


class Piece(NamedTuple):
    """Some writing that may be one character."""

    cuts: Cuts
    shortlist: Shortlist
    fit: Fit


class Decoder:
    """Serves one list of characters: make another when `weigher` is no longer the recogniser's."""

    def __init__(self, recognizer: "Recognizer") -> None:
        self.weigher = recognizer.weigher
        self._recognizer = recognizer
        self._kinds = kinds(self.weigher.chars)
        self._aspects = usual_aspects(self.weigher.chars)
        self._is_mark = np.array([char in SMALL_MARKS for char in self.weigher.chars])

    def shortlist(self, row: np.ndarray, charset: Charset) -> Shortlist:
        known = self.weigher.columns
        chars = [candidate.char for candidate in self._recognizer.rank(row, _SHORTLIST, charset)]
        chars += [
            mark for mark in SMALL_MARKS if mark in known and mark not in chars and charset.admits(mark)
        ]
        columns = np.array([known[char] for char in chars], np.intp)
        return Shortlist(columns, row[columns].astype(np.float64) + 1e-12)

    def decode(self, pieces: Sequence[Piece], context: str) -> list[tuple[int, list[Candidate]]]:
        """The pieces that make up the line, by their places, with the candidates of each.

        Hands are slender or broad: a first search finds which this one is, and a second holds it to that.
        """
        start = self.weigher.language.state(context)
        spans = {self._span(piece, 0.0, _ANY_HAND): i for i, piece in enumerate(pieces)}
        steps = best_path([*spans], self.weigher, start)
        strays = np.array([pieces[spans[span]].fit.aspect - self._aspects[column] for span, column in steps])
        strays = strays[~np.isnan(strays)]
        build = float(np.median(strays)) * len(strays) / (len(strays) + _FEW) if len(strays) else 0.0
        spans = {self._span(piece, build, _ONE_HAND): i for i, piece in enumerate(pieces)}
        found = with_candidates(best_path([*spans], self.weigher, start), self.weigher, start, CANDIDATES)
        return [(spans[span], candidates) for span, candidates in found]

    def _span(self, piece: Piece, build: float, spread: float) -> Span:
        cuts, (columns, shape), fit = piece
        hanzi = ~np.isnan(self._aspects[columns])
        crowding = _CROWDING * (min(cuts.before, 0) + min(cuts.after, 0))
        suits = np.exp(
            fit.kinds[self._kinds[columns]]
            + np.where(hanzi, fit.proportions(self._aspects[columns] + build, spread), crowding)
        )
        weights = np.maximum(shape, self._is_mark[columns] * _MARK_FLOOR * suits) * suits
        suited = weights.sum() / min(shape.sum(), 1)
        best = np.argsort(-weights, kind="stable")[:CANDIDATES]
        credit = _PER_HANZI + _DOUBT * math.log(shape.max()) if hanzi[best[0]] else _PER_SIGN
        score = cuts.before + math.log(suited) + credit
        return Span(cuts.start, cuts.end, score, columns[best], weights[best] / suited)
