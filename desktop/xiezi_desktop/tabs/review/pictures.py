"""Pictures of characters, as they were given and as the model saw them."""

import numpy as np
from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from xiezi.pictures import Picture
from xiezi_desktop.widgets.controls import draw_card
from xiezi_desktop.widgets.lookup.figures import LEAST_SIDE
from xiezi_desktop.widgets.style.drawing import draw_density
from xiezi_desktop.widgets.style.theme import colours

GAP = 10
CORNER = 0.04  # of a picture's box


def draw_picture(painter: QPainter, box: QRectF, picture: Picture) -> None:
    """Draw a picture as large as fits in the middle of `box`, in its own colours and proportions."""
    (width, height), pixels = picture.size, picture.pixels.tobytes()
    kind = QImage.Format.Format_Grayscale8 if picture.pixels.ndim == 2 else QImage.Format.Format_RGB888
    image = QImage(pixels, width, height, len(pixels) // height, kind)
    place = QRectF(
        box.topLeft(), QSizeF(width, height).scaled(box.size(), Qt.AspectRatioMode.KeepAspectRatio)
    )
    place.moveCenter(box.center())
    outline, radius = QPainterPath(), CORNER * min(box.width(), box.height())
    outline.addRoundedRect(place, radius, radius)
    # A painter skips pixels when it shrinks by much, and with them thin strokes.
    size = (place.size() * painter.device().devicePixelRatioF()).toSize().expandedTo(QSizeF(1, 1).toSize())
    painter.save()
    painter.setClipPath(outline, Qt.ClipOperation.IntersectClip)
    painter.drawImage(place, image.scaled(size, mode=Qt.TransformationMode.SmoothTransformation))
    painter.restore()


class BeforeAndAfter(QWidget):
    """A picture beside its cleaned tile. A line or a page has no tile, and takes the whole card."""

    def __init__(self) -> None:
        super().__init__()
        self.picture: Picture | None = None
        self.tile: np.ndarray | None = None
        self.setAccessibleName(self.tr("The picture, and the same as cleaned for the model"))
        self.setMinimumHeight(LEAST_SIDE)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)

    def show_pair(self, picture: Picture | None, tile: np.ndarray | None) -> None:
        self.picture, self.tile = picture, tile
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        scheme, card = colours(), QRectF(self.rect())
        room = card.adjusted(GAP, GAP, -GAP, -GAP)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_card(painter, card, scheme.paper, scheme.line)
            if self.picture is None:
                return
            if self.tile is None:
                draw_picture(painter, room, self.picture)
                return
            line, half = self.fontMetrics().height() + GAP / 2, (room.width() - GAP) / 2
            side = min(half, room.height() - line)
            top = room.center().y() - (side + line) / 2
            columns = [QRectF(left, top, half, side + line) for left in (room.left(), room.right() - half)]
            before, after = (QRectF(column.center().x() - side / 2, top, side, side) for column in columns)
            draw_picture(painter, before, self.picture)
            draw_density(painter, after, self.tile)
            painter.setPen(QColor(scheme.muted))
            for column, text in zip(columns, (self.tr("As given"), self.tr("Cleaned")), strict=True):
                painter.drawText(column, Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom, text)
