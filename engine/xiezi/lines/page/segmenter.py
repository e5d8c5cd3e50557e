"""Segment, then recognise: every run of a row's fragments is shown to the model of single characters."""

from typing import TYPE_CHECKING

import numpy as np

from xiezi.charsets import Charset
from xiezi.lines.decoding.decoder import Decoder, Piece, Scoring
from xiezi.lines.decoding.search import Span
from xiezi.lines.decoding.text_models import TextModels
from xiezi.lines.page.cutting import Fragments
from xiezi.lines.page.layout import Row

if TYPE_CHECKING:
    from xiezi.recognition.recognizer import Recognizer

# Tuned on pages and lines generated from validation writers.
_SCORING = Scoring(
    per_hanzi=7.3,
    per_sign=6.3,
    whole=2.4,
    full_widths=(0.65, 0.85, 2.2, 2.6),
    doubt=2.6,
    sign_doubt=1.5,
    proportions=0.0,
    marks="，。、“”·",
)
_BAR_IS_ONE = 0.9


class Segmenter:
    """Proposes characters by cutting a row, and scoring the pieces with the image model."""

    def __init__(self, recognizer: "Recognizer") -> None:
        self.card = recognizer.card
        self.text_models = TextModels(self.card.charset)
        self._recognizer = recognizer
        self._decoder = Decoder(recognizer, _SCORING)
        columns = self.text_models.prose.columns
        self._bars = [columns[char] for char in "1|丨！!" if char in columns and "1" in columns]

    def spans(self, row: Row, charset: Charset) -> dict[Span, np.ndarray]:
        """Return every piece that may be a character, each with its box in the row."""
        pieces, outlines = self.pieces(row, charset)
        return dict(zip(map(self._decoder.span, pieces), outlines, strict=True))

    def pieces(self, row: Row, charset: Charset) -> tuple[list[Piece], list[np.ndarray]]:
        fragments = Fragments.of(row)
        if not len(fragments.boxes):
            return [], []
        groups = fragments.groups()
        batches = self._recognizer.batches(map(fragments.tile, groups))
        rows = (probabilities for batch in batches for probabilities in self._recognizer.probabilities(batch))
        shortlists = []
        for group, probabilities in zip(groups, rows, strict=True):
            if len(group.strokes) == 1 and self._bars:  # With no dot under it, a bar is most often a 1.
                probabilities[self._bars[0]] += probabilities[self._bars[1:]].sum() * _BAR_IS_ONE
                probabilities[self._bars[1:]] *= 1 - _BAR_IS_ONE
            shortlists.append(self._decoder.shortlist(probabilities, charset))
        if not len(shortlists[0].columns):  # The filter admits none of this model's characters.
            return [], []
        outlines = [*map(fragments.outline, groups)]
        fits = row.band.fits(np.array(outlines, float))
        return [*map(Piece, (group.cuts for group in groups), shortlists, fits)], outlines
