"""Read a picture of a page, a line or a single character."""

import os
from collections.abc import Iterator
from typing import TYPE_CHECKING

import numpy as np
from PIL import Image

from xiezi.charsets import Charset
from xiezi.errors import XieziError
from xiezi.lines.layout import Row, find_rows
from xiezi.lines.method import Method
from xiezi.lines.search import Span, best_reading
from xiezi.lines.segmenter import Segmenter
from xiezi.lines.sequencer import Sequencer
from xiezi.model.choice import models_for
from xiezi.pictures import Picture
from xiezi.pictures.cleaning import page_density
from xiezi.pictures.tile import tile_of
from xiezi.results import Candidate, Line, LineCharacter

if TYPE_CHECKING:
    from xiezi.recognition.recognizer import Recognizer

_SURELY_ONE = 0.8  # 吕 and 炎 can pass for two rows.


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
        for row in self._rows(density):
            outlines = self._proposer.spans(row, allowed)
            characters = [
                LineCharacter(
                    candidates,
                    (),
                    row.box(outlines[span], density.shape, picture.size),
                    candidates[0].confidence < self._proposer.card.calibration.unsure_below,
                )
                for span, candidates in self._reading([*outlines], text)
            ]
            if characters:
                line = Line(characters)
                text += line.text
                yield line

    @property
    def _proposer(self) -> Segmenter | Sequencer:
        if self._loaded is None and self.method is Method.SEGMENT:
            self._loaded = Segmenter(self._recognizer.for_task("image"))
        elif self._loaded is None:
            model, *others = models_for("line", self._recognizer.given)
            if others:
                raise XieziError("Line models cannot be averaged: give just one.")
            self._loaded = Sequencer(model, self._recognizer.torch_device)
        return self._loaded

    def _rows(self, density: np.ndarray) -> list[Row]:
        rows = find_rows(density)
        if 1 < len(rows) <= 3 and all(row.ink.shape[1] < 3 * row.band.height for row in rows):
            tile = tile_of(density)
            if self._recognizer.for_task("image").probabilities([tile]).max() > _SURELY_ONE:
                return find_rows(density, one_row=True)
        return rows

    def _reading(self, spans: list[Span], context: str) -> list[tuple[Span, list[Candidate]]]:
        """The line read as prose or, if even so it does not look like prose, as a jumble."""
        expectations = self._proposer.expectations
        found = best_reading(spans, expectations.prose, context)
        if expectations.favours_prose("".join(candidates[0].char for _, candidates in found), context):
            return found
        return best_reading(spans, expectations.jumble, context)
