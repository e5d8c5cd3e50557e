"""A cached picture of the ink."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPixmap, QTransform

from xiezi_desktop.services.ink.sheet import Point, Sheet, Stroke
from xiezi_desktop.widgets.ink.brush import Brush


class InkLayer:
    """Adds new ink to a pixmap, and starts afresh only when ink, size, scale or colour is taken back."""

    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet
        self._pixmap = QPixmap()
        self._look: tuple[QSize, float, str] | None = None
        self._drawn: tuple[Stroke, ...] = ()
        self._open: tuple[Point, Brush] | None = None  # The partly drawn stroke's first point and brush.

    def paint(self, painter: QPainter, size: QSize, ratio: float, to_widget: QTransform, colour: str) -> None:
        finished, open_stroke = self._sheet.strokes, self._sheet.open_stroke
        if ratio < 1.5:
            ratio *= 2  # At coarse pixels, the overlapping ends of a stroke's pieces would show as beads.
        if self._look != (size, ratio, colour) or not self._only_grew():
            self._look, self._drawn, self._open = (size, ratio, colour), (), None
            self._pixmap = QPixmap(size * ratio)
            self._pixmap.setDevicePixelRatio(ratio)
            self._pixmap.fill(Qt.GlobalColor.transparent)

        with QPainter(self._pixmap) as cache:
            cache.setRenderHint(QPainter.RenderHint.Antialiasing)
            cache.setTransform(to_widget)
            for stroke in finished[len(self._drawn) :]:
                brush = self._open[1] if self._open else Brush(stroke[0], colour)
                brush.advance(cache, stroke)
                brush.draw_tip(cache, stroke[-1])
                self._open = None
            self._drawn = finished
            if open_stroke:
                self._open = self._open or (open_stroke[0], Brush(open_stroke[0], colour))
                self._open[1].advance(cache, open_stroke)

        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawPixmap(0, 0, self._pixmap)
        if self._open:
            painter.save()
            painter.setTransform(to_widget)
            self._open[1].draw_tip(painter, open_stroke[-1])
            painter.restore()

    def _only_grew(self) -> bool:
        finished, count = self._sheet.strokes, len(self._drawn)
        if finished[:count] != self._drawn:
            return False
        following = finished[count] if count < len(finished) else self._sheet.open_stroke
        return self._open is None or (bool(following) and following[0] is self._open[0])
