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
        self._grabbed = False
        self._poll = QTimer(self, interval=POLL_MS)
        self._poll.timeout.connect(self._update)
        keyboard.before_remap = self._begin

    def _begin(self) -> None:
        self._deadline.setRemainingTime(LONGEST_MS)
        self._poll.start()
        self._hold(True)

    def _update(self) -> None:
        if self._grabbed and self._pad.isVisible() and QApplication.mouseButtons() != Qt.MouseButton.NoButton:
            return  # The stroke keeps the grab to its end, as it would keep the usual one.
        busy = not self._deadline.hasExpired() and self._keyboard.remapping()
        self._hold(busy)
        if not busy:
            self._poll.stop()

    def _hold(self, wanted: bool) -> None:
        """Grab or release the pointer. It is never held outside the pad, where presses are not the pad's."""
        wanted = wanted and self._pad.isVisible() and self._pad.geometry().contains(QCursor.pos())
        if QApplication.activePopupWidget():  # A menu has a grab of its own.
            self._grabbed = False
        elif wanted != self._grabbed:
            self._grabbed = self._pad.windowHandle().setMouseGrabEnabled(wanted) and wanted
