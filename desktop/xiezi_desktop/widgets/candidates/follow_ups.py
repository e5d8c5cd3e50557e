"""What may follow an entered character: its alternatives, and the likely next ones."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QWidget

from xiezi_desktop.services.text.composer import Composer
from xiezi_desktop.widgets.candidates.captions import Captions
from xiezi_desktop.widgets.candidates.tile import Tile
from xiezi_desktop.widgets.controls import TARGET, draw_card, plain_label
from xiezi_desktop.widgets.style.theme import colours

MOST = 9
GAP = 4


class CharacterRow(QWidget):
    """A heading, and as many characters as there is room for."""

    def __init__(self, heading: str, name: str, choose: Callable[[str], None]) -> None:
        super().__init__()
        self.heading = plain_label(heading, role="muted")
        self.heading.setParent(self)
        self.heading.setIndent(0)
        self.heading.setToolTip(name)
        self.tiles = [Tile() for _ in range(MOST)]
        self._captions = Captions()
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        for tile in self.tiles:
            tile.setParent(self)
            tile.clicked.connect(lambda _=False, tile=tile: choose(tile.char))

    def sizeHint(self) -> QSize:
        return QSize(3 * TARGET, TARGET)

    def offer(self, chars: Sequence[str]) -> None:
        for index, tile in enumerate(self.tiles):
            tile.show_character(chars[index] if index < len(chars) else "")
            tile.setToolTip(self._captions.caption(tile.char) if tile.char else "")

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._arrange()

    def _arrange(self) -> None:
        left = self.fontMetrics().horizontalAdvance(self.heading.text()) + GAP
        count = max(1, min(MOST, (self.width() - left) // TARGET))
        step = min((self.width() - left) // count, 2 * TARGET)
        self.heading.setGeometry(0, 0, left, self.height())
        for index, tile in enumerate(self.tiles):
            tile.setGeometry(left + GAP + index * step, 0, step - GAP, self.height())
            tile.setVisible(index < count)


class FollowUps(QWidget):
    """The Instead and Next rows. They keep their room when empty, so that nothing moves under the pen."""

    def __init__(self, composer: Composer) -> None:
        super().__init__()
        self._composer = composer
        self.alternatives = CharacterRow(
            self.tr("Instead"), self.tr("Alternatives to the last character"), composer.replace_last
        )
        self.suggestions = CharacterRow(
            self.tr("Next"), self.tr("Likely next characters"), composer.take_suggestion
        )
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(12)
        layout.addWidget(self.alternatives, 1)
        layout.addWidget(self.suggestions, 1)
        self.setFixedHeight(TARGET)
        composer.changed.connect(self._refresh)
        self._refresh()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.alternatives.isHidden():
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                draw_card(painter, QRectF(self.rect()), colours().well, None)

    def _refresh(self) -> None:
        composer = self._composer
        for offers in (self.alternatives, self.suggestions):
            offers.setVisible(bool(composer.alternatives or composer.suggestions))
        self.update()
        self.alternatives.offer(composer.alternatives)
        self.suggestions.offer(composer.suggestions)
