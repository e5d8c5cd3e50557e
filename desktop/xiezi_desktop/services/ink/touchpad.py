"""Writing with no button pressed: while a key is held, or from one tap to the next."""

import math
from enum import Enum, auto

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QGuiApplication

from xiezi_desktop.services.ink.pointers import Pointers, Tool
from xiezi_desktop.services.ink.sheet import Point

# Not Shift: alone it switches input methods, and five presses call up Sticky Keys.
KEY = Qt.KeyboardModifier.ControlModifier
TAP_REACH = 0.03  # in paper units
KEY_POLL_MS = 25
QUIET_POLLS = 3


class Hold(Enum):
    BUTTON = auto()
    TAP = auto()
    KEY = auto()


class Touchpad(QObject):
    """Turns mouse events into strokes in touchpad mode. Dragging with the button down still draws."""

    def __init__(self, pointers: Pointers) -> None:
        super().__init__()
        self._pointers = pointers
        self._hold: Hold | None = None
        self._hover: Point | None = None
        self._key_in_shortcut = False
        self._quiet_polls = 0
        # A pad without the focus gets no key events, so it asks.
        self._poll = QTimer(self, interval=KEY_POLL_MS)
        self._poll.timeout.connect(self._check_key)

    @property
    def hold(self) -> Hold | None:
        """What keeps the open stroke going."""
        return self._hold if self._pointers.owner is Tool.MOUSE and self._pointers.sheet.writing else None

    def press(self, point: Point) -> None:
        if self.hold is Hold.TAP:
            self._pointers.release(Tool.MOUSE, point)
        elif self.hold is not Hold.KEY:
            self._begin(Hold.BUTTON, point)

    def release(self, point: Point) -> None:
        if self.hold is Hold.BUTTON:
            stroke = self._pointers.sheet.open_stroke
            if all(math.dist(point[:2], earlier[:2]) <= TAP_REACH for earlier in stroke):
                self._hold = Hold.TAP
            else:
                self._pointers.release(Tool.MOUSE, point)

    def move(self, point: Point, button: bool, key: bool) -> None:
        self._key_in_shortcut &= key
        self._quiet_polls = 0
        if (self.hold is Hold.KEY and not key) or (self.hold is Hold.BUTTON and not button):
            self._pointers.release(Tool.MOUSE)
        elif self.hold is None and key and not self._key_in_shortcut:
            self._begin(Hold.KEY, self._hover or point)
        self._pointers.move(Tool.MOUSE, point)
        self._hover = point

    def leave(self) -> None:
        self._hover = None
        if self.hold in (Hold.TAP, Hold.KEY):
            self._pointers.release(Tool.MOUSE)

    def cancel_for_shortcut(self) -> None:
        """Drop the stroke that the held key began, since the key is part of a shortcut such as Ctrl+Z."""
        self._key_in_shortcut = True
        if self.hold is Hold.KEY:
            self._pointers.cancel(Tool.MOUSE)
        self._poll.start()

    def _begin(self, hold: Hold, point: Point) -> None:
        if self._pointers.press(Tool.MOUSE, point):
            self._hold = hold
            if hold is Hold.KEY:
                self._poll.start()

    def _check_key(self) -> None:
        """End the stroke once the key has been up for a few polls.

        The answer can overtake moves that were made with the key down, so those get time to arrive.
        """
        self._quiet_polls = 0 if QGuiApplication.queryKeyboardModifiers() & KEY else self._quiet_polls + 1
        if self._quiet_polls >= QUIET_POLLS:
            self._poll.stop()
            self._key_in_shortcut = False
            if self.hold is Hold.KEY:
                self._pointers.release(Tool.MOUSE)
