"""Has X11 deliver presses straight to the compact pad, and not by way of the window manager."""

from contextlib import suppress
from ctypes import CDLL, Structure, byref, c_char_p, c_int, c_ulong, c_void_p
from typing import Any

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QGuiApplication, QInputDevice
from PySide6.QtWidgets import QWidget

# From XI2.h.
ALL_MASTER_DEVICES, LEFT_BUTTON, ASYNC, ANY_MODIFIER = 1, 1, 1, 1 << 31
POINTER_EVENTS = (0b11111 << 4).to_bytes(4, "little")  # press, release, motion, enter and leave


class EventMask(Structure):
    _fields_ = (("device", c_int), ("length", c_int), ("mask", c_char_p))


class DirectPresses(QObject):
    """Keeps a passive grab of the left button on the pad, ahead of the window manager's.

    X11 freezes the pointer at each press until the window manager passes it on. If that is slow to come, as
    on a busy computer, the server merges the moves and misplaces the presses that queue up meanwhile.
    The newest passive grab wins, so this one is renewed whenever the pointer comes in.

    With a touch screen there is no grab, since it would turn touches into mouse events that Qt drops.
    """

    def __init__(self, pad: QWidget) -> None:
        super().__init__(pad)
        if QGuiApplication.platformName() == "xcb":
            with suppress(OSError):
                self._xinput = CDLL("libXi.so.6")
                pad.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Enter and isinstance(watched, QWidget):
            self._renew(c_ulong(watched.winId()))
        return False

    def _renew(self, window: c_ulong) -> None:
        app: Any = QGuiApplication.instance()
        display = c_void_p(app.nativeInterface().display())  # A grab's events go to whoever asked for it.
        button, modifiers = (display, ALL_MASTER_DEVICES, LEFT_BUTTON, window), (c_int * 2)(ANY_MODIFIER)
        self._xinput.XIUngrabButton(*button, 1, modifiers)
        if any(device.type() == QInputDevice.DeviceType.TouchScreen for device in QInputDevice.devices()):
            self._xinput.XFlush(display)
        else:
            mask, cursor = EventMask(ALL_MASTER_DEVICES, len(POINTER_EVENTS), POINTER_EVENTS), c_ulong(0)
            self._xinput.XIGrabButton(*button, cursor, ASYNC, ASYNC, True, byref(mask), 1, modifiers)
