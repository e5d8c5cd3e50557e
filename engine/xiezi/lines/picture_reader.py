"""Read a picture of a page, a line or a single character."""

import os
from collections.abc import Iterator
from typing import TYPE_CHECKING

import numpy as np
from PIL import Image

from xiezi.charsets import Charset
from xiezi.errors import PageError, XieziError
from xiezi.lines.geometry import aspects, bounds, usual_aspects
from xiezi.lines.layout import Row, find_rows
from xiezi.lines.method import Method
from xiezi.lines.search import CANDIDATES, Span, best_reading
from xiezi.lines.segmenter import Segmenter
from xiezi.lines.sequencer import Sequencer
from xiezi.pictures import Picture
from xiezi.pictures.cleaning import page_density
from xiezi.pictures.tile import tile_of
from xiezi.results import Box, Candidate, Line, LineCharacter

if TYPE_CHECKING:
    from xiezi.recognition.recognizer import Recognizer

_SURELY_ONE = 0.8  # the confidence of the first two candidates, which may be twins
_MOST_STRETCH = 0.55  # of a lone character's aspect, beyond the usual one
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
        self._loaded: Segmenter | Sequencer | None = None

    def read_page(
        self, picture: Picture | Image.Image | str | os.PathLike[str], charset: str | None = None
    ) -> list[Line]:
        """Each line of writing, from the top, with boxes in the picture's pixels. A blank has none."""
        return [*self.lines(Picture.of(picture), charset)]

    def lines(self, picture: Picture, charset: str | None = None) -> Iterator[Line]:
        """The same, each as soon as it has been read."""
        allowed, density, text = Charset.named(charset), page_density(picture), ""
        rows = find_rows(density, picture.size)
        if lone := self._lone_character(rows, density, allowed):
            yield Line([lone])
            return
        probed = self._probed(rows, allowed)
        for number, row in enumerate(rows):
            outlines = probed.get(number) or self._proposer.spans(row, allowed)
            found = self._reading([*outlines], text)
            line = Line([self._character(candidates, row.box(outlines[span])) for span, candidates in found])
            text += line.text
            if found:
                yield line

    @property
    def _proposer(self) -> Segmenter | Sequencer:
        if self._loaded is None and self.method is Method.SEGMENT:
            self._loaded = Segmenter(self._recognizer.for_task("image"))
        elif self._loaded is None:
            self._loaded = Sequencer(self._recognizer.line_runner())
        return self._loaded

    def _character(self, candidates: list[Candidate], box: Box) -> LineCharacter:
        unsure = candidates[0].confidence < self._proposer.card.calibration.unsure_below
        return LineCharacter(candidates, (), box, unsure)

    def _lone_character(self, rows: list[Row], density: np.ndarray, charset: Charset) -> LineCharacter | None:
        """With no neighbours to give its size, 八 can pass for two characters, and 吕 for two rows."""
        small = 0 < len(rows) <= 3 and all(row.ink.shape[1] < 3.5 * row.band.height for row in rows)
        if not small or self.method is not Method.SEGMENT:
            return None
        box = bounds(np.array([row.box(np.array([0, 0, *row.ink.shape[::-1]])) for row in rows]))
        candidates = self._recognizer.examine(tile_of(density), CANDIDATES, charset).candidates
        if sum(candidate.confidence for candidate in candidates[:2]) < _SURELY_ONE:
            return None
        sides, usual = box[2:] - box[:2], np.nan_to_num(usual_aspects(candidates[0].char)[0], nan=-0.4)
        fits = -2 * _MOST_STRETCH < aspects(sides / sides.max()) - usual < _MOST_STRETCH
        return self._character(candidates, Box(*box.tolist())) if fits else None

    def _probed(self, rows: list[Row], charset: Charset) -> dict[int, dict[Span, np.ndarray]]:
        """The spans of some long rows of a large page. If none is legible, the rest is not worth reading."""
        probed: dict[int, dict[Span, np.ndarray]] = {}
        if len(rows) < _MANY_ROWS or charset is not Charset.ALL:
            return probed
        for number in sorted(range(len(rows)), key=lambda i: -rows[i].ink.shape[1])[:_PROBES]:
            probed[number] = self._proposer.spans(rows[number], charset)
            found = best_reading([*probed[number]], self._proposer.expectations.jumble, "")
            if sum(candidates[0].confidence for _, candidates in found) > _LEGIBLE * len(found):
                return probed
        raise PageError("No legible lines of writing were found. If it is a page, turn it upright.")

    def _reading(self, spans: list[Span], context: str) -> list[tuple[Span, list[Candidate]]]:
        """The line read as prose or, if even so it does not look like prose, as a jumble."""
        expectations = self._proposer.expectations
        found = best_reading(spans, expectations.prose, context)
        if expectations.favours_prose("".join(candidates[0].char for _, candidates in found), context):
            return found
        return best_reading(spans, expectations.jumble, context)
