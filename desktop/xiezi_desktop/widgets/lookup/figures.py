"""Large drawn characters: one that writes itself, and two that show how they differ."""

from collections.abc import Container
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, QSize, Qt, QVariantAnimation
from PySide6.QtGui import QHideEvent, QPainter, QPainterPath, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from xiezi_desktop.services.lookup import LookupState
from xiezi_desktop.services.recognition.selection import Selection
from xiezi_desktop.widgets.controls import Button, Pressable, draw_card, plain_label
from xiezi_desktop.widgets.style.drawing import draw_character, draw_stroke, stroke_paths
from xiezi_desktop.widgets.style.theme import colours

if TYPE_CHECKING:
    from xiezi.ink import Ink

STROKE_MS = 420
DRAWING = 0.75  # The share of a stroke's time in which the pen moves.
WIDTH = 0.05
LEAST_SIDE = 64


class Figure(Pressable):
    """A character's strokes on a card, or its printed form if it has none."""

    def __init__(self) -> None:
        super().__init__()
        self.char = ""
        self.paths: list[QPainterPath] = []
        self.marked: Container[int] = ()
        self._side = LEAST_SIDE
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)

    def sizeHint(self) -> QSize:
        return QSize(self._side, LEAST_SIDE)

    def fit(self, side: int) -> None:
        self._side = side
        self.updateGeometry()

    def show_figure(self, char: str, ink: "Ink | None", marked: Container[int] = ()) -> None:
        self.char, self.paths, self.marked = char, [] if ink is None else stroke_paths(ink), marked
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        scheme, box = colours(), QRectF(self.rect())
        side = min(box.width(), box.height())
        lit = self.isEnabled() and (self.hasFocus() or self.underMouse())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_card(painter, box, scheme.paper, scheme.accent if lit else scheme.line, 1 + self.hasFocus())
            if self.paths:
                self.draw_strokes(painter, box.adjusted(side / 10, side / 10, -side / 10, -side / 10))
            else:
                draw_character(painter, box, self.char, side * 0.7, scheme.ink)

    def draw_strokes(self, painter: QPainter, box: QRectF) -> None:
        for index in sorted(range(len(self.paths)), key=self.marked.__contains__):
            colour, width = (
                (colours().negative, WIDTH * 1.3) if index in self.marked else (colours().ink, WIDTH * 0.8)
            )
            draw_stroke(painter, self.paths[index], box, colour, width)


class StrokeOrder(Figure):
    """Writes its character once, and again at each tap."""

    def __init__(self) -> None:
        super().__init__()
        self.animation = QVariantAnimation(self)
        self.animation.setStartValue(0.0)
        self.animation.valueChanged.connect(lambda _: self.update())
        self.animation.stateChanged.connect(lambda *_: self.update())
        self.clicked.connect(self.play)
        self.show_order("", None)

    @property
    def playing(self) -> bool:
        return self.animation.state() == QVariantAnimation.State.Running

    def show_order(self, char: str, ink: "Ink | None") -> None:
        self.show_figure(char, ink)
        self.setEnabled(bool(self.paths))
        name = self.tr("Play the stroke order") if self.paths else self.tr("No stroke order is known")
        self.setAccessibleName(name)
        self.setToolTip(name)
        self.play()

    def play(self) -> None:
        self.animation.stop()
        if self.paths and self.isVisible():
            self.animation.setEndValue(float(len(self.paths)))
            self.animation.setDuration(STROKE_MS * len(self.paths))
            self.animation.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self.animation.stop()

    def draw_strokes(self, painter: QPainter, box: QRectF) -> None:
        scheme = colours()
        done, share = divmod(self.animation.currentValue() if self.playing else len(self.paths), 1)
        for path in self.paths[int(done) :]:
            draw_stroke(painter, path, box, scheme.line, WIDTH)
        for path in self.paths[: int(done)]:
            draw_stroke(painter, path, box, scheme.ink, WIDTH)
        if done < len(self.paths):
            draw_stroke(painter, self.paths[int(done)], box, scheme.accent, WIDTH, share / DRAWING)


class Comparison(QWidget):
    """A candidate beside its partner. While the ink is there, a tap enters either."""

    def __init__(self, lookup: LookupState, selection: Selection) -> None:
        super().__init__()
        self._lookup = lookup
        self._selection = selection
        self.figures = (Figure(), Figure())
        self.caption = plain_label(role="muted")
        self.caption.setWordWrap(True)
        self.caption.setMinimumWidth(1)
        self.caption.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.caption.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.close_button = Button(self.tr("Close"), "clear")
        self.close_button.setAccessibleName(self.tr("Close the comparison"))
        self.close_button.clicked.connect(lookup.stop_comparing)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(8)
        for figure in self.figures:
            figure.clicked.connect(lambda _=False, f=figure: selection.choose_char(f.char, teach=False))
            layout.addWidget(figure)
        side = QVBoxLayout()
        side.addWidget(self.caption, 1)
        side.addWidget(self.close_button, 0, Qt.AlignmentFlag.AlignRight)
        layout.addSpacing(4)
        layout.addLayout(side, 1)
        lookup.changed.connect(self._refresh)
        lookup.differences.answered.connect(self._refresh)
        selection.changed.connect(self._enable)
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        for figure in self.figures:
            figure.fit(min(self.height(), (self.width() - 130) // 2))

    def _enable(self) -> None:
        for figure in self.figures:
            figure.setEnabled(bool(self._selection.candidates))

    def _refresh(self) -> None:
        pair, marked = self._lookup.pair or ("", ""), self._lookup.differences.answer
        if marked and tuple(each.char for each in marked) != pair:
            marked = None
        for index, figure in enumerate(self.figures):
            if marked:
                figure.show_figure(pair[index], marked[index].ink, marked[index].differing)
            else:
                figure.show_figure(pair[index], None)
            figure.setAccessibleName(self.tr("Enter {char}").format(char=pair[index]))
        self.caption.setText(self.tr("The thick orange strokes tell them apart.") if marked else "")
        self._enable()
