"""A page's text, with its unsure characters marked."""

from bisect import bisect_right

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QColor, QKeyEvent, QKeySequence, QMouseEvent, QResizeEvent, QTextCursor
from PySide6.QtWidgets import QSizePolicy, QTextBrowser, QTextEdit

from xiezi_desktop.tabs.picture.transcript import Transcript
from xiezi_desktop.widgets.style.fonts import kai_font, print_scale
from xiezi_desktop.widgets.style.theme import colours

SMALLEST, LARGEST = 20, 34  # pixels


class TextView(QTextBrowser):
    """Shows a page's text. A tap picks a character, and a drag selects some to copy."""

    def __init__(self, transcript: Transcript) -> None:
        super().__init__()
        self._transcript = transcript
        self._starts: list[int] = []  # Each character's position in the document.
        self.setAccessibleName(self.tr("The picture's text"))
        self.setTabChangesFocus(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        transcript.rewritten.connect(self._rewrite)
        transcript.changed.connect(self._follow_focus)

    def place_of(self, index: int) -> QPoint:
        """A point on a character, in the viewport."""
        edge = self.cursorRect(self._cursor_at(self._starts[index]))
        return edge.center() + QPoint(
            self.fontMetrics().horizontalAdvance(self._transcript.char(index)) // 2, 0
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.SelectAll) or event.key() in (
            Qt.Key.Key_PageUp,
            Qt.Key.Key_PageDown,
        ):
            super().keyPressEvent(event)
        elif event.matches(QKeySequence.StandardKey.Copy) and self.textCursor().hasSelection():
            self.copy()
        else:
            event.ignore()  # The page moves the focus, and chooses.

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        shown = [index for index in range(len(self._starts)) if self._transcript.char(index)]
        if shown and not self.textCursor().hasSelection():
            # Qt finds the nearest gap between characters. The one that was tapped is on either side of it.
            gap = self.cursorForPosition(event.position().toPoint()).position()
            after = max(0, bisect_right(shown, gap, key=self._starts.__getitem__) - 1)
            near = shown[max(0, after - 1) : after + 1]
            self._transcript.inspect(
                min(near, key=lambda i: (self.place_of(i) - event.position().toPoint()).manhattanLength())
            )

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_print()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange and self._starts:
            self._fit_print()
            self._mark()

    def _fit_print(self) -> None:
        """Choose the largest font, within limits, in which no line of the picture wraps."""
        longest = max(map(len, self._transcript.rows), default=1)
        pixels = min(max((self.width() - 44) // longest, SMALLEST * print_scale()), LARGEST * print_scale())
        if round(pixels) != self.font().pixelSize():
            self.setFont(kai_font(pixels))

    def _rewrite(self) -> None:
        transcript, scrolled = self._transcript, self.verticalScrollBar().value()
        self._starts, position = [], 0
        for row in transcript.rows:
            for index in row:
                self._starts.append(position)
                position += _units(transcript.char(index))
            position += any(map(transcript.char, row))  # An emptied line has no line end.
        self.setPlainText(transcript.text)
        cursor = QTextCursor(self.document())
        cursor.select(QTextCursor.SelectionType.Document)
        spacing = cursor.blockFormat()
        spacing.setBottomMargin(10)  # It tells a new line from one that wraps.
        cursor.setBlockFormat(spacing)
        self._fit_print()
        self.verticalScrollBar().setValue(scrolled)

    def _follow_focus(self) -> None:
        self._mark()
        if self._starts and self._transcript.inspecting:
            self.setTextCursor(self._cursor_at(self._starts[self._transcript.focus]))

    def _mark(self) -> None:
        scheme, transcript, marks = colours(), self._transcript, []
        doubts = set(transcript.doubts)
        for index in doubts | ({transcript.focus} if self._starts else set()):
            mark = QTextEdit.ExtraSelection()
            cursor, style = self._cursor_at(self._starts[index]), mark.format
            cursor.setPosition(
                cursor.position() + _units(transcript.char(index)), QTextCursor.MoveMode.KeepAnchor
            )
            in_focus = index == transcript.focus
            style.setBackground(QColor(scheme.accent if in_focus else scheme.caution_tint))
            style.setForeground(QColor(scheme.on_accent if in_focus else scheme.caution))
            style.setFontUnderline(index in doubts)
            mark.cursor, mark.format = cursor, style
            marks.append(mark)
        self.setExtraSelections(marks)

    def _cursor_at(self, position: int) -> QTextCursor:
        cursor = QTextCursor(self.document())
        cursor.setPosition(min(position, self.document().characterCount() - 1))
        return cursor


def _units(text: str) -> int:
    """Return a text's length in UTF-16 units, as Qt counts."""
    return len(text.encode("utf-16-le")) // 2
