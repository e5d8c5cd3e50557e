"""Read a picture of a page, a line or a single character."""

import os
from collections.abc import Iterable, Iterator
from itertools import tee
from typing import TYPE_CHECKING

import numpy as np
from PIL import Image

from xiezi.charsets import Charset
from xiezi.errors import PageError, XieziError
from xiezi.lines.decoding.geometry import bounds
from xiezi.lines.decoding.search import CANDIDATES, Span, best_reading
from xiezi.lines.method import Method
from xiezi.lines.one_character import is_one_character
from xiezi.lines.page.ctc import CtcProposer
from xiezi.lines.page.layout import Row, find_rows
from xiezi.lines.page.segmenter import Segmenter
from xiezi.pictures import Picture
from xiezi.pictures.cleaning import page_density
from xiezi.results import Box, Candidate, Line, LineCharacter

if TYPE_CHECKING:
    from xiezi.recognition.recognizer import Recognizer

_MANY_ROWS, _PROBES = 6, 3
_LEGIBLE = 0.45  # a row's mean confidence


class PictureReader:
    """Its models load when the first picture is read. Like its recogniser, it is for one thread at a time.

    By default it segments, unless the recogniser was given a line model.
    """

    def __init__(self, recognizer: "Recognizer", method: str | None = None) -> None:
        self._recognizer = recognizer
        try:
            self.method = Method(method or (Method.CRNN if "line" in recognizer.given else Method.SEGMENT))
        except ValueError:
            raise XieziError(f"Unknown method {method!r}: choose from {', '.join(Method)}.") from None
        self._loaded: Segmenter | CtcProposer | None = None

    def read_page(
        self, picture: Picture | Image.Image | str | os.PathLike[str], charset: str | None = None
    ) -> list[Line]:
        """Each line of writing, from the top, with boxes in the picture's pixels. A blank has none."""
        return [*self.lines(Picture.of(picture), charset)]

    def lines(self, picture: Picture, charset: str | None = None) -> Iterator[Line]:
        """Yield each line as soon as it has been read."""
        allowed = Charset.named(charset)
        rows = find_rows(page_density(picture), picture.size)
        lines: Iterable[Line] = self._read_rows(rows, allowed)
        # With no neighbours to give its size, 八 can pass for two characters, and 吕 for two rows.
        small = 0 < len(rows) <= 3 and all(row.ink.shape[1] < 3.5 * row.band.height for row in rows)
        if small and self.method is Method.SEGMENT:
            lines, ahead = tee(lines)
            if is_one_character(picture, self._recognizer, ahead, allowed):
                box = bounds(np.array([row.box(np.array([0, 0, *row.ink.shape[::-1]])) for row in rows]))
                candidates = self._recognizer.examine(picture, CANDIDATES, allowed).candidates
                lines = [Line([self._character(candidates, Box(*box.tolist()))])]
        yield from lines

    def _read_rows(self, rows: list[Row], charset: Charset) -> Iterator[Line]:
        probed, text = self._probed(rows, charset), ""
        for number, row in enumerate(rows):
            outlines = probed.get(number) or self._proposer.spans(row, charset)
            found = self._reading([*outlines], text)
            line = Line([self._character(candidates, row.box(outlines[span])) for span, candidates in found])
            text += line.text
            if found:
                yield line

    @property
    def _proposer(self) -> Segmenter | CtcProposer:
        if self._loaded is None and self.method is Method.SEGMENT:
            self._loaded = Segmenter(self._recognizer.for_task("image"))
        elif self._loaded is None:
            self._loaded = CtcProposer(self._recognizer.line_runner())
        return self._loaded

    def _character(self, candidates: list[Candidate], box: Box) -> LineCharacter:
        unsure = candidates[0].confidence < self._proposer.card.calibration.unsure_below
        return LineCharacter(candidates, (), box, unsure)

    def _probed(self, rows: list[Row], charset: Charset) -> dict[int, dict[Span, np.ndarray]]:
        """Return the spans of a large page's longest rows, and refuse the page if none is legible."""
        probed: dict[int, dict[Span, np.ndarray]] = {}
        if len(rows) < _MANY_ROWS or charset is not Charset.ALL:
            return probed
        for number in sorted(range(len(rows)), key=lambda i: -rows[i].ink.shape[1])[:_PROBES]:
            probed[number] = self._proposer.spans(rows[number], charset)
            found = best_reading([*probed[number]], self._proposer.text_models.unigram, "")
            if sum(candidates[0].confidence for _, candidates in found) > _LEGIBLE * len(found):
                return probed
        raise PageError("No legible lines of writing were found. If it is a page, turn it upright.")

    def _reading(self, spans: list[Span], context: str) -> list[tuple[Span, list[Candidate]]]:
        """Read a line as prose or, if even so it does not look like prose, as unrelated characters."""
        text_models = self._proposer.text_models
        found = best_reading(spans, text_models.prose, context)
        if text_models.favours_prose("".join(candidates[0].char for _, candidates in found), context):
            return found
        return best_reading(spans, text_models.unigram, context)
