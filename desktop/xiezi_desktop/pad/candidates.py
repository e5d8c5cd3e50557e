"""The ten candidates, and the selected one's confusable partners."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from xiezi_desktop.look.controls import plain_label
from xiezi_desktop.pad.captions import Captions
from xiezi_desktop.pad.tile import Tile
from xiezi_desktop.state.recognition import Recognition
from xiezi_desktop.state.worker import PARTNERS

KEYS = "1234567890"
COLUMNS = 5
GAP = 8


class CandidateGrid(QWidget):
    def __init__(self, recognition: Recognition) -> None:
        super().__init__()
        self._recognition = recognition
        self._captions = Captions()
        self.tiles = [Tile(key) for key in KEYS]
        self.setAccessibleName(self.tr("Candidates"))
        layout = QGridLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(GAP)
        for index, tile in enumerate(self.tiles):
            tile.setMinimumSize(72, 76)
            tile.clicked.connect(lambda _=False, index=index: recognition.choose_candidate(index))
            tile.pressed.connect(partial(recognition.select, index))
            tile.dwelt_on.connect(partial(recognition.select, index))
            layout.addWidget(tile, *divmod(index, COLUMNS))
        recognition.changed.connect(self._refresh)

    def _refresh(self) -> None:
        candidates, selected = self._recognition.candidates, self._recognition.selected
        had_focus = any(tile.hasFocus() for tile in self.tiles)
        for index, tile in enumerate(self.tiles):
            if index < len(candidates):
                char = candidates[index].char
                caption = self._captions.caption(char)
                tile.show_character(char, caption, candidates[index].confidence, index == selected)
            else:
                tile.show_character("")
            # One tab stop, so that Tab leads from the selected candidate straight to its partners.
            tile.setFocusPolicy(Qt.FocusPolicy.TabFocus if index == selected else Qt.FocusPolicy.NoFocus)
        if had_focus and candidates:
            self.tiles[selected].setFocus()


class PartnerRow(QWidget):
    def __init__(self, recognition: Recognition) -> None:
        super().__init__()
        self._recognition = recognition
        self._captions = Captions()
        self.heading = plain_label(role="heading")
        self.heading.setFixedHeight(self.fontMetrics().height() + 6)  # A hanzi in it must move nothing.
        self.tiles = [Tile() for _ in range(PARTNERS)]
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(4)
        layout.addWidget(self.heading)
        row = QHBoxLayout()
        row.setSpacing(GAP)
        layout.addLayout(row)
        for index, tile in enumerate(self.tiles):
            tile.setMinimumSize(72, 52)
            tile.clicked.connect(lambda _=False, index=index: recognition.choose_partner(index))
            row.addWidget(tile)
        recognition.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        char, partners = self._recognition.selected_char, self._recognition.partners
        if char is None:
            self.heading.setText(self.tr("Easily confused"))
        elif partners:
            self.heading.setText(self.tr("Easily confused with {char}").format(char=char))
        else:
            self.heading.setText(self.tr("Nothing is often confused with {char}").format(char=char))
        for index, tile in enumerate(self.tiles):
            if index < len(partners):
                tile.show_character(partners[index].char, self._captions.caption(partners[index].char))
            else:
                tile.show_character("")
