"""Arranges the Collect tab: the pad's canvas beside the character to write."""

from PySide6.QtCore import QRectF, Qt, QUrl
from PySide6.QtGui import (
    QColor,
    QDesktopServices,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPaintEvent,
    QShortcut,
)
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QPlainTextEdit, QSizePolicy, QVBoxLayout, QWidget

from xiezi_desktop.services.ink.pointers import Pointers
from xiezi_desktop.services.settings import Settings
from xiezi_desktop.tabs.collect.session import OWN_TEXT, CollectSession
from xiezi_desktop.widgets.controls import TARGET, Button, ButtonKind, draw_card
from xiezi_desktop.widgets.forms import (
    ComboBox,
    FormPage,
    ProgressBar,
    QuestionDialog,
    alert,
    captioned,
    paragraph,
    row,
    set_or_hide,
)
from xiezi_desktop.widgets.ink.canvas import Canvas
from xiezi_desktop.widgets.ink.palm_guard import PalmGuard
from xiezi_desktop.widgets.style.fonts import kai_font
from xiezi_desktop.widgets.style.theme import GUTTER, MARGIN, colours
from xiezi_desktop.widgets.toolbars import InkTools, with_keys

UPCOMING = 8
LONGEST_NAME = 60


class Prompt(QWidget):
    """The character to write, over those that follow it."""

    def __init__(self, session: CollectSession) -> None:
        super().__init__()
        self._session = session
        self.setMinimumHeight(90)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def paintEvent(self, event: QPaintEvent) -> None:
        scheme, session, align = colours(), self._session, Qt.AlignmentFlag
        box = QRectF(self.rect())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_card(painter, box, scheme.tint, None)
            painter.setPen(QColor(scheme.muted))
            if not session.prompt:
                painter.drawText(box, align.AlignCenter, self.tr("Type or paste some text above."))
                return
            inner = box.adjusted(14, 10, -14, -10)
            painter.drawText(inner, align.AlignTop, self.tr("Write this, in your everyday hand"))
            if following := session.upcoming(UPCOMING):
                text = self.tr("Then  {characters}").format(characters=" ".join(following))
                painter.drawText(inner, align.AlignBottom, text)
            painter.setPen(QColor(scheme.ink))
            painter.setFont(kai_font(min(box.height() - 70, box.width() / 2)))
            painter.drawText(box, align.AlignCenter, session.prompt)


