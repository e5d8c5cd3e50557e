"""The characters read from a line, each above its own ink."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from xiezi_desktop.services.text.line import LineDraft
from xiezi_desktop.widgets.candidates.tile import Tile
from xiezi_desktop.widgets.controls import TARGET
from xiezi_desktop.widgets.ink.canvas import Canvas

GAP = 2


class LineStrip(QWidget):
    """A tile above each character of the ink. It must be as wide as the canvas, and in line with it."""

    def __init__(self, line: LineDraft, canvas: Canvas) -> None:
        super().__init__()
        self._line = line
        self._canvas = canvas
        self.tiles: list[Tile] = []
        self.setAccessibleName(self.tr("The line's characters"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        line.changed.connect(self._refresh)

    def sizeHint(self) -> QSize:
        return QSize(TARGET, TARGET + 4)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        chars, doubts = self._line.chars, self._line.doubts
        while len(self.tiles) < len(chars):
            tile = Tile()
            tile.setParent(self)
            tile.pressed.connect(partial(self._line.inspect, len(self.tiles)))
            self.tiles.append(tile)
        width = min(self.height(), self.width() // max(1, len(chars)))
        left = 0
        for index, tile in enumerate(self.tiles):
            tile.setVisible(index < len(chars))
            if index < len(chars):
                box = self._line.characters[index].box
                wanted = round(self._canvas.x_of((box.left + box.right) / 2) - width / 2)
                left = min(max(left, wanted), self.width() - (len(chars) - index) * width)
                tile.setGeometry(left, 0, width - GAP, self.height())
                tile.doubtful = doubts[index]
                tile.show_character(chars[index], selected=index == self._line.focus)
                left += width
