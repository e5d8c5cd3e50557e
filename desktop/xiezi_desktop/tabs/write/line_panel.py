"""The main pad's line mode: a wide canvas under the characters that are read from it."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from xiezi_desktop.services.ink.pointers import Pointers
from xiezi_desktop.services.settings import Settings
from xiezi_desktop.services.text.composer import Composer
from xiezi_desktop.widgets.candidates.follow_ups import FollowUps
from xiezi_desktop.widgets.candidates.line_strip import LineStrip
from xiezi_desktop.widgets.candidates.notice import InkNotice
from xiezi_desktop.widgets.candidates.row import CandidateRow
from xiezi_desktop.widgets.ink.canvas import Canvas
from xiezi_desktop.widgets.text.keys import InsertKey

LEAST_ASPECT = 6


class LinePanel(QWidget):
    def __init__(self, composer: Composer, pointers: Pointers, settings: Settings) -> None:
        super().__init__()
        self.canvas = Canvas(pointers, settings, lined=True)
        self.canvas.setMinimumHeight(120)
        self.candidates = CandidateRow(composer, numbered=True)
        self.candidates.setMaximumHeight(150)
        self.strip = LineStrip(composer.line, self.canvas)
        self.notice = InkNotice(composer, settings)
        self.insert = InsertKey(composer)
        self.follow_ups = FollowUps(composer)
        verdict = QHBoxLayout()
        verdict.addWidget(self.notice, 1)
        verdict.addWidget(self.insert)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(8)
        layout.addWidget(self.candidates, 40)
        layout.addWidget(self.strip)
        layout.addWidget(self.canvas, 100)
        layout.addLayout(verdict)
        layout.addStretch(1)
        layout.addWidget(self.follow_ups)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.canvas.setMaximumHeight(max(self.canvas.minimumHeight(), self.width() // LEAST_ASPECT))
