"""What the shipped models make of a line, where PP-OCR has doubts or has seen nothing.

Places are in band heights from the band's start.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from xiezi.charsets import Charset
from xiezi.decoding.score import Score, span_features
from xiezi.decoding.weights import load_weights
from xiezi.lines.merged.slots import REACH, Slot
from xiezi.lines.page.segmenter import Segmenter
from xiezi.page.layout import STRUCK, Row
from xiezi.page.survey import INKED
from xiezi.ppocr.bands import Band
from xiezi.ppocr.peaks import narrow_sign
from xiezi.results import Box

_WIDEST = 0.95  # of a character's ink
_TRIED = 8  # runs of ink, for a doubtful character
_SHARED = 0.3  # Ink is a character's own if this much of its length lies within the character.


class Piece(NamedTuple):
    """Some ink that may be one character."""

    start: float
    end: float
    box: Box
    scores: dict[str, tuple[float, float]]
    """For each character, its whole score without the language, and the log probability of its shape."""
    space: float | None = None
    """The log odds, by the gap, that a space stands before it."""

    @property
    def middle(self) -> float:
        return (self.start + self.end) / 2

    @property
    def best(self) -> float:
        return max(self.scores.values())[0]


class Opinion(NamedTuple):
    pieces: list[Piece]
    places: np.ndarray
    inked: np.ndarray
    struck: np.ndarray
    """At each of `places`: how many pixels have ink, and how many have ink that is crossed out."""

    def has_ink(self, place: float) -> bool:
        return bool(self.inked[np.abs(self.places - place) <= REACH].any())

    def is_struck(self, place: float) -> bool:
        near = np.abs(self.places - place) <= REACH
        return bool(self.struck[near].sum() > STRUCK * self.inked[near].sum())


NO_OPINION = Opinion([], *np.zeros((3, 0)))


def opinion_of(
    row: Row, band: Band, slots: Sequence[Slot], segmenter: Segmenter, charset: Charset
) -> Opinion:
    xs = np.arange(len(row.middles))
    places = band.along(np.transpose(row.to_picture(xs + 0.5, row.middles))) / band.height

    def ends(outlines: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        return places[outlines[..., 0]], places[outlines[..., 2] - 1]

    outlines = segmenter.spans(row, charset, lambda outlines: _worth_a_look(*ends(outlines), slots))
    score, pieces = Score(load_weights("segment")), []
    # Of the spans with the same ink, the shortest passes over no scraps, and comes last.
    longest_first = sorted((span for span in outlines if span.chars), key=lambda span: span.start - span.end)
    for span in {outlines[span].tobytes(): span for span in longest_first}.values():
        both = zip(
            np.asarray(score.weigh(span_features(span))).tolist(),
            np.asarray(span.features["shape"]).tolist(),
            strict=True,
        )
        scores = dict(sorted(zip(map(narrow_sign, span.chars), both, strict=True), key=lambda pair: pair[1]))
        start, end = map(float, ends(outlines[span]))
        pieces.append(Piece(start, end, row.box(outlines[span]), scores, span.space))
    ink = row.ink > INKED
    return Opinion(pieces, places, ink.sum(axis=0), (ink & (row.struck > STRUCK)).sum(axis=0))


def shares_ink(starts: np.ndarray, ends: np.ndarray, start: float, end: float) -> np.ndarray:
    """Return which stretches of a line share much of their length, or of this one's, with this one."""
    shared = np.minimum(ends, end) - np.maximum(starts, start)
    return np.asarray(shared > _SHARED * np.minimum(ends - starts, end - start))


def _worth_a_look(starts: np.ndarray, ends: np.ndarray, slots: Sequence[Slot]) -> np.ndarray:
    """Keep the run of ink that best fits each character, more where it is in doubt, and the rest."""
    seen = [slot for slot in slots if slot.presence > 0.5]
    lengths, sure = ends - starts, np.array([slot.sure for slot in seen], bool)
    offsets = np.abs((starts + ends)[:, None] / 2 - [slot.place for slot in seen])
    held = offsets < lengths[:, None] / 2
    rest, chosen = np.ones(len(starts), bool), np.zeros(len(starts), bool)
    for i in range(len(seen)):
        # Two doubtful characters may be the halves of one.
        others = held & (sure | sure[i]) & (np.arange(len(seen)) != i)
        own = np.flatnonzero(
            (offsets.argmin(axis=1) == i) & ~others.any(axis=1) & (offsets[:, i] < 2 * REACH)
        )
        fits = np.minimum(lengths, 2 * _WIDEST - lengths) - offsets[:, i]
        best = own[np.argsort(-fits[own])[: 1 if sure[i] else _TRIED]]
        chosen[best] = True
        if len(best):
            rest &= ~shares_ink(starts, ends, starts[best[0]], ends[best[0]])
    return chosen | rest
