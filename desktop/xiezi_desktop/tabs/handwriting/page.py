"""Arranges the My handwriting tab."""

import re
import sys
import unicodedata

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QVBoxLayout

from xiezi_desktop.services.ink.pointers import Pointers
from xiezi_desktop.services.ink.sheet import Sheet
from xiezi_desktop.services.recognition.learning import Learning
from xiezi_desktop.services.recognition.worker import Worker
from xiezi_desktop.services.settings import Settings
from xiezi_desktop.tabs.handwriting.gallery import Gallery, SampleModel
from xiezi_desktop.widgets.controls import TARGET, Button, ButtonKind, row_direction
from xiezi_desktop.widgets.forms import FormPage, QuestionDialog, paragraph, row, title_label
from xiezi_desktop.widgets.ink.canvas import Canvas
from xiezi_desktop.widgets.ink.palm_guard import PalmGuard
from xiezi_desktop.widgets.style.theme import GUTTER, MARGIN
from xiezi_desktop.widgets.toolbars import InkTools

ENOUGH = 3


def named_character(text: str) -> str | None:
    """Return the one character that a text gives, as itself or as its code point."""
    text = unicodedata.normalize("NFC", text.strip())
    if code := re.fullmatch(r"(?i)(?:U\+|0x)?([0-9a-f]{4,6})", unicodedata.normalize("NFKC", text)):
        text = chr(int(code[1], 16)) if int(code[1], 16) <= sys.maxunicode else ""
    return text if len(text) == 1 and unicodedata.category(text) not in ("Cc", "Cf", "Cs", "Zs") else None


class HandwritingPage(FormPage):
    """Teaches characters and lists the samples. It shares the Write tab's ink."""

    def __init__(self, sheet: Sheet, learning: Learning, settings: Settings, worker: Worker) -> None:
        super().__init__()
        self._sheet = sheet
        self._learning = learning
        self._settings = settings
        pointers = Pointers(sheet)
        PalmGuard(pointers, self)
        self.tools = InkTools(sheet, settings)
        self.canvas = Canvas(pointers, settings)
        self.character = QLineEdit()
        self.character.setAccessibleName(self.tr("The character to teach"))
        self.character.setPlaceholderText(self.tr("Character, or U+ code"))
        self.character.setMinimumHeight(TARGET)
        self.paste = Button(self.tr("Paste"))
        self.add = Button(self.tr("Teach"), kind=ButtonKind.PRIMARY)
        self.advice = paragraph()
        self.samples = SampleModel(worker)
        self.gallery = Gallery(self.samples)
        self.heading = title_label(pixels=19)
        self.switch = Button("", "done")
        self.switch.setCheckable(True)
        self.switch.setAccessibleName(self.tr("Learn my handwriting"))
        self.delete = Button(self.tr("Delete"), "bin")
        self.delete_all = Button(self.tr("Delete all"))
        self._arrange()
        self.setFocusProxy(self.canvas)

        self.paste.clicked.connect(self._paste)
        self.add.clicked.connect(self._teach)
        self.switch.clicked.connect(lambda checked: settings.change(learn=checked))
        self.delete.clicked.connect(self._ask_to_delete_chosen)
        self.delete_all.clicked.connect(self._ask_to_delete_all)
        self.character.textChanged.connect(self._refresh)
        self.samples.modelReset.connect(self._refresh)
        self.gallery.selectionModel().selectionChanged.connect(self._refresh)
        settings.changed.connect(self._refresh)
        settings.changed.connect(self._place_sides)
        sheet.changed.connect(self._enable_teaching)
        learning.changed.connect(self._reload)
        self._refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self.samples.reload()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.add.click()
        elif event.key() == Qt.Key.Key_Escape:
            self._sheet.clear()
        elif event.key() == Qt.Key.Key_Delete:
            self.delete.click()
        elif event.matches(QKeySequence.StandardKey.Undo):
            self._sheet.undo()
        else:
            event.ignore()

    def _arrange(self) -> None:
        self._writing, self._stored = QVBoxLayout(), QVBoxLayout()
        self._writing.addWidget(self.tools)
        self._writing.addWidget(self.canvas, 1)
        self._writing.addLayout(row(self.character, self.paste, self.add))
        self._writing.addWidget(self.advice)
        self._stored.addLayout(row(self.heading, None, self.switch))
        self._stored.addWidget(self.gallery, 1)
        self._stored.addLayout(row(self.delete, None, self.delete_all))
        self._sides = QHBoxLayout(self)
        self._sides.setContentsMargins(MARGIN, 12, MARGIN, 2)
        self._sides.setSpacing(GUTTER)
        for side, stretch in ((self._writing, 5), (self._stored, 6)):
            side.setSpacing(10)
            self._sides.addLayout(side, stretch)
        self._place_sides()

    def _place_sides(self) -> None:
        self._sides.setDirection(row_direction(self._settings.choices.left_handed))

    def _reload(self) -> None:
        if self.isVisible():
            self.samples.reload()

    def _paste(self) -> None:
        self.character.clear()
        self.character.paste()

    def _teach(self) -> None:
        strokes = self._sheet.snapshot()

        def clear_once_stored() -> None:
            if self._sheet.snapshot() == strokes:
                self._sheet.clear()

        if char := named_character(self.character.text()):
            self._learning.teach(strokes, char, clear_once_stored)

    def _ask_to_delete_chosen(self) -> None:
        ids = self.gallery.chosen()
        text = self.tr("Samples to delete: {count}. They cannot be brought back.")
        answers = {self.tr("Delete"): lambda: self._learning.forget(ids)}
        QuestionDialog(self, self.tr("Delete samples?"), text.format(count=f"{len(ids):,}"), answers)

    def _ask_to_delete_all(self) -> None:
        """Ask, even with no samples listed, since a damaged file may still hold some."""
        text = self.tr(
            "All that the pad has learnt is deleted, damaged files too. It cannot be brought back."
        )
        QuestionDialog(self, self.tr("Delete samples?"), text, {self.tr("Delete"): self._learning.forget_all})

    def _enable_teaching(self) -> None:
        named = named_character(self.character.text()) is not None
        self.add.setEnabled(self._settings.choices.learn and named and not self._sheet.empty)

    def _refresh(self) -> None:
        learn, taught = self._settings.choices.learn, self.samples.taught
        self.heading.setText(self.tr("Samples: {count}").format(count=f"{len(taught):,}"))
        self.switch.setChecked(learn)
        self.switch.icon_name = "done" if learn else "clear"
        self.switch.setText(self.tr("Learning is on") if learn else self.tr("Learning is off"))
        self.delete.setEnabled(self.gallery.selectionModel().hasSelection())
        self.advice.setText(self._advice())
        self._enable_teaching()

    def _advice(self) -> str:
        char = named_character(self.character.text())
        if not self._settings.choices.learn:
            return self.tr("While learning is off, no sample is used or added.")
        if char is None and self.character.text().strip():
            return self.tr("Give one character, or a code such as U+4E2D.")
        if char is None:
            return self.tr("Three samples teach any character, even a new one.")
        count = sum(sample.label == char for sample in self.samples.taught)
        if count < ENOUGH:
            text = self.tr("{char}: {count} of {enough} samples. Write it, then tap Teach.")
            return text.format(char=char, count=count, enough=ENOUGH)
        return self.tr("{char} is learnt. Try it in the Write tab.").format(char=char)
