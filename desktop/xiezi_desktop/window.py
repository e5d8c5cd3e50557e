"""The main window: creates the state objects and the page that shows them."""

from PySide6.QtCore import QPoint, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QKeySequence, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QMainWindow

from xiezi_desktop.about import AboutBox
from xiezi_desktop.look.controls import Button
from xiezi_desktop.look.fonts import install_fonts
from xiezi_desktop.look.icons import application_icon
from xiezi_desktop.look.theme import apply_theme
from xiezi_desktop.menu import MainMenu
from xiezi_desktop.pad.page import PadPage
from xiezi_desktop.state.recognition import Recognition
from xiezi_desktop.state.settings import Settings
from xiezi_desktop.state.sheet import Sheet
from xiezi_desktop.state.worker import Worker
from xiezi_desktop.status import StatusBar

USUAL_SIZE = QSize(1080, 680)
FRAME = QSize(0, 32)  # Room for a title bar.
LOAD_ANYWAY_MS = 1000  # For a window that starts minimised or covered, and so is not painted.


class MainWindow(QMainWindow):
    def __init__(self, settings: Settings, worker: Worker) -> None:
        super().__init__()
        self.settings = settings
        self.worker = worker
        self.sheet = Sheet()
        self.recognition = Recognition(self.sheet, settings, worker)
        self.painted = False
        install_fonts()
        self._apply_theme()
        self.setWindowTitle(self.tr("Xiezi 写字"))
        self.setWindowIcon(application_icon())
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)

        self.menu = MainMenu(settings, self)
        self.menu.about.triggered.connect(self._show_about)
        self.menu.quit.triggered.connect(self.close)
        self.addActions([self.menu.about, self.menu.quit])
        self.menu_button = Button(self.tr("Menu"), "menu", labelled=False)
        self.menu_button.setShortcut(QKeySequence("F10"))
        self.menu_button.clicked.connect(self._show_menu)

        self.pad = PadPage(self.recognition, settings, self.menu_button)
        self.setCentralWidget(self.pad)
        self.status = StatusBar(self.recognition)
        self.setStatusBar(self.status)
        self.status.warn(settings.warning or "")
        settings.warned.connect(self.status.warn)
        settings.changed.connect(self._apply_theme)
        QApplication.styleHints().colorSchemeChanged.connect(self._apply_theme)
        self.resize(USUAL_SIZE.boundedTo(self.screen().availableSize() - FRAME))
        self.pad.setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        QTimer.singleShot(LOAD_ANYWAY_MS, self.worker, self.worker.start)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Importing torch holds the interpreter for long stretches, so it waits for the first frame."""
        if not self.painted:
            self.painted = True
            QTimer.singleShot(0, self.worker, self.worker.start)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.hide()
        self.worker.stop()

    def _apply_theme(self) -> None:
        apply_theme(self.settings.choices.theme)

    def _show_menu(self) -> None:
        corner = QPoint(
            self.menu_button.width() - self.menu.sizeHint().width(), self.menu_button.height() + 4
        )
        self.menu.popup(self.menu_button.mapToGlobal(corner))

    def _show_about(self) -> None:
        box = AboutBox(self.recognition.model, self)
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        box.open()
