"""Learns from the user's corrections, and takes mistaken ones back."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from xiezi_desktop.services.ink.sheet import HISTORY, Stroke
from xiezi_desktop.services.recognition.live import Recognition
from xiezi_desktop.services.recognition.worker import Worker
from xiezi_desktop.services.settings import Settings

if TYPE_CHECKING:
    from xiezi.personal import PersonalStore


@dataclass(eq=False)
class Correction:
    strokes: tuple[Stroke, ...]
    char: str
    sample_id: str = ""  # Its id in the store, which only the worker's thread uses.


class Learning(QObject):
    """Adds and deletes samples of the user's hand. Changes run in the worker, before any later ink."""

    changed = Signal()  # The store has.
    notified = Signal(str)  # What was learnt or taken back.

    def __init__(
        self, recognition: Recognition, settings: Settings, worker: Worker, whole: Callable[[], bool]
    ) -> None:
        """`whole` says whether ink is meant as a character just now, and not as a part of one."""
        super().__init__()
        self._whole = whole
        self._recognition = recognition
        self._settings = settings
        self._worker = worker
        self._undoable: deque[Correction] = deque(maxlen=HISTORY // 2)
        worker.learning = settings.choices.learn
        recognition.corrected.connect(self._learn)
        recognition.sheet.undone.connect(self._follow_undo)
        settings.changed.connect(self._follow_switch)

    def teach(self, strokes: tuple[Stroke, ...], char: str, then: Callable[[], object]) -> None:
        self._change(lambda store: store.add(strokes, char), then)

    def forget(self, ids: Sequence[str]) -> None:
        self._change(lambda store: store.delete(ids), self._recognition.read_again)

    def forget_all(self) -> None:
        """Delete every sample, with whatever damaged or unfinished files the store has kept."""
        self._undoable.clear()
        self._change(lambda store: store.clear(), self._recognition.read_again)

    def take_back(self, strokes: tuple[Stroke, ...]) -> None:
        """Forget what was learnt from this ink, since its character has been deleted or replaced."""
        for correction in [c for c in self._undoable if c.strokes[0] is strokes[0]]:
            self._take_back(correction)

    def _learn(self, strokes: tuple[Stroke, ...], char: str) -> None:
        if not self._settings.choices.learn or not self._whole():
            return
        correction = Correction(strokes, char)
        self._undoable.append(correction)

        def add(store: "PersonalStore") -> None:
            correction.sample_id = store.add(strokes, char).id

        text = self.tr("Learnt how you write {char}. Undo takes that back.").format(char=char)
        self._change(add, lambda: self.notified.emit(text))

    def _follow_undo(self) -> None:
        """Forget what was learnt from strokes that Undo has brought back."""
        sheet = self._recognition.sheet
        if not sheet.writing:
            present = set(map(id, sheet.strokes))
            for correction in [c for c in self._undoable if id(c.strokes[0]) in present]:
                self._take_back(correction)

    def _take_back(self, correction: Correction) -> None:
        self._undoable.remove(correction)
        text = self.tr("That sample of {char} is forgotten.").format(char=correction.char)
        self._change(lambda store: store.delete([correction.sample_id]), lambda: self.notified.emit(text))

    def _change(self, change: Callable[["PersonalStore"], object], then: Callable[[], object]) -> None:
        def done(_: object) -> None:
            self.changed.emit()
            then()

        self._worker.do(lambda: change(self._worker.store), done)

    def _follow_switch(self) -> None:
        if self._worker.learning != self._settings.choices.learn:
            self._worker.learning = self._settings.choices.learn
            self._recognition.read_again()
