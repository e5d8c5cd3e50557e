"""One tappable character."""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QEvent, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QColor,
    QEnterEvent,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from xiezi_desktop.widgets.controls import Pressable, draw_card
from xiezi_desktop.widgets.style.drawing import draw_character
from xiezi_desktop.widgets.style.fonts import print_scale
from xiezi_desktop.widgets.style.theme import colours

DWELL_MS = 250  # A pointer that only crosses a tile, on its way to the partners, does not select it.
ROOMY = 70  # A narrower tile has no room for a percentage beside its key.
LOW = 60  # Nor has a lower one above its character.
BAR = 4
LEAST_SHOWN = 0.01
ARROWS = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down)
Align = Qt.AlignmentFlag


class Card(NamedTuple):
    fill: str
    line: str
    width: int
    dashed: bool


class Tile(Pressable):
    """Shows a character, and for a candidate also its key and confidence. Empty, it is not drawn."""

    dwelt_on = Signal()

    def __init__(self, key: str = "") -> None:
        super().__init__()
        self.key = key
        self.char = ""
        self.caption = ""
        self.confidence: float | None = None
        self.selected = False
        self.opacity = 1.0
        self.tentative = False
        """Whether it offers what has not been written yet. Its outline is then dashed."""
        self._char_at_press = ""
        self._dwell = QTimer(self, singleShot=True, interval=DWELL_MS)
        self._dwell.timeout.connect(self.dwelt_on)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._name()

    def show_character(
        self, char: str, caption: str = "", confidence: float | None = None, selected: bool = False
    ) -> None:
        if (char, caption, confidence, selected) == (self.char, self.caption, self.confidence, self.selected):
            return
        if char != self.char:
            self.setDown(False)
            self._dwell.stop()
        self.char, self.caption, self.confidence, self.selected = char, caption, confidence, selected
        self._name()
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._char_at_press = self.char
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self._char_at_press in ("", self.char):  # Otherwise the first tap has put another in its place.
            self.mousePressEvent(event)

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
        if not self.char:
            return
        scheme = colours()
        fill = scheme.tint if self.selected or self.isDown() else scheme.paper
        marked = self.selected or self.hasFocus() or self.underMouse()
        line = scheme.accent if marked or self.tentative else scheme.line
        look = Card(fill, line, 1 + self.hasFocus(), dashed=self.tentative and not marked)
        font = self.font()
        font.setPixelSize(round(self._small * print_scale()))
        with QPainter(self) as painter:
            painter.setOpacity(self.opacity)
            painter.drawPixmap(0, 0, _card(self.width(), self.height(), self.devicePixelRatioF(), look))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(font)
            self.draw_face(painter, QRectF(self.rect()))

    def draw_face(self, painter: QPainter, box: QRectF) -> None:
        share = 0.66
        if self.key or self.confidence is not None:
            box, share = self._draw_figures(painter, box), 0.8
        if self.caption:
            words = box.adjusted(2, box.height() - painter.fontMetrics().height() - 1, -2, -1)
            draw_caption(painter, words, self.caption)
            top = max(box.top() / 2, 2)  # A round character would touch the percentage.
            box, share = QRectF(box.left(), top, box.width(), words.top() + 2 - top), 0.72
        pixels = min(
            box.width() * (0.62 if len(self.char) == 1 else 0.85 / len(self.char)), box.height() * share
        )
        draw_character(painter, box, self.char, pixels, colours().ink)

    @property
    def _small(self) -> float:
        return min(14, max(11, min(self.height(), self.width()) / 7))

    def _name(self) -> None:
        words = (self.char, self.caption, _percent(self.confidence))
        self.setAccessibleName(" ".join(filter(None, words)) or self.tr("Empty slot"))
        if self.isEnabled() != bool(self.char):
            self.setEnabled(bool(self.char))

    def _draw_figures(self, painter: QPainter, box: QRectF) -> QRectF:
        """Draw key, percentage and bar, and return the room that is left for the character."""
        scheme, pad = colours(), self._small * (0.7 if box.height() < LOW else 1)
        plain = print_scale() > 1 or box.height() < LOW  # The character then gets the percentage's room.
        inner = box.adjusted(pad * 0.7, pad * 0.4, -pad * 0.7, -pad * 0.7)
        painter.setPen(QColor(scheme.muted))
        painter.drawText(inner, Align.AlignLeft | Align.AlignTop, self.key)
        if self.confidence is not None:
            if (
                not plain
                and (box.width() >= ROOMY or not self.caption)
                and (percent := _percent(self.confidence))
            ):
                painter.setPen(QColor(scheme.accent if self.selected else scheme.muted))
                painter.drawText(inner, Align.AlignRight | Align.AlignTop, percent)
            left, top, width = round(inner.left()), round(inner.bottom()) - BAR, round(inner.width())
            for colour, length in ((scheme.line, width), (scheme.accent, round(width * self.confidence))):
                if length:
                    painter.drawPixmap(left, top, _bar(length, self.devicePixelRatioF(), colour))
        return box.adjusted(0, 2 if plain else pad * 1.2, 0, -pad * 0.7 - BAR)


def draw_caption(painter: QPainter, box: QRectF, caption: str) -> None:
    """Draw a few words in the middle of `box`, smaller if that is what it takes to show them whole."""
    font = painter.font()
    while font.pixelSize() > 1 and painter.fontMetrics().horizontalAdvance(caption) > box.width():
        font.setPixelSize(font.pixelSize() - 1)
        painter.setFont(font)
    painter.setPen(QColor(colours().muted))
    painter.drawText(box, Align.AlignCenter | Qt.TextFlag.TextDontClip, caption)


def draw_placeholder(widget: QWidget, text: str) -> None:
    """Draw an empty slot with a text that says what it is for."""
    box = QRectF(widget.rect())
    with QPainter(widget) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw_card(painter, box, colours().well, None)
        painter.setPen(QColor(colours().muted))
        painter.drawText(box.adjusted(16, 0, -16, 0), Align.AlignCenter | Qt.TextFlag.TextWordWrap, text)


# Fifteen tiles are painted after every stroke, and a rounded outline takes longer to draw than a character.


@lru_cache(maxsize=32)
def _card(width: int, height: int, ratio: float, look: Card) -> QPixmap:
    pixmap, box = _blank(width, height, ratio), QRectF(0, 0, width, height)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw_card(painter, box, look.fill, None if look.dashed else look.line, look.width)
        if look.dashed:
            painter.setPen(QPen(QColor(look.line), 1, Qt.PenStyle.DashLine))
            painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 9, 9)
    return pixmap


@lru_cache(maxsize=128)
def _bar(length: int, ratio: float, colour: str) -> QPixmap:
    pixmap = _blank(length, BAR, ratio)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colour))
        painter.drawRoundedRect(QRectF(0, 0, length, BAR), BAR / 2, BAR / 2)
    return pixmap


def _blank(width: int, height: int, ratio: float) -> QPixmap:
    pixmap = QPixmap(round(width * ratio), round(height * ratio))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


def _percent(confidence: float | None) -> str:
    """Format a confidence, rounding down so that 100% is never shown for something short of certain."""
    return f"{min(99, int(confidence * 100))}%" if confidence and confidence >= LEAST_SHOWN else ""
