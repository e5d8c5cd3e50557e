"""The compact pad's window."""

import sys

from PySide6.QtCore import QPoint, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QHideEvent, QKeyEvent, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from xiezi_desktop.services.ink.pointers import Pointers
from xiezi_desktop.services.settings import Settings
from xiezi_desktop.services.text.composer import Composer
from xiezi_desktop.services.text.destination import Destination
from xiezi_desktop.typing.destination import KeyboardDestination
from xiezi_desktop.typing.direct_presses import DirectPresses
from xiezi_desktop.typing.keyboards import open_keyboard
from xiezi_desktop.typing.keyboards.base import Keyboard, Obstacle, TypingRefusedError
from xiezi_desktop.typing.menu import CompactMenu
from xiezi_desktop.typing.pointer_grab import PointerGrab
from xiezi_desktop.typing.tray import Tray
from xiezi_desktop.widgets.candidates.follow_ups import FollowUps
from xiezi_desktop.widgets.candidates.line_strip import LineStrip
from xiezi_desktop.widgets.candidates.notice import InkNotice
from xiezi_desktop.widgets.candidates.row import CandidateRow
from xiezi_desktop.widgets.controls import Button, ButtonKind, plain_label, row_direction
from xiezi_desktop.widgets.geometry import WindowGeometry
from xiezi_desktop.widgets.ink.canvas import Canvas
from xiezi_desktop.widgets.ink.palm_guard import PalmGuard
from xiezi_desktop.widgets.style.icons import application_icon
from xiezi_desktop.widgets.text.keys import EditKeys, InsertKey, LineSwitch, Punctuation, take_key
from xiezi_desktop.widgets.text.row import TextRow
from xiezi_desktop.widgets.unsaved_warning import UnsavedWarning

USUAL_SIZE = QSize(560, 440)
EDGE = QPoint(24, 56)  # From the screen's corner, with room for the frame.
GAP = 4
MARKS = "，。？！、：；“”（）"
Flag, Attribute = Qt.WindowType, Qt.WidgetAttribute


