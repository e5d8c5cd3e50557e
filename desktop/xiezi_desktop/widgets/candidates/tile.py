"""One tappable character."""

from PySide6.QtCore import QEvent, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QEnterEvent, QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from xiezi_desktop.widgets.controls import Pressable, draw_card
from xiezi_desktop.widgets.style.drawing import draw_character
from xiezi_desktop.widgets.style.fonts import kai_font, print_scale
from xiezi_desktop.widgets.style.theme import colours

DWELL_MS = 250  # A pointer that only crosses a tile, on its way to the partners, does not select it.
ROOMY = 70
ARROWS = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down)
Align = Qt.AlignmentFlag


class Tile(Pressable):
    """Shows a character, and for a candidate also its key and confidence. Empty, it is a quiet slot."""

    dwelt_on = Signal()

    def __init__(self, key: str = "") -> None:
        super().__init__()
        self.key = key
        self.char = ""
        self.caption = ""
        self.confidence: float | None = None
        self.selected = False
        self.doubtful = False
        self._char_at_press = ""
        self._dwell = QTimer(self, singleShot=True, interval=DWELL_MS)
        self._dwell.timeout.connect(self.dwelt_on)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.show_character("")

    @property
    def _has_figures(self) -> bool:
        return bool(self.key) or self.confidence is not None

    def show_character(
        self, char: str, caption: str = "", confidence: float | None = None, selected: bool = False
    ) -> None:
        if char != self.char:
            self.setDown(False)
            self._dwell.stop()
        self.char, self.caption, self.confidence, self.selected = char, caption, confidence, selected
        words = (char, caption, "" if confidence is None else _percent(confidence))
        self.setAccessibleName(" ".join(filter(None, words)) or self.tr("Empty slot"))
        self.setEnabled(bool(char))
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._char_at_press = self.char
        super().mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self.char != self._char_at_press:  # The tap was aimed at another character.
            self.setDown(False)
        super().mouseReleaseEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.key and event.key() in ARROWS:
            event.ignore()  # The page moves the selection.
        else:
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if not self.key:
            self._dwell.start()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._dwell.stop()

    def enterEvent(self, event: QEnterEvent) -> None:
        self._dwell.start()

    def leaveEvent(self, event: QEvent) -> None:
        self._dwell.stop()

    def paintEvent(self, event: QPaintEvent) -> None:
        scheme = colours()
        box = QRectF(self.rect())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if not self.char:
                draw_card(painter, box, scheme.well, None)
            else:
                fill = scheme.tint if self.selected or self.isDown() else scheme.paper
                fill = scheme.caution_tint if self.doubtful else fill
                marked = self.selected or self.hasFocus() or self.underMouse()
                draw_card(painter, box, fill, scheme.accent if marked else scheme.line, 1 + self.hasFocus())
            small = min(15, max(12, min(self.height(), self.width()) / 10)) * print_scale()
            painter.setFont(kai_font(small))
            if self._has_figures:
                box = self._draw_figures(painter, box, small)
            if self.char:
                self._draw_character(painter, box, small)

    def _draw_figures(self, painter: QPainter, box: QRectF, small: float) -> QRectF:
        """Draw key, percentage and bar, and return the room that is left for the character."""
        scheme = colours()
        large_print = print_scale() > 1  # The character then gets the percentage's room.
        pad = small / print_scale()
        inner = box.adjusted(pad * 0.8, pad * 0.5, -pad * 0.8, -pad * 0.75)
        painter.setPen(QColor(scheme.muted if self.char else scheme.faint))
        painter.drawText(inner, Align.AlignLeft | Align.AlignTop, self.key)
        if self.confidence is not None:
            roomy = self.key and box.width() >= ROOMY
            if not large_print and (roomy or not self.caption):  # A small tile has room for only one.
                painter.setPen(QColor(scheme.accent if self.selected else scheme.muted))
                painter.drawText(inner, Align.AlignRight | Align.AlignTop, _percent(self.confidence))
            bar = QRectF(inner.left(), round(inner.bottom()) - 4, inner.width(), 4)
            painter.setPen(Qt.PenStyle.NoPen)
            for colour, share in ((scheme.line, 1.0), (scheme.accent, self.confidence)):
                painter.setBrush(QColor(colour))
                painter.drawRoundedRect(QRectF(bar.x(), bar.y(), bar.width() * share, bar.height()), 2, 2)
        return box.adjusted(0, 2 if large_print else pad * 1.4, 0, -pad * 1.1)

    def _draw_character(self, painter: QPainter, box: QRectF, small: float) -> None:
        if self.caption:
            box = box.adjusted(3, 0, -3, -small * (0.3 if self.confidence is None else 0.4))
            caption = painter.fontMetrics().elidedText(
                self.caption, Qt.TextElideMode.ElideRight, int(box.width())
            )
            painter.setPen(QColor(colours().muted))
            painter.drawText(box, Align.AlignHCenter | Align.AlignBottom, caption)
            box.adjust(0, (small * 0.3 - box.top()) if self._has_figures else 0, 0, -small * 1.1)
        share = 0.8 if self._has_figures or self.caption else 0.66
        if self._has_figures and self.caption:  # The character then stands between its key and percentage.
            share = 0.68
        draw_character(painter, box, self.char, min(box.width() * 0.62, box.height() * share), colours().ink)


def _percent(confidence: float) -> str:
    """Format a confidence, rounding down so that 100% is never shown for something short of certain."""
    return "<1%" if confidence < 0.01 else f"{min(99, int(confidence * 100))}%"
