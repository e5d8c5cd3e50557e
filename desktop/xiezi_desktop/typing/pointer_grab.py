"""Keeps the pad's taps and strokes away from a window manager that is too busy to pass them on."""

from PySide6.QtCore import QDeadlineTimer, QObject, Qt, QTimer
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QApplication, QWidget

from xiezi_desktop.typing.keyboards.base import Keyboard

POLL_MS = 10
LONGEST_MS = 5000  # for a window manager that never answers


class PointerGrab(QObject):
    """Grabs the pointer for the pad from a change of the keyboard map until the window manager has caught up.

    A window manager sees each press first, and X11 freezes the pointer until it lets the press through.
    Openbox binds all its keys anew for every key that is remapped. What is written meanwhile is queued, and
    the server's queue merges moves and misplaces presses. A grab takes the window manager out of the way.
    """

    def __init__(self, keyboard: Keyboard, pad: QWidget) -> None:
        super().__init__(pad)
        self._keyboard = keyboard
        self._pad = pad
        self._deadline = QDeadlineTimer()
        self._poll = QTimer(self, interval=POLL_MS)
        self._poll.timeout.connect(self._release_if_done)
        keyboard.before_remap = self._grab

    def _grab(self) -> None:
        self._deadline.setRemainingTime(LONGEST_MS)
        if self._poll.isActive() or QApplication.activePopupWidget() or not self._under_pointer():
            return
        if self._pad.windowHandle().setMouseGrabEnabled(True):
            self._poll.start()

    def _release_if_done(self) -> None:
        if QApplication.activePopupWidget():  # A menu has taken the grab over.
            self._poll.stop()
        elif QApplication.mouseButtons() != Qt.MouseButton.NoButton and self._pad.isVisible():
            pass  # The stroke keeps the grab to its end, as it would keep the usual one.
        elif not self._under_pointer() or self._deadline.hasExpired() or not self._keyboard.remapping():
            self._poll.stop()
            self._pad.windowHandle().setMouseGrabEnabled(False)

    def _under_pointer(self) -> bool:
        return self._pad.isVisible() and self._pad.geometry().contains(QCursor.pos())
