"""The dialog that tells of an unexpected error, and the one that shows the error log."""

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices, QTextCursor
from PySide6.QtWidgets import QApplication, QDialog, QPlainTextEdit, QVBoxLayout, QWidget

from xiezi_desktop.services.error_log import log_path, read_log
from xiezi_desktop.widgets.controls import Button, ButtonKind
from xiezi_desktop.widgets.forms import paragraph, row, set_or_hide, title_label

WIDTH = 480


class ErrorDialog(QDialog):
    """Reports an unexpected error. It is not modal, so that a stroke in progress can be finished."""

    def __init__(self, summary: str, logged: bool) -> None:
        super().__init__()
        self.setWindowTitle(self.tr("Something went wrong"))
        # The compact pad may be all that is on show, and it types into whatever has the focus.
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating, QApplication.activeWindow() is None)
        self.outlook = paragraph(
            self.tr("Your text and ink are kept, and you can carry on. If the pad misbehaves, restart it."),
            "",
        )
        self.summary = paragraph(role="caution")
        self.summary.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        set_or_hide(self.summary, summary, 200)
        self.show_log = Button(self.tr("Show the error log"))
        self.show_log.setEnabled(logged)
        self.show_log.clicked.connect(lambda: LogViewer(self).open())
        self.close_button = Button(self.tr("Close"), kind=ButtonKind.PRIMARY)
        self.close_button.padding = 24
        self.close_button.clicked.connect(self.accept)
        where = (
            self.tr("The details are in the error log, which the Help menu opens.")
            if logged
            else self.tr("The details could not be saved to {path}.").format(path=log_path())
        )
        layout = _column(self)
        for label in (title_label(self.windowTitle(), 19), self.outlook, self.summary, paragraph(where)):
            layout.addWidget(label)
        layout.addLayout(row(None, self.show_log, self.close_button))
        self.resize(WIDTH, layout.totalHeightForWidth(WIDTH))
        self.close_button.setFocus()

    def say_stopped(self) -> None:
        self.outlook.setText(self.tr("Xiezi could not open its window. Your saved text is kept."))


class LogViewer(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Error log"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        text = read_log()
        self.body = QPlainTextEdit(text, readOnly=True, tabChangesFocus=True)
        self.body.setAccessibleName(self.windowTitle())
        self.body.setPlaceholderText(self.tr("No error has been logged."))
        self.body.moveCursor(QTextCursor.MoveOperation.End)
        self.copy = Button(self.tr("Copy"), "copy")
        self.copy.clicked.connect(lambda: QApplication.clipboard().setText(text))
        self.open_file = Button(self.tr("Open the file"))
        self.open_file.setToolTip(str(log_path()))
        self.open_file.clicked.connect(lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(log_path())))
        for button in (self.copy, self.open_file):
            button.setEnabled(bool(text))
        close = Button(self.tr("Close"), kind=ButtonKind.PRIMARY)
        close.padding = 24
        close.clicked.connect(self.accept)
        layout = _column(self)
        layout.addWidget(title_label(self.windowTitle(), 19))
        layout.addWidget(paragraph(self.tr("It holds nothing that you wrote, and is never sent anywhere.")))
        layout.addWidget(self.body, 1)
        layout.addLayout(row(self.copy, self.open_file, None, close))
        self.resize(760, 480)


def _column(dialog: QDialog) -> QVBoxLayout:
    layout = QVBoxLayout(dialog)
    layout.setContentsMargins(24, 20, 24, 16)
    layout.setSpacing(12)
    return layout
