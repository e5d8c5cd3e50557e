"""The ten candidates, and the selected one's confusable partners."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QSizePolicy, QWidget

from xiezi_desktop.services.recognition.selection import Selection
from xiezi_desktop.services.recognition.worker import PARTNERS
from xiezi_desktop.widgets.candidates.captions import Captions
from xiezi_desktop.widgets.candidates.tile import Tile
from xiezi_desktop.widgets.controls import plain_label
from xiezi_desktop.widgets.text.keys import KEYS

COLUMNS = 5
GAP = 8


class CandidateGrid(QWidget):
    def __init__(self, selection: Selection) -> None:
        super().__init__()
        self._selection = selection
        self._captions = Captions()
        self.tiles = [Tile(key) for key in KEYS]
        self.setAccessibleName(self.tr("Candidates"))
        layout = QGridLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(GAP)
        for index, tile in enumerate(self.tiles):
            tile.setMinimumSize(72, 68)
            tile.clicked.connect(lambda _=False, index=index: selection.choose_candidate(index))
            tile.pressed.connect(partial(selection.select, index))
            tile.dwelt_on.connect(partial(selection.select, index))
            layout.addWidget(tile, *divmod(index, COLUMNS))
        selection.changed.connect(self._refresh)

    def _refresh(self) -> None:
        candidates, selected = self._selection.candidates, self._selection.selected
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
    pointed_at = Signal(int)  # A partner is pressed, rested on or tabbed to.

    def __init__(self, selection: Selection) -> None:
        super().__init__()
        self._selection = selection
        self._captions = Captions()
        self.heading = plain_label(role="muted")
        self.heading.setWordWrap(True)
        self.heading.setSizePolicy(
            QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored
        )  # It moves no tile.
        self.tiles = [Tile() for _ in range(PARTNERS)]
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(GAP)
        row.addWidget(self.heading, 8)
        for index, tile in enumerate(self.tiles):
            tile.setMinimumSize(48, 48)
            tile.pressed.connect(partial(self.pointed_at.emit, index))
            tile.dwelt_on.connect(partial(self.pointed_at.emit, index))
            tile.clicked.connect(lambda _=False, index=index: selection.choose_partner(index))
            row.addWidget(tile, 3)
        selection.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        char, partners = self._selection.selected_char, self._selection.partners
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
