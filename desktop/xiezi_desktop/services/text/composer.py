"""Turns choices, keys and pauses into text, for whichever pad is in use."""

from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal

from xiezi import Candidate
from xiezi.charsets import Charset
from xiezi_desktop.services.ink.sheet import Stroke
from xiezi_desktop.services.recognition.live import Recognition, Source
from xiezi_desktop.services.settings import Settings
from xiezi_desktop.services.text.destination import Destination
from xiezi_desktop.services.text.line import LineDraft

SUGGESTIONS = 9


@dataclass
class LastEntry:
    """The last character that was entered from ink, while the caret has stayed with it."""

    char: str
    source: Source
    alternatives: list[str]
    lead: str = ""  # The rest of its line.
    marks: str = ""  # Punctuation entered since.
    used: bool = False

    @property
    def text(self) -> str:
        return self.lead + self.char + self.marks

    def came_from(self, ink: tuple[Stroke, ...]) -> bool:
        return any(stroke is self.source.strokes[0] for stroke in ink)


class Composer(QObject):
    """Sends recognised ink and keys to a `Destination`, and keeps the last character replaceable.

    Only an explicit choice of another character counts as a correction, and so teaches.
    """

    changed = Signal()
    retracted = Signal(object)  # Ink whose character has proved to be a mistake.

    def __init__(self, recognition: Recognition, settings: Settings) -> None:
        super().__init__()
        self.recognition = recognition
        self.line = LineDraft(recognition)
        self.destination: Destination | None = None
        self._settings = settings
        self._sheet = recognition.sheet
        self._last: LastEntry | None = None
        self._withdrawn: LastEntry | None = None  # What Undo took out of the text, for Redo.
        self._waiting_keys: list[str] = []
        self._suggestions: list[str] = []
        self._suggested_for = "", Charset.ALL
        recognition.committed.connect(self._enter)
        recognition.settled.connect(self._press_waiting_keys)
        recognition.refused.connect(self._drop_waiting_keys)
        recognition.changed.connect(self.changed)
        self.line.changed.connect(self.changed)
        self._sheet.beginning.connect(self._finish_waiting)
        self._sheet.changed.connect(self._follow_ink)
        self._sheet.undone.connect(self._withdraw)
        self._sheet.redone.connect(self._restore)
        settings.changed.connect(self._follow_text)

    @property
    def in_line(self) -> bool:
        return self._settings.choices.line_mode

    @property
    def candidates(self) -> list[Candidate]:
        return self.line.candidates if self.in_line else self.recognition.candidates

    @property
    def selected_char(self) -> str | None:
        return self.line.chars[self.line.focus] if self.line.characters else self.recognition.selected_char

    @property
    def alternatives(self) -> list[str]:
        return self._last.alternatives if self._last else []

    @property
    def suggestions(self) -> list[str]:
        return self._suggestions if self._sheet.empty else []

    def send_to(self, destination: Destination) -> None:
        if self.destination:
            self.destination.moved.disconnect(self._forget_caret)
            self.destination.erasing.disconnect(self._retract)
        self.destination = destination
        destination.moved.connect(self._forget_caret)
        destination.erasing.connect(self._retract)
        self._withdrawn = None
        self._drop_waiting_keys()
        self._forget_caret()

    def choose(self, index: int) -> None:
        """Enter a candidate or, in a line, put it in the place of the character in focus."""
        if self.in_line:
            self.line.correct(index)
        else:
            self.recognition.choose_candidate(index)

    def press(self, key: str) -> None:
        """Enter the pending ink as it is shown, and then a space, line end or mark. "" is the ink alone."""
        state = self.recognition
        if self._sheet.empty:
            self._type(key)
        elif self._sheet.writing:
            state.refused.emit(self.tr("Finish the stroke first."))
        elif state.loading:
            state.refused.emit(self.tr("The model is still loading. Your ink is kept."))
        elif not state.fresh and not state.error:
            self._waiting_keys.append(key)
        elif self._enter_pending():
            self._type(key)
        else:
            state.refused.emit(self.tr("This ink has not been read. Clear it first."))

    def add(self, text: str) -> None:
        """Enter text that did not come from ink. Pending ink stays as it is, and nothing is learnt."""
        if self.destination:
            self.destination.insert(text)
            self._forget_caret()

    def backspace(self) -> None:
        self._finish_waiting()
        self._drop_waiting_keys()
        if not self._sheet.empty:
            self._sheet.clear()
        elif self.destination:
            self._retract()
            self.destination.delete_previous()
            self._forget_caret()

    def take_suggestion(self, char: str) -> None:
        if char in self.suggestions:
            self.recognition.enter(char)

    def replace_last(self, char: str) -> None:
        last = self._last
        if not last or not self.destination or char not in last.alternatives:
            return
        if not self.destination.replace(last.char + last.marks, char + last.marks):
            self._forget_caret()
            self.recognition.refused.emit(self.tr("Not replaced: the caret may have moved."))
            return
        last.alternatives[last.alternatives.index(char)], last.char = last.char, char
        self.retracted.emit(last.source.strokes)
        if char != last.source.candidates[0].char:
            self.recognition.corrected.emit(last.source.strokes, char)
        self._follow_text()

    def mark_copied(self) -> None:
        """Mark the last character as copied, so that deleting it no longer counts as a correction."""
        if self._last:
            self._last.used = True

    def _retract(self) -> None:
        if self._last and not self._last.marks and not self._last.used:
            self.retracted.emit(self._last.source.strokes)

    def _withdraw(self) -> None:
        """Take the last text out when Undo brings its ink back, or it would be entered twice."""
        last = self._last
        if last and self.destination and last.came_from(self._sheet.strokes):
            self._withdrawn = last if self.destination.replace(last.text, "") else None
            self._forget_caret()

    def _restore(self, cleared: tuple[Stroke, ...]) -> None:
        last = self._withdrawn
        if last and self.destination and self._sheet.empty and last.came_from(cleared):
            self._withdrawn = None
            self._last = last if self.destination.insert(last.text) else None
            self._follow_text()

    def _enter_pending(self) -> bool:
        state, line, char = self.recognition, self.line, self.selected_char
        if char is None:
            return False
        if not self.in_line:
            state.enter(char, Source(self._sheet.strokes, state.candidates))
            return True
        corrections = line.corrections
        state.enter("".join(line.chars), Source(line.inks[-1], line.characters[-1].candidates))
        for ink, meant in corrections:
            state.corrected.emit(ink, meant)
        return True

    def _enter(self, text: str) -> None:
        if self.destination:
            source = self.recognition.source
            typed = self.destination.insert(text)
            self._last = None
            if source and typed:
                others = [c.char for c in source.candidates if c.char != text[-1]]
                self._last = LastEntry(text[-1], source, others, lead=text[:-1])
            self._follow_text()

    def _type(self, key: str) -> None:
        if key and self.destination:
            self.destination.insert(key)
            if key.isspace():  # It may have sent the message, or set off the program's own correction.
                self._last = None
            elif self._last:
                self._last.marks += key
            self._follow_text()

    def _finish_waiting(self) -> None:
        """Carry out the choice and the keys that wait for a result, so that they act on the ink as it was."""
        self.recognition.finish_choice()
        if self._waiting_keys:
            self.recognition.await_result()

    def _press_waiting_keys(self) -> None:
        keys, self._waiting_keys = self._waiting_keys, []
        for key in keys:
            self.press(key)

    def _drop_waiting_keys(self) -> None:
        self._waiting_keys = []

    def _follow_ink(self) -> None:
        if self._withdrawn and not self._sheet.can_redo:
            self._withdrawn = None
        if self._waiting_keys and not self._sheet.empty:
            self.recognition.refused.emit(self.tr("The ink changed before it was read. Press the key again."))
        if self._sheet.writing and len(self._sheet.open_stroke) == 1:
            self.changed.emit()

    def _forget_caret(self) -> None:
        self._last = None
        self._follow_text()

    def _follow_text(self) -> None:
        choices = self._settings.choices
        # With no text yet, a sentence begins, and a common character is likelier than its rare look-alike.
        context = (self.destination.before() or "\n") if self.destination and choices.context else ""
        self.recognition.set_context(context)
        wanted = context, choices.charset
        if wanted != self._suggested_for:
            self._suggested_for, self._suggestions = wanted, []
            if context[-1:].strip():
                self.recognition.worker.fetch(
                    self, lambda: (wanted, _suggest(*wanted)), self._take_suggestions
                )
        self.changed.emit()

    def _take_suggestions(self, answer: tuple[tuple[str, Charset], list[str]]) -> None:
        if answer[0] == self._suggested_for:
            self._suggestions = answer[1]
            self.changed.emit()


def _suggest(context: str, charset: Charset) -> list[str]:
    from xiezi.language.suggestions import suggest

    return suggest(context, SUGGESTIONS, charset)