class CompactPad(QWidget):
    """A small pad that stays on top.

    Where the system lets it type, it never takes the focus. Elsewhere it gathers text to copy.
    """

    expand_asked = Signal()
    quit_asked = Signal()

    def __init__(self, composer: Composer, settings: Settings) -> None:
        super().__init__()
        self._composer = composer
        self._settings = settings
        self._keyboard: Keyboard | None = None
        self.typed: KeyboardDestination | None = None
        self.pointers = Pointers(composer.recognition.sheet)
        self.limitation = plain_label(role="caution")
        self.text = TextRow(composer, pixels=19)
        self.line_switch = LineSwitch(settings, labelled=False)
        self.menu_button = Button(self.tr("Menu"), "menu", labelled=False)
        self.expand = Button(self.tr("Full window"), "expand", labelled=False)
        self.follow_ups = FollowUps(composer)
        self.candidates = CandidateRow(composer, numbered=False)
        self.canvas = Canvas(self.pointers, settings)
        self.strip = LineStrip(composer.line, self.canvas)
        self.undo = Button(self.tr("Undo"), "undo", labelled=False)
        self.keys = EditKeys(composer, self.tr("Enter"))
        self.marks = Punctuation(composer, settings, MARKS)
        self.insert = InsertKey(composer)
        self.notice = InkNotice(composer, settings, brief=True)
        self.menu = CompactMenu(settings, self)
        self.tray = Tray(self)
        self.place = WindowGeometry(settings.saved, "compact.json", self)
        self.unsaved = UnsavedWarning(settings.saved)
        PalmGuard(self.pointers, self)
        self.setWindowTitle(self.tr("Xiezi compact pad"))
        self.setWindowIcon(application_icon())
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setAttribute(Attribute.WA_AlwaysShowToolTips)
        self._arrange()
        self._choose_role()
        self.setAttribute(Attribute.WA_QuitOnClose, False)
        self._connect()
        self._adapt()
        self.resize(USUAL_SIZE)
        self.move(self.screen().availableGeometry().bottomRight() - self.rect().bottomRight() - EDGE)
        self.place.restore()

    @property
    def destination(self) -> Destination:
        return self.typed or self.text.destination

    def showEvent(self, event: QShowEvent) -> None:
        if self._keyboard:
            self._keyboard.keep_unfocused(self.winId())

    def hideEvent(self, event: QHideEvent) -> None:
        if self.typed:
            self.typed.rest()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Start loading the model after the first frame."""
        worker = self._composer.recognition.worker
        QTimer.singleShot(0, worker, worker.start)

    def closeEvent(self, event: QCloseEvent) -> None:
        """Hide in the tray if there is one, and otherwise ask to quit."""
        if not (self.tray.isVisible() and self.tray.isSystemTrayAvailable()):
            event.ignore()
            self.quit_asked.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.text.box.hasFocus() or not take_key(event, self._composer):
            event.ignore()

    def _choose_role(self) -> None:
        self.setWindowFlag(Flag.WindowStaysOnTopHint)
        try:
            self._keyboard = open_keyboard()
        except TypingRefusedError as refusal:
            self.limitation.setText(self._explain(refusal.obstacle))
            self.canvas.setFocus()
            return
        self.limitation.hide()
        self.typed = KeyboardDestination(self._keyboard)
        self.typed.setParent(self)
        DirectPresses(self)
        PointerGrab(self._keyboard, self)
        self.typed.changed.connect(self._show_sent)
        self.typed.warned.connect(self.notice.flash)
        self.text.copy.clicked.connect(lambda: setattr(self.typed, "untyped", False))
        self.text.make_read_only(self.tr("What you send stays here"))
        if sys.platform == "darwin":  # Only a panel can be clicked there without coming to the front.
            self.setWindowFlag(Flag.Tool)
            self.setAttribute(Attribute.WA_MacAlwaysShowToolWindow)
        self.setWindowFlag(Flag.WindowDoesNotAcceptFocus)
        self.setAttribute(Attribute.WA_ShowWithoutActivating)

    def _explain(self, obstacle: Obstacle) -> str:
        if obstacle is Obstacle.WAYLAND:
            return self.tr("Wayland does not let Xiezi type into other programs. Write here, copy and paste.")
        if obstacle is Obstacle.PERMISSION:
            return self.tr(
                "To type into other programs, allow Xiezi under Privacy & Security, Accessibility, "
                "and start it again. Until then, write here, copy and paste."
            )
        return self.tr("This system does not let Xiezi type into other programs. Write here, copy and paste.")

    def _arrange(self) -> None:
        self.limitation.setWordWrap(True)
        self.canvas.setMinimumSize(300, 120)
        self.candidates.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        head, self._body, self._foot = QHBoxLayout(), QHBoxLayout(), QHBoxLayout()
        paper, column = QVBoxLayout(), QVBoxLayout()
        head.setSpacing(0)
        head.addWidget(self.text, 1)
        for button in (self.line_switch, self.menu_button, self.expand):
            head.addWidget(button)
        paper.addWidget(self.strip)
        paper.addWidget(self.canvas, 1)
        column.setSpacing(GAP)
        for key in (self.keys.backspace, self.undo, self.keys.space, self.keys.newline):
            key.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Expanding)
            key.setMinimumSize(56, 36)
            key.kind = ButtonKind.KEY
            column.addWidget(key)
        self.marks.spread(GAP)
        self._body.addLayout(paper, 1)
        self._body.addLayout(column)
        self._foot.addWidget(self.marks, 1)
        self._foot.addWidget(self.insert)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(10, 8, 10, 4)
        layout.setSpacing(6)
        layout.addWidget(self.limitation)
        layout.addLayout(head)
        layout.addWidget(self.follow_ups)
        layout.addWidget(self.candidates)
        layout.addLayout(self._body, 1)
        layout.addLayout(self._foot)
        layout.addWidget(self.notice)
        layout.addWidget(self.unsaved)
        self.unsaved.refresh()

    def _connect(self) -> None:
        recognition = self._composer.recognition
        self.undo.clicked.connect(recognition.sheet.undo)
        self.menu_button.clicked.connect(lambda: self.menu_button.drop(self.menu))
        self.expand.clicked.connect(self.expand_asked)
        self.tray.expand.triggered.connect(self.expand_asked)
        for action in (self.menu.quit, self.tray.quit):
            action.triggered.connect(self.quit_asked)
        recognition.refused.connect(self.notice.flash)
        self._settings.changed.connect(self._adapt)

    def _adapt(self) -> None:
        choices = self._settings.choices
        self.canvas.lined = choices.line_mode
        self.strip.setVisible(choices.line_mode)
        self.insert.setVisible(choices.line_mode)
        self.text.adapt(left_handed=False)
        for row in (self._body, self._foot):
            row.setDirection(row_direction(choices.left_handed))

    def _show_sent(self) -> None:
        assert self.typed
        self.text.show_text(self.typed.text.rstrip("\n"))
