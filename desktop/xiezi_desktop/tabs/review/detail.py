"""One sample at length: its strokes replayed or its picture, the verdict and why, and the candidates."""

from pathlib import Path

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLineEdit, QSizePolicy, QVBoxLayout, QWidget

from xiezi.analysis.audit.findings import percent
from xiezi.analysis.drawing import drawable
from xiezi.analysis.review import Decision, Finding
from xiezi_desktop.tabs.review.grid import caption
from xiezi_desktop.tabs.review.pictures import BeforeAndAfter
from xiezi_desktop.tabs.review.texts import ReviewTexts
from xiezi_desktop.widgets.candidates.tile import Tile
from xiezi_desktop.widgets.controls import TARGET
from xiezi_desktop.widgets.forms import paragraph, row, set_or_hide, title_label
from xiezi_desktop.widgets.lookup.figures import StrokeOrder
from xiezi_desktop.widgets.style.drawing import draw_stroke
from xiezi_desktop.widgets.style.fonts import print_scale
from xiezi_desktop.widgets.style.theme import colours

KEYS = "12345"
WIDTH = 310
PEN = 0.025  # Finer than a template's, since real strokes crowd.


class StrokeReplay(StrokeOrder):
    def draw_strokes(self, painter: QPainter, box: QRectF) -> None:
        """Draw the whole sample faintly, and over it the strokes that the pen has reached."""
        scheme = colours()
        for path in self.paths:
            draw_stroke(painter, path, box, scheme.faint if self.playing else scheme.ink, PEN)
        if self.playing:
            done = self.animation.currentValue()
            for place, path in enumerate(self.paths[: int(done) + 1]):
                draw_stroke(
                    painter, path, box, scheme.ink if done - place >= 1 else scheme.accent, PEN, done - place
                )


class SampleDetail(QWidget):
    labelled = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.finding: Finding | None = None
        self._texts = ReviewTexts(self)
        self.replay = StrokeReplay()
        self.pictures = BeforeAndAfter()
        self.heading = title_label(pixels=19)
        self.reason = paragraph(role="heading")
        self.origin = paragraph()
        self.tiles = [Tile() for _ in KEYS]
        self.typed = QLineEdit()
        self.typed.setAccessibleName(self.tr("Another label"))
        self.typed.setPlaceholderText(self.tr("Keys 1 to 5, or type a label (L)"))
        self.typed.setFixedHeight(TARGET)
        self.typed.returnPressed.connect(lambda: self.labelled.emit(self.typed.text()))
        for tile in self.tiles:
            tile.setFixedHeight(62)
            tile.clicked.connect(lambda _=False, tile=tile: self.labelled.emit(tile.char))
        self.heading.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFixedWidth(WIDTH)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(6)
        layout.addWidget(self.replay, 1)
        layout.addWidget(self.pictures, 1)
        for label in (self.heading, self.reason, self.origin):
            layout.addWidget(label)
        layout.addLayout(row(*self.tiles, spacing=4))
        layout.addWidget(self.typed)
        self.show_sample(None, None)

    def show_sample(self, finding: Finding | None, decision: Decision | None) -> None:
        picture = finding.sample.picture if finding else None
        self.pictures.show_pair(picture, finding.tile if finding else None)
        self.replay.setVisible(picture is None)
        self.pictures.setVisible(picture is not None)
        if finding is not self.finding:
            ink = drawable(finding.sample.ink) if finding and len(finding.sample.ink) else None
            self.replay.show_order("", ink)
        self.finding = finding
        self.replay.setAccessibleName(self.tr("Replay the strokes"))
        self.replay.setToolTip(self.tr("Replay the strokes (Space)"))
        self.typed.setEnabled(finding is not None)
        candidates = finding.candidates if finding else []
        label = decision.label if decision else finding and finding.sample.label
        for place, tile in enumerate(self.tiles):
            char, confidence = candidates[place] if place < len(candidates) else ("", 0)
            share = percent(confidence, short=print_scale() > 1) if char else ""
            tile.show_character(char, share, selected=char == label)
            tile.setToolTip(self.tr("Relabel as this ({key})").format(key=KEYS[place]))
        if finding is None:
            for each in (self.heading, self.reason, self.origin):
                each.clear()
            return
        self.heading.setText(f"{self._texts.state(finding, decision)}  {caption(finding, decision)}")
        self.reason.setText(self._texts.reason(finding))
        sample = finding.sample
        text = self.tr("{file}, index {index}").format(file=Path(sample.source).name, index=sample.index)
        if sample.writer:
            text += "  ·  " + self.tr("writer {name}").format(name=sample.writer)
        set_or_hide(self.origin, text, most=90)
