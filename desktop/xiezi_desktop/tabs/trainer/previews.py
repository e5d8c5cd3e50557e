"""A row of samples as the network will see them."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy

from xiezi_desktop.widgets.controls import Pressable, draw_card
from xiezi_desktop.widgets.style.drawing import draw_density
from xiezi_desktop.widgets.style.theme import colours

if TYPE_CHECKING:
    from xiezi.training.survey import Example

SIDE = 68
GAP = 6
INSET = 11
LINES = 2


class Previews(Pressable):
    def __init__(self) -> None:
        super().__init__()
        self.examples: Sequence[Example] = ()
        self.setAccessibleName(self.tr("Examples of practice samples. Press for others."))
        self.setToolTip(
            self.tr("Training bends every sample a little, so that it learns many hands. Tap for others.")
        )
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(SIDE, SIDE)

    def show_examples(self, examples: Sequence["Example"]) -> None:
        self.examples = examples
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        scheme, count = colours(), max(1, (self.width() + GAP) // (SIDE + GAP))
        if any(isinstance(each, np.ndarray) and each.shape[1] > each.shape[0] for each in self.examples):
            count = LINES
        pitch = (self.width() + GAP) / count
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for place in range(count):
                box = QRectF(round(place * pitch), 0, round(pitch - GAP), SIDE)
                if place >= len(self.examples):
                    draw_card(painter, box, scheme.well, None)
                else:
                    draw_card(painter, box, scheme.paper, scheme.accent if self.hasFocus() else scheme.line)
                    _draw(painter, box, self.examples[place])


def _draw(painter: QPainter, box: QRectF, example: "Example") -> None:
    if isinstance(example, np.ndarray):
        height, width = example.shape
        fitted = QRectF(0, 0, width, height)
        fitted.setSize(
            fitted.size().scaled(box.size() - QSizeF(INSET, INSET), Qt.AspectRatioMode.KeepAspectRatio)
        )
        fitted.moveCenter(box.center())
        draw_density(painter, fitted, example)
        return
    middle = example.points.max(axis=0) / 2
    painter.setPen(QPen(QColor(colours().ink), 1.6, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
    for stroke in example.strokes():
        offsets = (stroke - middle) * (SIDE - 2 * INSET)
        painter.drawPolyline([box.center() + QPointF(x, y) for x, y in offsets.tolist()])
