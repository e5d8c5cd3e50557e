"""The main window: creates the state objects and the tabs that show them."""

from pathlib import Path
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QImage, QKeySequence, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QWidget

from xiezi.home import home
from xiezi_desktop.services.ink.sheet import Sheet
from xiezi_desktop.services.recognition.learning import Learning
from xiezi_desktop.services.recognition.live import Recognition
from xiezi_desktop.services.recognition.models import Models
from xiezi_desktop.services.recognition.worker import Worker
from xiezi_desktop.services.settings import Panel, Settings
from xiezi_desktop.services.text.auto_commit import AutoCommit
from xiezi_desktop.services.text.composer import Composer
from xiezi_desktop.services.text.unsent import UnsentText
from xiezi_desktop.shell.about import AboutBox
from xiezi_desktop.shell.menu import MainMenu
from xiezi_desktop.shell.model_badge import ModelBadge
from xiezi_desktop.shell.status import StatusBar
from xiezi_desktop.shell.tab_stack import TabStack
from xiezi_desktop.tabs.write.page import WritePage
from xiezi_desktop.widgets.controls import Button
from xiezi_desktop.widgets.geometry import WindowGeometry
from xiezi_desktop.widgets.picture_input import PictureInput
from xiezi_desktop.widgets.style.fonts import install_fonts
from xiezi_desktop.widgets.style.icons import application_icon
from xiezi_desktop.widgets.style.theme import apply_theme
from xiezi_desktop.widgets.toolbars import with_keys

if TYPE_CHECKING:
    from xiezi_desktop.shell.training_status import TrainingStatus
    from xiezi_desktop.tabs.picture.page import PicturePage
    from xiezi_desktop.typing.compact_pad import CompactPad

RUNS = "runs"
USUAL_SIZE = QSize(1080, 720)
FRAME = QSize(0, 32)  # Room for a title bar.
LOAD_ANYWAY_MS = 1000  # For a window that starts minimised or covered, and so is not painted.


