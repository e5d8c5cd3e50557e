"""Keeps the candidates in step with the ink, and turns a choice into a committed character."""

import time
from typing import NamedTuple

from PySide6.QtCore import QTimer, Signal

from xiezi import Candidate
from xiezi_desktop.services.ink.sheet import Sheet, Stroke
from xiezi_desktop.services.recognition.selection import Selection
from xiezi_desktop.services.recognition.worker import ModelInfo, Request, Result, Worker
from xiezi_desktop.services.settings import Settings

LIVE_INTERVAL_MS = 120
PATIENCE_SECONDS = 2.0  # The longest that new ink is held up by a choice or key that waits for a result.
SQUARE_EDGE = 0.5


class Source(NamedTuple):
    """The ink that an entered character came from, and what it was read as."""

    strokes: tuple[Stroke, ...]
    candidates: list[Candidate]


class Recognition(Selection):
    """The latest result for a `Sheet`, and which of its candidates is selected.

    A character is committed only from a result that covers all the ink. A choice made while that result
    is on its way waits for it, and goes through if the same character is still in the same place.
    """

    corrected = Signal(
        object, str
    )  # After `committed`, if it was not the first candidate: ink and character.
    settled = Signal()  # A result has come, and any choice that waited for it is dealt with.
    refused = Signal(str)  # Why a choice committed nothing. The ink is still there.

    def __init__(self, sheet: Sheet, settings: Settings, worker: Worker) -> None:
        super().__init__()
        self.sheet = sheet
        self.model: ModelInfo | None = None
        self.result: Result | None = None
        self.error: str | None = None
        self.context = ""
        self.source: Source | None = None
        """That of the last character in the latest `committed`."""
        self._in_line = settings.choices.line_mode
        self._line_start: Stroke | None = None  # The first stroke of the latest line.
        self._settings = settings
        self.worker = worker
        self._asked: Request | None = None
        self._oldest_useful = 0  # Results for earlier revisions describe ink that has been taken away.
        self._strokes_seen = 0
        self._waiting_choice: tuple[int, int | None, str] | None = None
        self._live = QTimer(self, singleShot=True, interval=LIVE_INTERVAL_MS)
        self._live.timeout.connect(self._ask)
        sheet.beginning.connect(self.finish_choice)
        sheet.changed.connect(self._follow_ink)
        sheet.undone.connect(self._follow_undo)
        settings.changed.connect(self._follow_settings)
        worker.described.connect(self._take_model)
        worker.answered.connect(self._take_result)
        worker.switched.connect(self._follow_model)
        worker.failed.connect(self._take_error)

    @property
    def loading(self) -> bool:
        return self.model is None and self.error is None

    @property
    def fresh(self) -> bool:
        """Whether the pen is up and the result covers all the ink, under the current filter and context."""
        return (
            self.result is not None
            and not self.sheet.writing
            and self.result.request.revision == self.sheet.revision
            and self.result.request.charset == self._settings.choices.charset
            and self.result.request.context == self.context
        )

    @property
    def writing(self) -> bool:
        return self.sheet.writing

    def set_context(self, text: str) -> None:
        """Take note of the text before the caret."""
        if text != self.context:
            self.context = text
            self._ask()

    def choose_candidate(self, index: int) -> None:
        if index < len(self.candidates):
            self._choose(index, None, self.candidates[index].char)
        elif self.loading and not self.sheet.empty:
            self.refused.emit(self.tr("The model is still loading. Your ink is kept."))

    def choose_partner(self, index: int) -> None:
        if index < len(self.partners):
            self._choose(self.selected, index, self.partners[index].char)

    def choose_char(self, char: str, teach: bool = True) -> None:
        """Enter this character for the ink. A partner does not `teach`: it may be tapped just to compare."""
        if self.fresh:
            strokes, first = self.sheet.strokes, self.candidates[0].char
            self.enter(char, Source(strokes, self.candidates))
            if teach and char != first:
                self.corrected.emit(strokes, char)
        else:
            self.refused.emit(self.tr("The candidates have just changed. Please choose again."))

    def enter(self, text: str, source: Source | None = None) -> None:
        """Commit text and clear the ink, without learning from them."""
        self.sheet.clear()
        self.source = source
        self.committed.emit(text)

    def clear(self) -> None:
        self.sheet.clear()

    def await_result(self) -> None:
        """Block until the result covers all the ink, unless that takes too long."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        asked = None
        while asked is not self._asked and not (self.fresh or self.error or self.sheet.empty):
            asked = self._asked  # Its answer may lead to another request.
            self.worker.await_answer(max(0.0, deadline - time.monotonic()))

    def finish_choice(self) -> None:
        """Carry out a choice that is waiting, before the ink changes under it."""
        if self._waiting_choice:
            self.await_result()
        if self._waiting_choice:
            self._waiting_choice = None
            self.refused.emit(self.tr("The candidates have just changed. Please choose again."))

    def read_again(self) -> None:
        """Recognise the same ink again, after what was learnt has changed."""
        self._asked = None
        self._ask()

    def _choose(self, candidate: int, partner: int | None, char: str) -> None:
        if self.fresh:
            self.choose_char(char, teach=partner is None)
        elif self.sheet.writing:
            self.refused.emit(self.tr("Finish the stroke, then choose."))
        else:
            self._waiting_choice = (candidate, partner, char)

    def _settle_choice(self, candidate: int, partner: int | None, char: str) -> None:
        self.select(candidate)
        offered = [c.char for c in (self.candidates if partner is None else self.partners)]
        place = candidate if partner is None else partner
        if offered[place : place + 1] == [char]:
            self._choose(candidate, partner, char)
        else:
            self.refused.emit(self.tr("The candidates have just changed. Please choose again."))

    def _follow_ink(self) -> None:
        self._waiting_choice = None
        if self.sheet.writing:
            self.pen_moved.emit()
        strokes = len(self.sheet.strokes) + self.sheet.writing
        if strokes < self._strokes_seen:
            self._oldest_useful = self.sheet.revision
        self._strokes_seen = strokes
        if self._in_line and self.sheet.strokes:
            self._line_start = self.sheet.strokes[0]
        if self.sheet.empty:
            self._live.stop()
            self.result, self.selected = None, 0
            self.changed.emit()
        elif not self.sheet.writing:
            self._live.stop()
            self._ask()
        elif not self._live.isActive() and not self._in_line:  # A line is read stroke by stroke.
            self._live.start()

    def _holds_line(self) -> bool:
        """Whether the ink was written in line mode, and is too much for the square."""
        strokes = self.sheet.strokes
        return (
            bool(strokes)
            and strokes[0] is self._line_start
            and any(abs(point.x) > SQUARE_EDGE for stroke in strokes for point in stroke)
        )

    def _follow_undo(self) -> None:
        if self._holds_line():
            self._settings.change(line_mode=True)

    def _follow_settings(self) -> None:
        if self._in_line != self._settings.choices.line_mode:
            self._in_line = self._settings.choices.line_mode
            if self._in_line and self.sheet.strokes:
                self._line_start = self.sheet.strokes[0]
            elif self._holds_line():
                self.sheet.clear()
            self.result, self.selected, self._waiting_choice, self._asked = None, 0, None, None
            self.changed.emit()
        self._ask()

    def _ask(self) -> None:
        choices = self._settings.choices
        request = Request(
            self.sheet.revision,
            self.sheet.snapshot(),
            choices.charset,
            choices.show_maps,
            self.context,
            self._in_line,
        )
        if request.strokes and request != self._asked:
            self._asked = request
            self.worker.submit(request)

    def _take_model(self, model: ModelInfo) -> None:
        self.model = model
        self.changed.emit()

    def _follow_model(self) -> None:
        """Drop the result and recognise the ink again, after a change of model."""
        self.result = self.error = self._asked = self._waiting_choice = None
        self.selected = 0
        self.changed.emit()
        self._ask()

    def _take_result(self, result: Result) -> None:
        request = result.request
        if request.revision < self._oldest_useful or request.charset != self._settings.choices.charset:
            return
        if request.line != self._in_line:
            return
        before = self.candidates
        self.result, self.error = result, None
        if self.candidates != before:
            self.selected = 0
        self.changed.emit()
        if self.fresh and self._waiting_choice:
            choice, self._waiting_choice = self._waiting_choice, None
            self._settle_choice(*choice)
        self.settled.emit()

    def _take_error(self, message: str) -> None:
        self.error, self.result, self.selected, self._waiting_choice = message, None, 0, None
        self.changed.emit()
        self.settled.emit()
