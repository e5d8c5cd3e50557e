"""A scrolling grid of cards, of which only those in view cost anything."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QListView, QScroller, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from xiezi_desktop.widgets.controls import draw_card
from xiezi_desktop.widgets.style.fonts import print_scale
from xiezi_desktop.widgets.style.theme import colours

GAP = 4
SCROLL_BAR = 12
Index = QModelIndex | QPersistentModelIndex
State = QStyle.StateFlag


class CardGrid(QListView):
    """Cards are about `card` in size, and stretch to fill each row. Subclasses draw what is on them."""

    def __init__(self, name: str, card: QSize) -> None:
        super().__init__()
        self._card = card
        self.setAccessibleName(name)
        self.setItemDelegate(_Delegate(self))
        self.setFlow(self.Flow.LeftToRight)
        self.setWrapping(True)
        self.setUniformItemSizes(True)
        self.setResizeMode(self.ResizeMode.Adjust)
        self.setEditTriggers(self.EditTrigger.NoEditTriggers)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setStyleSheet("QListView { background: transparent; border: none; }")
        self.setMinimumHeight(card.height())
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        QScroller.grabGesture(self.viewport(), QScroller.ScrollerGestureType.TouchGesture)

    def draw_face(self, painter: QPainter, box: QRectF, index: Index) -> None:
        raise NotImplementedError

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text().isalnum():
            event.ignore()  # Digits choose candidates.
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        room, card = self.width() - SCROLL_BAR, self._card * print_scale()
        self.setGridSize(QSize(room // max(1, room // card.width()), card.height()))
        super().resizeEvent(event)


class _Delegate(QStyledItemDelegate):
    def __init__(self, grid: CardGrid) -> None:
        super().__init__(grid)
        self._grid = grid

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._grid.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        scheme, state = colours(), option.state
        box = QRectF(option.rect).adjusted(0, 0, -GAP, -GAP)
        marked = state & (State.State_Selected | State.State_MouseOver | State.State_HasFocus)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        fill = scheme.tint if state & State.State_Selected else scheme.paper
        width = 2 if state & State.State_HasFocus else 1
        draw_card(painter, box, fill, scheme.accent if marked else scheme.line, width)
        self._grid.draw_face(painter, box, index)
        painter.restore()