class MainWindow(QMainWindow):
    closing = Signal()  # For pages that have threads to end.

    def __init__(self, settings: Settings, worker: Worker) -> None:
        super().__init__()
        self.settings = settings
        self.worker = worker
        self.sheet = Sheet()
        self.recognition = Recognition(self.sheet, settings, worker)
        self.learning = Learning(self.recognition, settings, worker, self._writing_text)
        self.composer = Composer(self.recognition, settings)
        self.auto_commit = AutoCommit(self.composer, settings, self._may_enter)
        # Python's collector may run on any thread, and a timer that ends on another crashes the program.
        for timed in (worker, self.recognition, self.auto_commit):
            timed.setParent(self)
        self.compact: CompactPad | None = None
        self.unsent = UnsentText(home() / "text")
        self.place = WindowGeometry(home() / "window.json", self)
        self.models = Models(home() / "models", worker)
        self.painted = False
        self._first_picture: Path | QImage | None = None
        self.reopening = False  # Whether it was closed in order to open again, in another language.
        self._training: TrainingStatus | None = None
        self._apply_theme()
        settings.changed.connect(self._apply_theme)  # Ahead of the pages, which then see the new font.
        self.setWindowTitle(self.tr("Xiezi 写字"))
        self.setWindowIcon(application_icon())
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)

        self.menu = MainMenu(settings, self.models, self)
        self.menu.about.triggered.connect(self._show_about)
        self.menu.quit.triggered.connect(self.close)
        self.menu.language.reopen_asked.connect(self._reopen)
        self.addActions([self.menu.picture, self.menu.about, self.menu.quit])
        self.menu_button = Button(self.tr("Menu"), "menu", labelled=False)
        self.menu_button.setShortcut(QKeySequence("F10"))
        self.menu_button.clicked.connect(lambda: self.menu_button.drop(self.menu))
        self.compact_button = Button(self.tr("Type into other programs"), "shrink")
        self.compact_button.setToolTip(with_keys(self.tr("Change to the compact pad"), "F9"))
        self.compact_button.setShortcut(QKeySequence("F9"))
        self.compact_button.clicked.connect(self.show_compact)

        self.pad = WritePage(self.composer, settings, QWidget())
        self.model_badge = ModelBadge(self.models)
        self.tabs = TabStack(self)
        self.tabs.add("write", self.tr("Write"), self.pad)
        self.tabs.add("picture", self.tr("Picture"), "xiezi_desktop.tabs.picture.page")
        self.tabs.add("hand", self.tr("My handwriting"), "xiezi_desktop.tabs.handwriting.page")
        self.tabs.add("trainer", self.tr("Trainer"), "xiezi_desktop.tabs.trainer.page")
        self.tabs.add("collect", self.tr("Collect"), "xiezi_desktop.tabs.collect.page")
        self.tabs.add("review", self.tr("Review"), "xiezi_desktop.tabs.review.page")
        self.tabs.opened.connect(self._follow_tab)
        self.tabs.corner.addWidget(self.model_badge)
        self.tabs.corner.addWidget(self.compact_button)
        self.tabs.corner.addWidget(self.menu_button)
        self.setCentralWidget(self.tabs)
        self.status = StatusBar(self.recognition)
        self.setStatusBar(self.status)
        self.status.warn(settings.warning or "")
        for source in (settings, worker, self.unsent, self.place.record):
            source.warned.connect(self.status.warn_also)
        self.picture_input = PictureInput(self, self.pad.text.box)
        self.picture_input.offered.connect(self.open_picture)
        self.picture_input.refused.connect(self.status.flash)
        self.menu.picture.triggered.connect(self.picture_input.browse)
        self.learning.notified.connect(self.status.confirm)
        self.composer.retracted.connect(self.learning.take_back)
        self.pad.notice.teach.clicked.connect(lambda: self.tabs.open("hand"))
        self.models.warned.connect(self.status.warn)
        self.models.mended.connect(self.status.retract)
        QApplication.styleHints().colorSchemeChanged.connect(self._apply_theme)
        self.resize(USUAL_SIZE.boundedTo(self.screen().availableSize() - FRAME))
        self.place.restore()
        self._keep_text()
        self.composer.send_to(self.pad.text.destination)
        self.pad.setFocus()

    @property
    def training(self) -> "TrainingStatus":
        """The runs, watched from the first time that they are asked for."""
        if self._training is None:
            from xiezi_desktop.shell.training_status import TrainingStatus

            self._training = TrainingStatus(home() / RUNS, self.tabs, self.status.flash)
        return self._training

    def open_picture(self, source: Path | QImage) -> None:
        if self.painted:
            cast("PicturePage", self.tabs.open("picture")).session.open(source)
        else:  # Opening it imports numpy, which would hold up the first frame.
            self._first_picture = source
            self.tabs.open("picture")

    def show_compact(self) -> None:
        """Change to the compact pad. It shares this window's state, and its model."""
        pad = self.compact = self.compact or self._build_compact()
        if not pad.typed:
            pad.text.show_text(self.pad.text.box.toPlainText())
        self.auto_commit.cancel()
        self.composer.send_to(pad.destination)
        self.hide()
        pad.show()
        pad.tray.setVisible(pad.tray.isSystemTrayAvailable())
        QTimer.singleShot(LOAD_ANYWAY_MS, self.worker, self.worker.start)

    def show_full(self) -> None:
        self.auto_commit.cancel()
        self.composer.send_to(self.pad.text.destination)
        self._put_compact_away()
        self.show()
        self.activateWindow()
        if self.pad.isVisible():
            self.pad.setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        QTimer.singleShot(LOAD_ANYWAY_MS, self.worker, self.worker.start)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Importing torch holds the interpreter for long stretches, so it waits for the first frame."""
        if not self.painted:
            self.painted = True
            if (home() / RUNS).is_dir():  # One may have been left going.
                QTimer.singleShot(0, self, lambda: self.training)
            QTimer.singleShot(0, self.worker, self.worker.start)
            if (source := self._first_picture) is not None:
                QTimer.singleShot(0, self, lambda: self.open_picture(source))

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._training and not self._training.may_close():
            event.ignore()
            return
        self._put_compact_away()
        self.hide()
        self.closing.emit()
        self.worker.stop()
        self.unsent.release()

    def _follow_tab(self, key: str) -> None:
        self.model_badge.follow_tab(key)
        self.menu.picture.setShortcut(
            QKeySequence("" if key == "review" else "Ctrl+O")
        )  # It opens data there.

    def _reopen(self) -> None:
        """A training run goes on meanwhile, and the new window finds it, so there is nothing to ask."""
        if self._training:
            self._training.runs.close()
            self._training = None
        self.reopening = True
        self.close()

    def _build_compact(self) -> "CompactPad":
        from xiezi_desktop.typing.compact_pad import CompactPad

        pad = CompactPad(self.composer, self.settings, home() / "compact.json")
        pad.expand_asked.connect(self.show_full)
        pad.quit_asked.connect(self.close)
        self.destroyed.connect(pad.deleteLater)
        for source in (self.settings, self.worker, self.unsent, self.models, pad.place.record):
            source.warned.connect(pad.notice.flash)
        self.learning.notified.connect(pad.notice.confirm)
        if self.settings.warning:
            pad.notice.flash(self.settings.warning)
        if not pad.typed:  # What it gathers is unsent text like any other, and is kept as such.
            pad.text.box.textChanged.connect(lambda: self.pad.text.show_text(pad.text.box.toPlainText()))
        return pad

    def _put_compact_away(self) -> None:
        if self.compact:
            self.compact.tray.hide()
            self.compact.hide()

    def _writing_text(self) -> bool:
        """Whether ink is meant as text just now, and not as a sample to teach or a part to look for."""
        if self.compact and self.compact.isVisible():
            return True
        choices = self.settings.choices
        return self.pad.isVisible() and (choices.line_mode or choices.panel is not Panel.PARTS)

    def _may_enter(self) -> bool:
        """A pause spent comparing two characters enters neither."""
        return self._writing_text() and not (self.pad.isVisible() and self.pad.lookup.pair)

    def _keep_text(self) -> None:
        box = self.pad.text.box
        self.pad.text.show_text(self.unsent.recover())
        box.textChanged.connect(lambda: self.unsent.keep(box.toPlainText()))

    def _apply_theme(self) -> None:
        install_fonts(self.settings.choices.large_print)
        apply_theme(self.settings.choices.theme)

    def _show_about(self) -> None:
        box = AboutBox(self.recognition.model, self)
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        box.open()
