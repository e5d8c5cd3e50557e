"""The candidates in one row: those of the character being written, or of one character in a line."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QWidget

from xiezi_desktop.message.composer import Composer
from xiezi_desktop.pad.captions import Captions
from xiezi_desktop.pad.keys import KEYS
from xiezi_desktop.pad.tile import Tile


class CandidateRow(QWidget):
    def __init__(self, composer: Composer, numbered: bool) -> None:
        super().__init__()
        self._composer = composer
        self._captions = Captions()
        self.tiles = [Tile(key if numbered else "") for key in KEYS]
        self.setAccessibleName(self.tr("Candidates"))
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(8 if numbered else 4)
        for index, tile in enumerate(self.tiles):
            tile.setMinimumSize(44, 76 if numbered else 68)
            tile.clicked.connect(lambda _=False, index=index: composer.choose(index))
            layout.addWidget(tile)
        composer.changed.connect(self._refresh)

    def _refresh(self) -> None:
        candidates, chosen = self._composer.candidates, self._composer.selected_char
        for index, tile in enumerate(self.tiles):
            if index < len(candidates):
                char, confidence = candidates[index]
                tile.show_character(char, self._captions.caption(char), confidence, char == chosen)
            else:
                tile.show_character("")
            tile.setFocusPolicy(Qt.FocusPolicy.TabFocus if tile.char else Qt.FocusPolicy.NoFocus)
