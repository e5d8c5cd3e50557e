"""Arranges the writing page and gives it its keys."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QResizeEvent, QShortcut, QShowEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from xiezi_desktop.services.ink.pointers import Pointers
from xiezi_desktop.services.lookup import LookupState
from xiezi_desktop.services.settings import Settings
from xiezi_desktop.services.text.composer import Composer
from xiezi_desktop.tabs.write.line_panel import LinePanel
from xiezi_desktop.widgets.candidates.follow_ups import FollowUps
from xiezi_desktop.widgets.candidates.grid import COLUMNS, CandidateGrid, PartnerRow
from xiezi_desktop.widgets.candidates.notice import InkNotice
from xiezi_desktop.widgets.ink.canvas import Canvas
from xiezi_desktop.widgets.ink.palm_guard import PalmGuard
from xiezi_desktop.widgets.lookup.panel import LookupPanel
from xiezi_desktop.widgets.style.theme import GUTTER, MARGIN
from xiezi_desktop.widgets.text.keys import EditKeys, LineSwitch, Punctuation, take_key
from xiezi_desktop.widgets.text.row import TALL, TextRow
from xiezi_desktop.widgets.toolbars import FilterSwitch, InkTools, with_keys

WIDE = 1040  # Up to this width the page fills the window, however low that is.
MARKS = "，。？！"

Key = Qt.Key
STEPS: dict[int, int] = {Key.Key_Up: -COLUMNS, Key.Key_Down: COLUMNS}


class WritePage(QWidget):
    def __init__(self, composer: Composer, settings: Settings) -> None:
        super().__init__()
        self._composer = composer
        recognition = self._recognition = composer.recognition
        self._settings = settings
        self._sheet = recognition.sheet
        self.lookup = LookupState(recognition, settings, recognition.worker)
        self.pointers = Pointers(self._sheet)
        self.line_switch = LineSwitch(settings)
        self.line_switch.setToolTip(with_keys(self.line_switch.toolTip(), "Ctrl+L"))
        self.tools = InkTools(self._sheet, settings, self.line_switch)
        self.canvas = Canvas(self.pointers, settings)
        self.filter = FilterSwitch(settings)
        self.candidates = CandidateGrid(recognition)
        self.notice = InkNotice(composer, settings)
        self.partners = PartnerRow(recognition)
        self.details = LookupPanel(self.lookup, recognition, settings)
        self.follow_ups = FollowUps(composer)
        self.line: LinePanel | None = None
        """Built when line mode is first used."""
        self.marks = Punctuation(composer, settings, MARKS)
        self.keys = EditKeys(composer, self.tr("New line"))
        self.text = TextRow(composer, (self.marks, self.keys.space, self.keys.newline, self.keys.backspace))
        PalmGuard(self.pointers, self)
        self._arrange()
        self._add_shortcuts()
        recognition.committed.connect(self._keep_focus)
        settings.changed.connect(self._adapt)
        self.partners.pointed_at.connect(self.lookup.compare)
        self.text.box.textChanged.connect(self._follow_text)
        self.text.box.cursorPositionChanged.connect(self._follow_text)
        self._adapt()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Handle the keys that the focused control has no use for."""
        key, state = event.key(), self._recognition
        if self.text.box.hasFocus() and key == Key.Key_Escape:
            self.setFocus()
        elif self.text.box.hasFocus():
            event.ignore()
        elif key in STEPS:
            state.select(state.selected + STEPS[key])
        elif key == Key.Key_Escape and self.lookup.pair:
            self.lookup.stop_comparing()
        elif not take_key(event, self._composer):
            event.ignore()

    def showEvent(self, event: QShowEvent) -> None:
        self.text.move_to(self._foot, keys=True)  # The Picture tab borrows it.
        self._share_width()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_width()

    def _share_width(self) -> None:
        """Keeps the canvas square where there is room, and the page from sprawling on a wide screen."""
        self.text.show_lines(2 if self.height() >= TALL else 1)
        rows = self.tools.sizeHint().height() + self.text.box.height()
        margins = self._grid.contentsMargins()
        height = self.height() - rows - margins.top() - margins.bottom() - 2 * self._grid.verticalSpacing()
        least_panel = self._header.minimumSize().width()
        width = min(self.width() - 2 * MARGIN, max(int(height * 2.2), height + GUTTER + least_panel, WIDE))
        panel = max(least_panel, int(width * 0.42), width - GUTTER - height)
        margin = (self.width() - width) // 2
        self._grid.setColumnStretch(0, margin - MARGIN)
        writing, choosing = self._columns()
        self._grid.setColumnStretch(writing, max(1, width - GUTTER - panel))
        self._grid.setColumnStretch(choosing, panel)
        self._grid.setColumnStretch(4, margin - MARGIN)

    def _arrange(self) -> None:
        self._header = QHBoxLayout()
        self._header.addWidget(self.filter)
        self._header.addStretch()
        panel = self._panel = QVBoxLayout()
        panel.setSpacing(4)
        panel.addWidget(self.candidates, 15)
        panel.addWidget(self.notice)
        panel.addWidget(self.partners, 4)
        panel.addWidget(self.details, 18)
        # Columns: spare width, canvas, gutter, panel, spare width. The order of adding is the tab order.
        grid = self._grid = QGridLayout(self)
        grid.setContentsMargins(MARGIN, 12, MARGIN, 2)
        grid.setHorizontalSpacing(0)
        grid.setVerticalSpacing(12)
        grid.setColumnMinimumWidth(2, GUTTER)
        grid.setRowStretch(1, 1)
        grid.addWidget(self.canvas, 1, 1)
        grid.addLayout(panel, 1, 3, 2, 1)
        grid.addWidget(self.follow_ups, 2, 1)
        self._foot = QHBoxLayout()
        grid.addLayout(self._foot, 3, 1, 1, 3)
        self._foot.addWidget(self.text)
        grid.addWidget(self.tools, 0, 1)
        grid.addLayout(self._header, 0, 3)
        self.setTabOrder(self.partners.tiles[-1], self.notice.teach)

    def _columns(self) -> tuple[int, int]:
        """Return the grid columns of the canvas and of the panel."""
        return (3, 1) if self._settings.choices.left_handed else (1, 3)

    def _adapt(self) -> None:
        """Lay the page out for the chosen hand, mode and print size."""
        writing, choosing = self._columns()
        if self._grid.itemAtPosition(1, choosing) is not self._panel:
            for widget, layout, row in ((self.tools, self._header, 0), (self.canvas, self._panel, 1)):
                self._grid.removeItem(layout)
                self._grid.addWidget(widget, row, writing)
                self._grid.addLayout(layout, row, choosing, row + 1, 1)
            self._grid.addWidget(self.follow_ups, 2, writing)
        self._show_mode()
        self.text.adapt(self._settings.choices.left_handed)
        self._share_width()

    def _show_mode(self) -> None:
        in_line, had_focus = self._composer.in_line, self.hasFocus()
        if in_line and not self.line:
            self.line = LinePanel(self._composer, self.pointers, self._settings)
            self._grid.addWidget(self.line, 1, 1, 2, 3)
        for widget in (
            self.canvas,
            self.follow_ups,
            self.candidates,
            self.notice,
            self.partners,
            self.details,
        ):
            widget.setHidden(in_line)
        if self.line:
            self.line.setVisible(in_line)
        self.setFocusProxy(self.line.canvas if self.line and in_line else self.canvas)
        if had_focus:
            self.setFocus()

    def _follow_text(self) -> None:
        self.lookup.take_text(*self.text.around_caret())

    def _add_shortcuts(self) -> None:
        """Add the shortcuts. While the text box has the caret, it keeps Undo, Redo and Copy for itself."""
        standard = QKeySequence.StandardKey
        for keys, action in (
            (QKeySequence.keyBindings(standard.Undo), self._sheet.undo),
            (QKeySequence.keyBindings(standard.Redo), self._sheet.redo),
            ([*QKeySequence.keyBindings(standard.Copy), QKeySequence("Ctrl+Shift+C")], self.text.copy_all),
            ([QKeySequence("Ctrl+G")], self.tools.grid.click),
            ([QKeySequence("Ctrl+L")], self.line_switch.click),
        ):
            shortcut = QShortcut(self)
            shortcut.setKeys(keys)
            shortcut.activated.connect(action)

    def _keep_focus(self) -> None:
        if not self.text.box.hasFocus():
            self.setFocus()