class CollectPage(FormPage):
    def __init__(self, session: CollectSession, settings: Settings) -> None:
        super().__init__()
        self.session = session
        self.pointers = Pointers(session.sheet)
        self.tools = InkTools(session.sheet, settings)
        self.canvas = Canvas(self.pointers, settings)
        self.writer = QLineEdit(session.writer, maxLength=LONGEST_NAME)
        self.list = ComboBox(self.tr("Characters"))
        self.text = QPlainTextEdit(session.text, tabChangesFocus=True)
        self.prompt = Prompt(session)
        self.meter = ProgressBar(self.tr("Progress through the list"))
        self.tally = paragraph()
        self.problem = alert()
        self.save = Button(self.tr("Save and next"), "done", ButtonKind.PRIMARY)
        self.skip = Button(self.tr("Skip"))
        self.take_back = Button(self.tr("Take back"), "undo")
        self.train = Button(self.tr("Train on my samples"), kind=ButtonKind.LINK)
        self.folder = Button(self.tr("Open their folder"))
        PalmGuard(self.pointers, self)
        self._fill()
        self._arrange()
        self._connect()
        self.setFocusProxy(self.canvas)
        self._refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if not self.canvas.hasFocus():
            if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Escape):
                self.canvas.setFocus()
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self._save()
        elif key in (Qt.Key.Key_Escape, Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.session.sheet.clear()
        elif key == Qt.Key.Key_Right:
            self.session.skip()
        else:
            event.ignore()

    def _fill(self) -> None:
        for name, title in (
            ("starter", self.tr("The commonest characters")),
            ("all", self.tr("All everyday characters")),
            ("latin", self.tr("Digits and letters")),
            (OWN_TEXT, self.tr("A text of my own")),
        ):
            self.list.addItem(title, name)
        self.list.choose(self.session.list_name)
        self.writer.setAccessibleName(self.tr("Writer's name"))
        self.writer.setFixedHeight(TARGET)
        self.text.setAccessibleName(self.tr("Text to take characters from"))
        self.text.setPlaceholderText(self.tr("Paste a text or a list. Each character is asked for once."))
        self.text.setFixedHeight(60)
        self.save.padding = 20
        self.save.setToolTip(with_keys(self.tr("Save this sample"), "Return"))
        self.skip.setToolTip(with_keys(self.tr("Leave this character out"), "Right"))
        self.take_back.setToolTip(self.tr("Unsave the last sample, to write it again"))

    def _arrange(self) -> None:
        paper = QVBoxLayout()
        paper.setSpacing(12)
        paper.addWidget(self.tools)
        paper.addWidget(self.canvas, 1)
        fields = row(spacing=10)
        fields.addLayout(captioned(self.writer), 2)
        fields.addLayout(captioned(self.list), 3)
        panel = QVBoxLayout()
        panel.setSpacing(10)
        panel.addLayout(fields)
        panel.addWidget(self.text)
        panel.addWidget(self.prompt, 1)
        panel.addWidget(self.problem)
        panel.addLayout(row(self.save, self.skip, None, self.take_back))
        panel.addSpacing(4)
        panel.addWidget(self.meter)
        panel.addWidget(self.tally)
        panel.addLayout(row(self.train, None, self.folder))
        layout = QHBoxLayout(self)
        layout.setContentsMargins(MARGIN, 12, MARGIN, 2)
        layout.setSpacing(GUTTER)
        layout.addLayout(paper, 1)
        layout.addLayout(panel, 1)

    def _connect(self) -> None:
        session = self.session
        self.writer.editingFinished.connect(self._take_writer)
        self.list.activated.connect(self._take_list)
        self.text.textChanged.connect(self._take_list)
        self.save.clicked.connect(self._save)
        self.skip.clicked.connect(session.skip)
        self.take_back.clicked.connect(session.take_back)
        self.folder.clicked.connect(lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(session.folder)))
        session.changed.connect(self._refresh)
        session.doubted.connect(self._ask_about)
        session.sheet.changed.connect(lambda: self.save.setEnabled(session.can_save))
        QShortcut(QKeySequence.StandardKey.Undo, self).activated.connect(session.sheet.undo)
        QShortcut(QKeySequence.StandardKey.Redo, self).activated.connect(session.sheet.redo)

    def _take_writer(self) -> None:
        self.session.name_writer(self.writer.text())

    def _take_list(self) -> None:
        self.session.choose_list(self.list.currentData(), self.text.toPlainText())
        if self.text.isVisible():
            self.text.setFocus()

    def _save(self) -> None:
        self._take_writer()  # A tap on a button leaves the caret in the name, so its edit has not finished.
        self.session.save()
        self.canvas.setFocus()

    def _ask_about(self, other: str) -> None:
        session = self.session
        title = self.tr("Is this {char}?").format(char=session.prompt)
        text = self.tr("It looks like {other}. A sample with the wrong label teaches a model the mistake.")
        answers = {
            self.tr("Save it as {char}").format(char=session.prompt): lambda: session.save(anyway=True),
            self.tr("Write it again"): session.sheet.clear,
        }
        QuestionDialog(self, title, text.format(other=other), answers)

    def _refresh(self) -> None:
        session = self.session
        rounds, total = session.rounds, session.collection.counts.total() if session.collection else 0
        done = sum(session.count(char) > rounds for char in session.chars)
        self.text.setVisible(session.list_name == OWN_TEXT)
        self.prompt.setAccessibleName(self.tr("Write {char}").format(char=session.prompt))
        self.prompt.update()
        if rounds and not done:
            text = self.tr("The list is complete. Stop here, or write it again. Samples saved: {total:,}.")
        elif total:
            text = self.tr("{done:,} of {count:,} written. Samples saved: {total:,}.")
        else:
            text = self.tr("Each sample is saved at once, on this computer only.")
        self.tally.setText(text.format(done=done, count=len(session.chars), total=total))
        self.meter.show_share(1 if rounds and not done else done / max(len(session.chars), 1))
        set_or_hide(self.problem, session.problem)
        self.save.setEnabled(session.can_save)
        self.skip.setEnabled(len(session.chars) > 1)
        self.take_back.setEnabled(bool(session.saved))
        self.train.setEnabled(bool(total))
        self.folder.setEnabled(session.folder.is_dir())
