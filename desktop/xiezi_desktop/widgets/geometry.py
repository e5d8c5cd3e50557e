"""Remembers where the window is, and how large."""

from base64 import b64decode, b64encode
from typing import Any

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QWidget

from xiezi_desktop.services.records import SavedState

STILL_MS = 300
MOVES = (QEvent.Type.Move, QEvent.Type.Resize, QEvent.Type.WindowStateChange)


class WindowGeometry(QObject):
    """Saves a window's place and size whenever it comes to rest, since a crash gives no chance later."""

    def __init__(self, saved: SavedState, name: str, window: QWidget) -> None:
        super().__init__(window)
        self.record = saved.record(name, _geometry)
        self._saved = saved
        self._window = window
        self._still = QTimer(self, singleShot=True, interval=STILL_MS)
        self._still.timeout.connect(self._save)

    def restore(self) -> None:
        """Restore the saved place. Qt brings the window back onto a screen if its own has gone."""
        if stored := self._saved.read(self.record):
            self._window.restoreGeometry(_geometry(stored))
        self._window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in MOVES:
            self._still.start()
        elif event.type() == QEvent.Type.Close and self._still.isActive():
            self._save()
        return False

    def _save(self) -> None:
        self._still.stop()
        self._saved.save(self.record, geometry=b64encode(self._window.saveGeometry().data()).decode())


def _geometry(stored: dict[str, Any]) -> bytes:
    return b64decode(stored["geometry"], validate=True)
