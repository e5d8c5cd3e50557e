"""Enters the ink by itself once the writer pauses."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimer

from xiezi_desktop.services.settings import Settings
from xiezi_desktop.services.text.composer import Composer


class AutoCommit(QObject):
    """Enters ink that is sure, after a pause.

    Only the end of a stroke, or a correction, starts the pause: ink that Undo brings back stays.
    """

    def __init__(self, composer: Composer, settings: Settings, wanted: Callable[[], bool]) -> None:
        super().__init__()
        self._composer = composer
        self._recognition = composer.recognition
        self._settings = settings
        self._wanted = wanted
        self._was_writing = False
        self.due = False
        """The pause is over, and the ink is entered as soon as its result allows."""
        self._pause = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._pause.timeout.connect(self._end_pause)
        self._recognition.sheet.changed.connect(self._follow_ink)
        self._recognition.settled.connect(self._try)
        composer.line.corrected.connect(self._begin_pause)
        settings.changed.connect(self.cancel)

    @property
    def pausing(self) -> bool:
        return self._pause.isActive()

    def cancel(self) -> None:
        self._pause.stop()
        self.due = False

    def _follow_ink(self) -> None:
        sheet = self._recognition.sheet
        self.cancel()
        if self._was_writing and not sheet.writing and not sheet.empty:
            self._begin_pause()
        self._was_writing = sheet.writing

    def _begin_pause(self) -> None:
        self.cancel()
        if self._settings.choices.pause_ms > 0:
            self._pause.start(self._settings.choices.pause_ms)

    def _end_pause(self) -> None:
        self.due = True
        self._try()

    def _try(self) -> None:
        if self.due and self._recognition.fresh:
            self.due = False  # One verdict for each pause: a later change of context enters nothing.
            if self._sure() and self._wanted():
                self._composer.press("")

    def _sure(self) -> bool:
        state, line = self._recognition, self._composer.line
        if self._composer.in_line:
            return bool(line.characters) and not any(line.doubts) and not line.inspecting
        assert state.result
        return not (state.result.reading.unsure or state.result.reading.hidden or state.selected)
