"""Segment, then recognise: every run of a row's fragments is shown to the model of single characters."""

from typing import TYPE_CHECKING

import numpy as np

from xiezi.charsets import Charset
from xiezi.lines.cutting import Fragments
from xiezi.lines.decoder import Decoder, Piece, Scoring
from xiezi.lines.expectations import Expectations
from xiezi.lines.layout import Row
from xiezi.lines.search import Span

if TYPE_CHECKING:
    from xiezi.recognition.recognizer import Recognizer

_SCORING = Scoring(7.7, 6.3, whole=3.0, doubt=2.4, sign_doubt=0.6, proportions=0.5, marks="，。、“”·1")


class Segmenter:
    def __init__(self, recognizer: "Recognizer") -> None:
        self.card = recognizer.card
        self.expectations = Expectations(self.card.charset)
        self._recognizer = recognizer
        self._decoder = Decoder(recognizer, _SCORING)

    def spans(self, row: Row, charset: Charset) -> dict[Span, np.ndarray]:
        """All that may be a character, each with its box in the row."""
        pieces, outlines = self.pieces(row, charset)
        return dict(zip(map(self._decoder.span, pieces), outlines, strict=True))

    def pieces(self, row: Row, charset: Charset) -> tuple[list[Piece], list[np.ndarray]]:
        fragments = Fragments.of(row)
        if not len(fragments.boxes):
            return [], []
        groups = fragments.groups()
        shortlists = [
            self._decoder.shortlist(probabilities, charset)
            for batch in self._recognizer.batches(map(fragments.tile, groups))
            for probabilities in self._recognizer.probabilities(batch)
        ]
        if not len(shortlists[0].columns):  # The filter admits none of this model's characters.
            return [], []
        outlines = [*map(fragments.outline, groups)]
        fits = row.band.fits(np.array(outlines, float))
        return [*map(Piece, (group.cuts for group in groups), shortlists, fits)], outlines
