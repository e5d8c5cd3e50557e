"""The text that has been written, with the keys that a pen needs to edit and copy it."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QApplication, QHBoxLayout, QPlainTextEdit, QWidget

from xiezi_desktop.look.controls import Button, Kind, handed
from xiezi_desktop.look.fonts import kai_font, print_scale
from xiezi_desktop.pad.toolbars import with_keys

COPIED_MS = 1500


class TextRow(QWidget):
    retracted = Signal()  # Backspace has deleted the character that was entered last, before any other use.

    def __init__(self) -> None:
        super().__init__()
        self.box = QPlainTextEdit()
        self.box.setTabChangesFocus(True)
        self.box.setAccessibleName(self.tr("Your text"))
        self.box.setPlaceholderText(self.tr("Your text"))
        self.box.textChanged.connect(self._refresh)
        self.space = Button(self.tr("Space"), "space", labelled=False)
        self.newline = Button(self.tr("New line"), "newline", labelled=False)
        self.backspace = Button(self.tr("Backspace"), "backspace", labelled=False)
        self.wipe = Button(self.tr("Clear the text"), "bin", labelled=False)
        self.copy = Button(self.tr("Copy"), "copy", Kind.PRIMARY)
        self.copy.setToolTip(with_keys(self.tr("Copy all the text"), "Ctrl+Shift+C"))
        self.backspace.setAutoRepeat(True)
        self.backspace.setAutoRepeatDelay(600)
        self.space.clicked.connect(lambda: self.insert(" "))
        self.newline.clicked.connect(lambda: self.insert("\n"))
        self.backspace.clicked.connect(self.delete_previous)
        self.wipe.clicked.connect(self._wipe_or_restore)
        self.copy.clicked.connect(self.copy_all)
        self._wiped = False
        self._entered: tuple[int, int] | None = None
        self._lines = 1
        self._copied = QTimer(self, singleShot=True, interval=COPIED_MS)
        self._copied.timeout.connect(self._refresh)
        layout = self._layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(2)
        layout.addWidget(self.box, 1)
        layout.addSpacing(6)
        for button in (self.space, self.newline, self.backspace, self.wipe):
            layout.addWidget(button)
        layout.addSpacing(6)
        layout.addWidget(self.copy)
        self.adapt(left_handed=False)
        self._refresh()

    def adapt(self, left_handed: bool) -> None:
        """Follow the print size and the hand."""
        self._layout.setDirection(handed(left_handed))
        self.box.setFont(kai_font(26 * print_scale()))
        self.copy.setMinimumSize(round(112 * print_scale()), self._height_of(1))
        self.show_lines(self._lines)

    def around_caret(self) -> tuple[str, str]:
        """The text before the caret, and after it."""
        units = self.box.toPlainText().encode("utf-16-le", "replace")  # Qt counts in these.
        cut = 2 * self.box.textCursor().position()
        return units[:cut].decode("utf-16-le", "replace"), units[cut:].decode("utf-16-le", "replace")

    def show_lines(self, lines: int) -> None:
        self._lines = lines
        self.box.setFixedHeight(self._height_of(lines))

    def insert(self, text: str) -> None:
        self.box.insertPlainText(text)
        self._entered = None if text.isspace() else self._state()
        self.box.ensureCursorVisible()

    def delete_previous(self) -> None:
        retracting = self._entered == self._state()
        self.box.textCursor().deletePreviousChar()
        self.box.ensureCursorVisible()
        if retracting:
            self.retracted.emit()

    def copy_all(self) -> None:
        if text := self.box.toPlainText():
            QApplication.clipboard().setText(text)
            self._entered = None
            self.copy.icon_name = "done"
            self.copy.setText(self.tr("Copied"))
            self._copied.start()

    def _state(self) -> tuple[int, int]:
        return self.box.document().revision(), self.box.textCursor().position()

    def _height_of(self, lines: int) -> int:
        return lines * self.box.fontMetrics().lineSpacing() + 20

    def _wipe_or_restore(self) -> None:
        """Until the text changes again, the same button brings back what it cleared."""
        if self._wiped:
            self.box.undo()
            self.box.moveCursor(QTextCursor.MoveOperation.End)
        else:
            cursor = self.box.textCursor()
            cursor.select(QTextCursor.SelectionType.Document)
            cursor.beginEditBlock()
            cursor.removeSelectedText()
            self._wiped = True
            cursor.endEditBlock()

    def _refresh(self) -> None:
        has_text = not self.box.document().isEmpty()
        self._wiped = self._wiped and not has_text
        self.wipe.icon_name = "undo" if self._wiped else "bin"
        self.wipe.setText(self.tr("Bring the text back") if self._wiped else self.tr("Clear the text"))
        self.wipe.setToolTip(self.wipe.text())
        self.wipe.setEnabled(has_text or self._wiped)
        self.backspace.setEnabled(has_text)
        self.copy.setEnabled(has_text)
        self.copy.icon_name = "copy"
        self.copy.setText(self.tr("Copy"))
