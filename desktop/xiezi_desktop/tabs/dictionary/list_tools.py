"""What can be done with the history or the saved words: export, practise, clear, switch off."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QPoint, QStandardPaths
from PySide6.QtWidgets import QMenu, QWidget

from xiezi_desktop.services.dictionary import Dictionary
from xiezi_desktop.widgets.controls import Button
from xiezi_desktop.widgets.forms import QuestionDialog, row
from xiezi_desktop.widgets.save_dialog import SaveDialog


class ListTools(QWidget):
    def __init__(self, dictionary: Dictionary) -> None:
        super().__init__()
        self._dictionary = dictionary
        self._of_history = False
        self.export = Button(self.tr("Export"), "save")
        self.practise = Button(self.tr("Practise these"), "pen")
        self.clear = Button(self.tr("Clear"), "bin")
        self.clear.setAccessibleName(self.tr("Clear the history"))
        self.switch = Button(self.tr("Switch off"))
        self.formats = QMenu(self)
        for name, suffix in ((self.tr("Anki deck"), "apkg"), (self.tr("CSV table"), "csv")):
            self.formats.addAction(f"{name}…").triggered.connect(partial(self._ask_path, name, suffix))
        self.export.clicked.connect(self._offer_formats)
        self.practise.clicked.connect(lambda: dictionary.practice_asked.emit(self._words))
        self.clear.clicked.connect(self._ask_to_clear)
        self.switch.clicked.connect(lambda: dictionary.switch_history(not dictionary.lists.recording))
        self.setLayout(tools := row(self.export, self.practise, self.clear, None, self.switch, spacing=0))
        tools.setContentsMargins(0, 0, 0, 0)

    @property
    def _words(self) -> Sequence[str]:
        return self._dictionary.lists.history if self._of_history else self._dictionary.lists.saved

    def show_list(self, history: bool) -> None:
        self._of_history = history
        recording = self._dictionary.lists.recording
        self.switch.setText(self.tr("Switch off") if recording else self.tr("Switch on"))
        self.switch.setAccessibleName(
            self.tr("Switch the history off") if recording else self.tr("Switch the history on")
        )
        self.practise.setVisible(not history)
        for button in (self.clear, self.switch):
            button.setVisible(history)
        for button in (self.export, self.practise, self.clear):
            button.setEnabled(bool(self._words))

    def _offer_formats(self) -> None:
        self.formats.popup(self.export.mapToGlobal(QPoint(0, -self.formats.sizeHint().height() - 4)))

    def _ask_to_clear(self) -> None:
        text = self.tr("What you looked up is forgotten. Your saved words and your practice stay.")
        answers = {self.tr("Clear"): self._dictionary.clear_history}
        QuestionDialog(self, self.tr("Clear the history?"), text, answers, cautious=True)

    def _ask_path(self, name: str, suffix: str, _checked: bool = False) -> None:
        folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        offered = Path(folder, f"xiezi-{'history' if self._of_history else 'words'}.{suffix}")
        SaveDialog(
            self, offered, [f".{suffix}"], lambda path, _: self._dictionary.export(self._words, path), name
        )
