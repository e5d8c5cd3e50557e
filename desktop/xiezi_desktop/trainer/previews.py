"""A row of samples as the network will see them."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy

from xiezi_desktop.look.controls import Pressable, draw_card
from xiezi_desktop.look.theme import colours

if TYPE_CHECKING:
    from xiezi.ink import Ink

SIDE = 68
GAP = 6
INSET = 11


class Previews(Pressable):
    def __init__(self) -> None:
        super().__init__()
        self.inks: Sequence[Ink] = ()
        self.setAccessibleName(self.tr("Examples of practice samples. Press for others."))
        self.setToolTip(
            self.tr("Training bends every sample a little, so that it learns many hands. Tap for others.")
        )
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(SIDE, SIDE)

    def show_inks(self, inks: Sequence["Ink"]) -> None:
        self.inks = inks
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        scheme, count = colours(), max(1, (self.width() + GAP) // (SIDE + GAP))
        pitch = (self.width() + GAP) / count
        pen = QPen(QColor(scheme.ink), 1.6, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for place in range(count):
                box = QRectF(round(place * pitch), 0, round(pitch - GAP), SIDE)
                if place >= len(self.inks):
                    draw_card(painter, box, scheme.well, None)
                    continue
                draw_card(painter, box, scheme.paper, scheme.accent if self.hasFocus() else scheme.line)
                ink = self.inks[place]
                middle = ink.points.max(axis=0) / 2
                painter.setPen(pen)
                for stroke in ink.strokes():
                    offsets = (stroke - middle) * (SIDE - 2 * INSET)
                    painter.drawPolyline([box.center() + QPointF(x, y) for x, y in offsets.tolist()])
