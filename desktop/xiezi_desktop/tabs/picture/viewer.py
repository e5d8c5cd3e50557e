"""The picture, fitted to its room, with zoom and marks on the characters that were read."""

import math

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QSizePolicy, QWidget

from xiezi_desktop.tabs.picture.document import Document
from xiezi_desktop.tabs.picture.transcript import Transcript
from xiezi_desktop.widgets.controls import draw_card
from xiezi_desktop.widgets.style.theme import DARK, LIGHT, RADIUS, colours

INSET = 10
STEP = 1.5
MOST_SCALE = 8.0  # screen pixels to one of the picture's
REACH = 14  # How far beside a character a tap still counts.
MARK = "#e09000"  # Marks lie on the picture's own paper, so they do not follow the theme.


class Viewer(QWidget):
    """Shows the picture. The wheel or a pinch zooms, a drag moves, and a tap picks a character."""

    def __init__(self, transcript: Transcript) -> None:
        super().__init__()
        self.document: Document | None = None
        self.zoom = 1.0
        """1 shows the whole picture."""
        self._transcript = transcript
        self._centre = QPointF()  # The point of the picture that is in the middle.
        self._held: tuple[QPointF, QPointF] | None = None  # The press, and the centre at the time.
        self._dragged = self._tabbed_to = False
        self.setAccessibleName(self.tr("The picture"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(120)
        transcript.changed.connect(self._follow_focus)

    def show_document(self, document: Document | None) -> None:
        if document is not self.document:
            self.document = document
            self.setAccessibleDescription(document.name if document else "")
            self.fit()

    def fit(self) -> None:
        self.zoom = 1.0
        self._move_to(QPointF())

    def magnify(self, factor: float, around: QPointF | None = None) -> None:
        """Zoom around a place in the widget or, with none, around the character in focus."""
        if self.document is None:
            return
        if around is None:
            focus = self.place_of(self._transcript.focus).center() if self._transcript.characters else None
            around = focus if focus is not None and self.rect().contains(focus.toPoint()) else self._middle()
        offset = around - self._middle()
        held = self._centre + offset / self._scale()
        self.zoom = max(1.0, min(self.zoom * factor, MOST_SCALE * self.zoom / self._scale()))
        self._move_to(held - offset / self._scale())

    def place_of(self, index: int) -> QRectF:
        """Where a character is, in the widget."""
        left, top, right, bottom = self._transcript.characters[index].box
        return self._on_screen(QRectF(left, top, right - left, bottom - top))

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QNativeGestureEvent) and event.gestureType().name == "ZoomNativeGesture":
            self.magnify(1 + event.value(), event.position())
            return True
        return super().event(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._tabbed_to = event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
        self.update()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.magnify(STEP ** (event.angleDelta().y() / 240), event.position())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._move_to(self._centre)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._held, self._dragged = (event.position(), self._centre), False

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._held and self.zoom > 1:
            moved = event.position() - self._held[0]
            self._dragged |= moved.manhattanLength() >= QApplication.startDragDistance()
            if self._dragged:
                self._move_to(self._held[1] - moved / self._scale())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._held and not self._dragged and self._transcript.characters:
            places = map(self.place_of, range(len(self._transcript.characters)))
            distance, index = min((_distance(box, event.position()), i) for i, box in enumerate(places))
            if distance <= REACH:
                self._transcript.inspect(index)
        self._held = None

    def paintEvent(self, event: QPaintEvent) -> None:
        scheme, box = colours(), QRectF(self.rect())
        with QPainter(self) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            draw_card(painter, box, scheme.well, None)
            if self.document:
                outline = QPainterPath()
                outline.addRoundedRect(box, RADIUS, RADIUS)
                painter.setClipPath(outline)
                whole = self._on_screen(QRectF(0, 0, *self.document.picture.size))
                views, needed = self.document.views, whole.width() * self.devicePixelRatioF()
                painter.drawImage(whole, next((v for v in views[::-1] if v.width() >= needed), views[0]))
                self._draw_marks(painter)
                painter.setClipping(False)
            draw_card(
                painter, box, None, scheme.accent if self.hasFocus() and self._tabbed_to else scheme.line
            )

    def _draw_marks(self, painter: QPainter) -> None:
        wash = QColor(MARK)
        wash.setAlphaF(0.22)
        painter.setPen(QPen(QColor(MARK), 1))
        painter.setBrush(wash)
        for index in self._transcript.doubts:
            painter.drawRoundedRect(self.place_of(index).adjusted(-1, -2, 1, 2), 3, 3)
        veil = QColor(LIGHT.paper)
        veil.setAlphaF(0.6)
        painter.setPen(QPen(QColor(LIGHT.muted), 1.5))
        painter.setBrush(veil)
        for index in self._transcript.removed:
            place = self.place_of(index).adjusted(-1, -2, 1, 2)
            painter.drawRoundedRect(place, 3, 3)
            painter.drawLine(place.bottomLeft(), place.topRight())
        if self._transcript.characters:
            painter.setBrush(Qt.BrushStyle.NoBrush)
            for colour, width in ((DARK.ink, 4), (LIGHT.accent, 2)):  # One or the other shows on any paper.
                painter.setPen(QPen(QColor(colour), width))
                painter.drawRoundedRect(self.place_of(self._transcript.focus).adjusted(-3, -4, 3, 4), 4, 4)

    def _follow_focus(self) -> None:
        if self.document and self._transcript.characters and self._transcript.inspecting:
            place = self.place_of(self._transcript.focus)
            if not QRectF(self.rect()).contains(place):
                self._move_to(self._centre + (place.center() - self._middle()) / self._scale())
        self.update()

    def _middle(self) -> QPointF:
        return QRectF(self.rect()).center()

    def _scale(self) -> float:
        width, height = self.document.picture.size if self.document else (1, 1)
        fitting = min((self.width() - 2 * INSET) / width, (self.height() - 2 * INSET) / height)
        return self.zoom * min(max(fitting, 1e-6), MOST_SCALE / 2)

    def _on_screen(self, box: QRectF) -> QRectF:
        return QRectF(
            (box.topLeft() - self._centre) * self._scale() + self._middle(), box.size() * self._scale()
        )

    def _move_to(self, centre: QPointF) -> None:
        """Centre the view as near to a point as keeps the picture in view."""

        def within(wanted: float, side: int, room: int) -> float:
            slack = max(0.0, side - (room - 2 * INSET) / self._scale()) / 2
            return min(max(wanted, side / 2 - slack), side / 2 + slack)

        width, height = self.document.picture.size if self.document else (0, 0)
        self._centre = QPointF(
            within(centre.x(), width, self.width()), within(centre.y(), height, self.height())
        )
        self.setCursor(Qt.CursorShape.OpenHandCursor if self.zoom > 1 else Qt.CursorShape.ArrowCursor)
        self.update()


def _distance(box: QRectF, point: QPointF) -> float:
    across = max(box.left() - point.x(), point.x() - box.right(), 0)
    return math.hypot(across, max(box.top() - point.y(), point.y() - box.bottom(), 0))
