"""The signature maps, as the network gets them."""

import math
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from xiezi_desktop.look.controls import Button, Kind, draw_card, plain_label
from xiezi_desktop.look.fonts import kai_font
from xiezi_desktop.look.theme import Colours, colours
from xiezi_desktop.state.recognition import Recognition
from xiezi_desktop.state.settings import Settings

if TYPE_CHECKING:
    import numpy as np

GAP = 8
CAPTION = 16
LEAST_HEIGHT = 52
TWO_ROWS = 190  # The least height at which a second row is worth its room.
USUAL_CHANNELS = 10  # The number of empty slots until a model has shown its own.


class MapStrip(QWidget):
    """Lays the maps out in as many rows as makes them largest."""

    def __init__(self) -> None:
        super().__init__()
        self.maps: dict[str, np.ndarray] = {}
        self._slots = USUAL_CHANNELS
        self.wanted_height = LEAST_HEIGHT
        self.setMinimumHeight(LEAST_HEIGHT)
        self.setAccessibleName(self.tr("Signature maps"))
        self.setToolTip(
            self.tr(
                "Path-signature maps: the ink, its direction (x, y), its second-order terms (xx to yy)\n"
                "and the pen's moves through the air. Green is positive, orange negative."
            )
        )

    def sizeHint(self) -> QSize:
        return QSize(0, self.wanted_height)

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


class MapPanel(QWidget):
    def __init__(self, recognition: Recognition, settings: Settings) -> None:
        super().__init__()
        self._recognition = recognition
        self._settings = settings
        self.strip = MapStrip()
        self.toggle = Button("", kind=Kind.LINK)
        self.toggle.setFixedHeight(32)
        self.toggle.clicked.connect(lambda: settings.change(show_maps=not settings.choices.show_maps))
        heading = QHBoxLayout()
        heading.addWidget(plain_label(self.tr("What the network sees"), "heading"), 1)
        heading.addWidget(self.toggle)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addLayout(heading)
        layout.addWidget(self.strip)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        recognition.changed.connect(self._refresh)
        settings.changed.connect(self._refresh)
        self._refresh()

    def fit(self, width: int, most_height: int) -> None:
        """Take the height of two rows of maps if `most_height` allows it, else of one."""
        one_row = min(most_height, width // USUAL_CHANNELS + CAPTION)
        self.strip.wanted_height = most_height if most_height >= TWO_ROWS else one_row
        self.strip.updateGeometry()

    def _refresh(self) -> None:
        shown, result = self._settings.choices.show_maps, self._recognition.result
        self.toggle.setText(self.tr("Hide") if shown else self.tr("Show"))
        self.toggle.setAccessibleName(self.tr("Hide the maps") if shown else self.tr("Show the maps"))
        self.strip.setVisible(shown)
        self.strip.show_maps(result.reading.maps if result else {})


def _picture(values: "np.ndarray", scheme: Colours) -> QImage:
    """Hue shows the sign, and opacity the size against the map's own peak."""
    import numpy as np  # The engine has loaded it by now; at start-up it would delay the window.

    size = np.abs(values)
    opacity = np.sqrt(size / (size.max() or 1.0))
    hue = np.where(values < 0, QColor(scheme.negative).rgb(), QColor(scheme.accent).rgb()).astype(np.uint32)
    pixels = (opacity * 255).astype(np.uint32) << 24 | hue & 0xFFFFFF
    height, width = pixels.shape
    return QImage(pixels.tobytes(), width, height, 4 * width, QImage.Format.Format_ARGB32).copy()
