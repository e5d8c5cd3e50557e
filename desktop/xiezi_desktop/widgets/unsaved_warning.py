"""The warning that stands for as long as something cannot be saved."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from xiezi_desktop.services.records import SavedState


class UnsavedWarning(QLabel):
    def __init__(self, saved: SavedState) -> None:
        super().__init__()
        self._saved = saved
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setObjectName("unsaved")
        self.setWordWrap(True)
        self.setMinimumWidth(1)
        self.hide()
        saved.unsaved_changed.connect(self.refresh)

    def refresh(self) -> None:
        text = self.tr("Changes cannot be saved in {folder}. Is the disk full? Xiezi keeps trying.")
        self.setText(text.format(folder=self._saved.folder) if self._saved.unsaved else "")
        self.setVisible(bool(self._saved.unsaved))
