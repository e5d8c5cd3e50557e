"""The main pad's line mode: a wide canvas under the characters that are read from it."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from xiezi_desktop.message.composer import Composer
from xiezi_desktop.pad.candidate_row import CandidateRow
from xiezi_desktop.pad.canvas import Canvas
from xiezi_desktop.pad.follow_ups import FollowUps
from xiezi_desktop.pad.keys import InsertKey
from xiezi_desktop.pad.line_strip import LineStrip
from xiezi_desktop.pad.notice import Notice
from xiezi_desktop.state.pointers import Pointers
from xiezi_desktop.state.settings import Settings

LEAST_ASPECT = 6


class LinePanel(QWidget):
    def __init__(self, composer: Composer, pointers: Pointers, settings: Settings) -> None:
        super().__init__()
        self.canvas = Canvas(pointers, settings, lined=True)
        self.canvas.setMinimumHeight(120)
        self.candidates = CandidateRow(composer, numbered=True)
        self.candidates.setMaximumHeight(150)
        self.strip = LineStrip(composer.line, self.canvas)
        self.notice = Notice(composer, settings)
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
