"""Read a picture of a page, a line or a single character."""

import os
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import tee
from typing import TYPE_CHECKING

import numpy as np
from PIL import Image

from xiezi.charsets import Charset
from xiezi.decoding.search import CANDIDATES
from xiezi.decoding.weights import load_weights
from xiezi.errors import ModelError, XieziError
from xiezi.lines.merged.reader import MergedReader
from xiezi.lines.method import Method
from xiezi.lines.one_character import is_one_character
from xiezi.lines.page.ctc import CtcProposer
from xiezi.lines.page.line import is_stray, line_of, read_row
from xiezi.lines.page.orientation import lay_out
from xiezi.lines.page.segmenter import Segmenter
from xiezi.page.layout import Page, Row
from xiezi.page.survey import Sheet
from xiezi.pictures import Picture
from xiezi.ppocr.store import added_folder
from xiezi.results import Box, Line, LineCharacter

if TYPE_CHECKING:
    from xiezi.recognition.recognizer import Recognizer


class PictureReader:
    """Its models load when the first picture is read. Like its recogniser, it is for one thread at a time.

    By default it uses the line model that the recogniser was given, or else PP-OCR if that has been added,
    or else the shipped models combined.
    """

    def __init__(self, recognizer: "Recognizer", method: str | None = None) -> None:
        self._recognizer = recognizer
        usual = Method.PPOCR if added_folder() else Method.COMBINED
        try:
            self.method = Method(method or (Method.CRNN if "line" in recognizer.given else usual))
        except ValueError:
            raise XieziError(f"Unknown method {method!r}: choose from {', '.join(Method)}.") from None

    def read_page(
        self, picture: Picture | Image.Image | str | os.PathLike[str], charset: str | None = None
    ) -> list[Line]:
        """Each line of writing in reading order, with boxes in the picture's pixels. A blank has none."""
        return [*self.lines(Picture.of(picture), charset)]

    def lines(self, picture: Picture, charset: str | None = None) -> Iterator[Line]:
        """Yield each line as soon as it has been read."""
        allowed = Charset.named(charset)
        page = self.layout(picture)
        rows = page.rows
        lines: Iterable[Line] = self._read_rows(rows, allowed)
        if self.method is Method.PPOCR:
            lines = self.merged.lines(picture, page, allowed)
        # With no neighbours to give its size, 八 can pass for two characters, and 吕 for two rows.
        widest = 3.5 if len(rows) == 1 else 1.8
        if not rows:
            lines = [*lines] or self._read_alone(picture, rows, allowed)
        elif len(rows) <= 3 and all(row.ink.shape[1] < widest * row.height for row in rows):
            lines, ahead = tee(lines)
            if is_one_character(picture, self._recognizer, ahead, allowed):
                lines = self._read_alone(picture, rows, allowed) or lines
        yield from lines

    def layout(self, picture: Picture) -> Page:
        """Return the picture's ink, its way up and its rows."""
        model = next(iter(self._recognizer.given.get("page", ())), None)
        return lay_out(
            Sheet(picture, model), self._recognizer.for_task("image"), self.method is not Method.PPOCR
        )

    @cached_property
    def segmenter(self) -> Segmenter:
        return Segmenter(self._recognizer.for_task("image"))

    @cached_property
    def line_model(self) -> CtcProposer:
        return CtcProposer(self._recognizer.line_runner())

    @cached_property
    def combined(self) -> Segmenter:
        return Segmenter(self._recognizer.for_task("image"), self.line_model)

    def proposer(self, method: Method) -> Segmenter | CtcProposer:
        """Return what proposes the characters of a row for one of the shipped methods."""
        if method is Method.CRNN:
            return self.line_model
        return self.combined if method is Method.COMBINED else self.segmenter

    @cached_property
    def merged(self) -> MergedReader:
        if (folder := added_folder()) is None:
            raise ModelError("PP-OCR has not been added. `xiezi models download ppocr` fetches it.")
        return MergedReader(folder, self.segmenter)

    def _read_rows(self, rows: list[Row], charset: Charset) -> Iterator[Line]:
        text, opens = "", True
        for row in rows:
            # The line model knows only level lines.
            method = Method.SEGMENT if row.vertical else self.method
            outlines = self.proposer(method).spans(row, charset)
            choices = read_row([*outlines], load_weights(method), text)
            opens |= row.opens_paragraph
            if choices:
                line = line_of(choices, [row.box(outlines[one.span]) for one in choices], row.vertical, opens)
                if len(rows) > 3 and is_stray(line, row):
                    continue
                text, opens = text + line.text, False
                yield line

    def _read_alone(self, picture: Picture, rows: list[Row], charset: Charset) -> list[Line]:
        whole = [row.box(np.array([0, 0, *row.ink.shape[::-1]])) for row in rows]
        boxes = np.array(whole or [Box(0, 0, *picture.size)], float)
        box = Box(*boxes[:, :2].min(axis=0).tolist(), *boxes[:, 2:].max(axis=0).tolist())
        reading = self._recognizer.examine(picture, CANDIDATES, charset)
        character = LineCharacter(reading.candidates, (), box, reading.unsure)
        return [Line([character], opens_paragraph=True)] if reading.candidates else []
