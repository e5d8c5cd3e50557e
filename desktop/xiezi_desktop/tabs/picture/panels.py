"""What stands beside the picture: the candidates for one character, or the text of a page."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QApplication, QVBoxLayout, QWidget

from xiezi_desktop.services.lookup import LookupState
from xiezi_desktop.services.recognition.worker import Worker
from xiezi_desktop.services.settings import Panel, Settings
from xiezi_desktop.tabs.picture.session import PictureSession
from xiezi_desktop.tabs.picture.text_view import TextView
from xiezi_desktop.tabs.picture.transcript import REMOVED
from xiezi_desktop.widgets.candidates.grid import CandidateGrid, PartnerRow
from xiezi_desktop.widgets.candidates.notice import NoticeBar
from xiezi_desktop.widgets.candidates.row import CandidateRow
from xiezi_desktop.widgets.controls import Button, ButtonKind
from xiezi_desktop.widgets.forms import row
from xiezi_desktop.widgets.lookup.panel import LookupPanel
from xiezi_desktop.widgets.toolbars import with_keys

ALTERNATIVES = 7


class CharacterPanel(QWidget):
    def __init__(self, session: PictureSession, settings: Settings, worker: Worker) -> None:
        super().__init__()
        self._session = session
        selection = session.selection
        self.lookup = LookupState(selection, settings, worker, (Panel.CHARACTER, Panel.WORDS, Panel.MORE))
        self.candidates = CandidateGrid(selection)
        self.advice = NoticeBar(settings)
        self.partners = PartnerRow(selection)
        self.details = LookupPanel(self.lookup, selection, settings)
        self.partners.pointed_at.connect(self.lookup.compare)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(4)
        for widget, stretch in (
            (self.candidates, 15),
            (self.advice, 0),
            (self.partners, 4),
            (self.details, 18),
        ):
            layout.addWidget(widget, stretch)
        session.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        offer = self._session.selection.result
        if self._session.busy:
            self.advice.say(self.tr("Reading the picture…"))
        elif offer:
            unsure = self.tr("Not sure. Check the others, or try it as a page.")
            self.advice.judge(offer.reading, self.tr("Tap a character, or press its number."), unsure)
        elif self._session.document:
            self.advice.say(self.tr("No character was found. Try it as a page."), caution=True)
        else:
            self.advice.say(self.tr("Candidates appear when you open a picture."))


class PagePanel(QWidget):
    added = Signal(str)
    notified = Signal(str)

    def __init__(self, session: PictureSession, settings: Settings) -> None:
        super().__init__()
        self._session = session
        transcript = self._transcript = session.transcript
        self.text = TextView(transcript)
        self.advice = NoticeBar(settings)
        self.candidates = CandidateRow(transcript, numbered=True, most=ALTERNATIVES)
        self.candidates.setFixedHeight(84)
        self.remove = Button(self.tr("Remove this character"), "bin", ButtonKind.KEY, labelled=False)
        self.remove.setFixedHeight(84)
        self.next = Button(self.tr("Next unsure"), kind=ButtonKind.LINK)
        self.copy = Button(self.tr("Copy this text"), "copy")
        self.add = Button(self.tr("Add to my text"), "done", ButtonKind.PRIMARY)
        self.next.setToolTip(with_keys(self.next.text(), "Enter"))
        self.copy.setToolTip(with_keys(self.copy.text(), "Ctrl+C"))
        self.add.setToolTip(with_keys(self.add.text(), "Ctrl+Enter"))
        self.remove.clicked.connect(transcript.toggle_removal)
        self.next.clicked.connect(transcript.next_doubt)
        self.copy.clicked.connect(self._copy)
        self.add.clicked.connect(lambda: self.added.emit(transcript.text))
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(6)
        layout.addWidget(self.text, 1)
        layout.addWidget(self.advice)
        alternatives = row(self.candidates, self.remove, spacing=8)
        alternatives.setStretch(0, 1)
        layout.addLayout(alternatives)
        layout.addLayout(row(self.next, None, self.copy, self.add))
        session.changed.connect(self._refresh)
        transcript.changed.connect(self._refresh)

    def _copy(self) -> None:
        QApplication.clipboard().setText(self._transcript.text)
        self.notified.emit(self.tr("The picture's text is copied."))

    def _refresh(self) -> None:
        transcript, busy = self._transcript, self._session.busy
        doubts = len(transcript.doubts)
        self.next.setEnabled(bool(doubts))
        removed = transcript.selected_char == REMOVED
        self.remove.setEnabled(bool(transcript.characters))
        self.remove.icon_name = "undo" if removed else "bin"
        self.remove.setText(
            self.tr("Put this character back") if removed else self.tr("Remove this character")
        )
        self.remove.setToolTip(with_keys(self.remove.text(), "Del"))
        for button in (self.copy, self.add):  # Half a page must not pass for the whole.
            button.setEnabled(bool(transcript.text) and not busy)
        if busy:
            self.advice.say(self.tr("Reading the picture…"))
        elif removed:
            self.advice.say(self.tr("Removed. To put it back, tap the arrow or a candidate."))
        elif doubts:
            text = self.tr("Marked as unsure: {count}. Tap one, and then the right character.")
            self.advice.say(text.format(count=doubts), caution=True)
        elif transcript.characters:
            self.advice.say(self.tr("To correct a character, tap it and then a candidate."))
        else:
            self.advice.say(self.tr("No line of writing was found. Try it as one character."), caution=True)
