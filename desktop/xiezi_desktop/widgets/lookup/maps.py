"""The signature maps, as the network gets them."""

import math
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from xiezi_desktop.widgets.controls import draw_card
from xiezi_desktop.widgets.style.fonts import kai_font
from xiezi_desktop.widgets.style.theme import Colours, colours

if TYPE_CHECKING:
    import numpy as np

GAP = 8
CAPTION = 16
LEAST_HEIGHT = 52
USUAL_CHANNELS = 10  # The number of empty slots until a model has shown its own.


class MapStrip(QWidget):
    """Lays the maps out in as many rows as makes them largest."""

    def __init__(self) -> None:
        super().__init__()
        self.maps: dict[str, np.ndarray] = {}
        self._slots = USUAL_CHANNELS
        self.setMinimumHeight(LEAST_HEIGHT)
        self.setAccessibleName(self.tr("Signature maps"))
        self.setToolTip(
            self.tr(
                "Path-signature maps: the ink, its direction (x, y), its second-order terms (xx to yy)\n"
                "and the pen's moves through the air. Green is positive, orange negative."
            )
        )

    def show_maps(self, maps: "dict[str, np.ndarray]") -> None:
        self.maps = maps
        self._slots = len(maps) or self._slots
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        scheme = colours()
        columns = max(range(1, self._slots + 1), key=self._side)
        rows = math.ceil(self._slots / columns)
        across, down = (self.width() + GAP) / columns, (self.height() + GAP) / rows
        named = list(self.maps.items())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(kai_font(12))
            for index in range(self._slots):
                row, column = divmod(index, columns)
                box = QRectF(QRectF(column * across, row * down, across - GAP, down - GAP).toRect())
                if named:
                    draw_card(painter, box, scheme.paper, scheme.line)
                    self._draw_map(painter, box, max(1, int(self._side(columns))), *named[index])
                else:
                    draw_card(painter, box, scheme.well, None)

    def _draw_map(self, painter: QPainter, box: QRectF, side: int, name: str, values: "np.ndarray") -> None:
        ratio = self.devicePixelRatioF()
        picture = _picture(values, colours())
        picture = picture.scaledToWidth(round(side * ratio), Qt.TransformationMode.SmoothTransformation)
        picture.setDevicePixelRatio(ratio)
        left, top = box.center().x() - side / 2, box.top() + (box.height() - CAPTION - side) / 2 + 1
        # Shrinking pales the thin lines, and further coats restore them.
        for _ in range(math.ceil(len(values) / side)):
            painter.drawImage(round(left), round(top), picture)
        painter.setPen(QColor(colours().muted))
        painter.drawText(
            box.adjusted(0, box.height() - CAPTION - 2, 0, -2), Qt.AlignmentFlag.AlignCenter, name
        )

    def _side(self, columns: int) -> float:
        rows = math.ceil(self._slots / columns)
        return min((self.width() + GAP) / columns, (self.height() + GAP) / rows - CAPTION) - GAP - 4


def _picture(values: "np.ndarray", scheme: Colours) -> QImage:
    """Colour a map: hue shows the sign, and opacity the size against the map's own peak."""
    import numpy as np  # The engine has loaded it by now; at start-up it would delay the window.

    size = np.abs(values)
    opacity = np.sqrt(size / (size.max() or 1.0))
    hue = np.where(values < 0, QColor(scheme.negative).rgb(), QColor(scheme.accent).rgb()).astype(np.uint32)
    pixels = (opacity * 255).astype(np.uint32) << 24 | hue & 0xFFFFFF
    height, width = pixels.shape
    return QImage(pixels.tobytes(), width, height, 4 * width, QImage.Format.Format_ARGB32).copy()
