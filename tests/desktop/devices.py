"""Pen, finger and mouse, sending the events that Qt's platform layer sends to a window."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QInputDevice, QMouseEvent, QPointingDevice, QTabletEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from inks import written

Spot = tuple[float, float]  # Per cent of the widget's width and height.
Type = QEvent.Type
LEFT, RIGHT, NONE = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton, Qt.MouseButton.NoButton
NO_KEYS = Qt.KeyboardModifier.NoModifier
MIDDLE = (50, 50)

# A running hand: the water dots, the top of 每, and its dot and bar are each joined.
HAI = [
    [(20, 19), (25, 22), (29, 28)],
    [(13, 39), (19, 43), (22, 49), (19, 62), (17, 77), (19, 80), (25, 68), (32, 53)],
    [(52, 12), (50, 21), (42, 34), (56, 28), (70, 24), (77, 24)],
    [(50, 41), (48, 52), (43, 66), (42, 71), (63, 71), (80, 75)],
    [(51, 42), (62, 39), (72, 38), (75, 43), (73, 62), (69, 82), (64, 89), (56, 84)],
    [(56, 60), (59, 63), (60, 66)],
    [(58, 46), (61, 50), (58, 54), (33, 58), (68, 54), (88, 53)],
]
BAR = [(20, 50), (50, 49), (80, 48)]
POST = [(50, 15), (50, 50), (50, 88)]


def written_in(chars, width=80, start=0, step=(1, 0)):
    """Characters that are `width` per cent of the canvas wide, each `step` of its size on from the last."""
    return [
        [
            (
                10 + width * (place * step[0] + (x - 100) / 1000),
                8 + min(80, 1.5 * width) * (place * step[1] + (y - 100) / 1000),
            )
            for x, y in stroke
        ]
        for place, char in enumerate(chars, start)
        for stroke in written(char, haste=0.1)
    ]


def scribble(left, top, right, bottom, passes=12):
    return [((left, right)[turn % 2], top + (bottom - top) * turn / passes) for turn in range(passes + 1)]


class Device:
    def __init__(self, widget: QWidget) -> None:
        self.widget = widget

    def press(self, spot: Spot) -> None:
        raise NotImplementedError

    def move(self, spot: Spot) -> None:
        raise NotImplementedError

    def release(self, spot: Spot) -> None:
        raise NotImplementedError

    def write(self, strokes: Sequence[Sequence[Spot]]) -> None:
        for stroke in strokes:
            self.press(stroke[0])
            for (x0, y0), (x1, y1) in pairwise(stroke):
                self.move(((x0 + x1) / 2, (y0 + y1) / 2))
                self.move((x1, y1))
            self.release(stroke[-1])

    def tap(self) -> None:
        self.write([[MIDDLE]])

    def in_window(self, spot: Spot) -> QPointF:
        local = QPointF(self.widget.width() * spot[0] / 100, self.widget.height() * spot[1] / 100)
        return self.widget.mapTo(self.widget.window(), local)

    def send_mouse(
        self, kind: Type, spot: Spot, button: Qt.MouseButton, held: Qt.MouseButton, device: QPointingDevice
    ) -> None:
        window, position = self.widget.window(), self.in_window(spot)
        event = QMouseEvent(kind, position, window.mapToGlobal(position), button, held, NO_KEYS, device)
        QApplication.sendEvent(window.windowHandle(), event)


class Mouse(Device):
    def __init__(self, widget: QWidget, device: QPointingDevice | None = None) -> None:
        super().__init__(widget)
        self.device = device or QPointingDevice.primaryPointingDevice()

    def press(self, spot: Spot) -> None:
        self.send_mouse(Type.MouseButtonPress, spot, LEFT, LEFT, self.device)

    def move(self, spot: Spot) -> None:
        self.send_mouse(Type.MouseMove, spot, NONE, LEFT, self.device)

    def hover(self, spot: Spot) -> None:
        self.send_mouse(Type.MouseMove, spot, NONE, NONE, self.device)

    def release(self, spot: Spot) -> None:
        self.send_mouse(Type.MouseButtonRelease, spot, LEFT, NONE, self.device)


class Pen(Device):
    def __init__(self, widget: QWidget, eraser: bool = False, pressure: float = 0.6) -> None:
        super().__init__(widget)
        self.pressure = pressure
        end = QPointingDevice.PointerType.Eraser if eraser else QPointingDevice.PointerType.Pen
        abilities = QInputDevice.Capability.Position | QInputDevice.Capability.Pressure
        self.device = QPointingDevice("pen", 7, QInputDevice.DeviceType.Stylus, end, abilities, 1, 3)
        self.device.setParent(QApplication.instance())

    def press(self, spot: Spot) -> None:
        self.send(Type.TabletPress, spot, self.pressure, LEFT, LEFT)

    def move(self, spot: Spot) -> None:
        self.send(Type.TabletMove, spot, self.pressure, NONE, LEFT)

    def hover(self, spot: Spot) -> None:
        self.send(Type.TabletMove, spot, 0, NONE, NONE)

    def release(self, spot: Spot) -> None:
        self.send(Type.TabletRelease, spot, 0, LEFT, NONE)

    def approach(self) -> None:
        self._tell_application(Type.TabletEnterProximity)

    def withdraw(self) -> None:
        self._tell_application(Type.TabletLeaveProximity)

    def send(
        self, kind: Type, spot: Spot, pressure: float, button: Qt.MouseButton, held: Qt.MouseButton
    ) -> None:
        """As Qt does, follow a tablet event that no widget accepts with a mouse event."""
        event = self._event(kind, spot, pressure, button, held)
        event.setAccepted(False)
        QApplication.sendEvent(self.widget.window().windowHandle(), event)
        if not event.isAccepted():
            twins = {Type.TabletPress: Type.MouseButtonPress, Type.TabletRelease: Type.MouseButtonRelease}
            self.send_mouse(twins.get(kind, Type.MouseMove), spot, button, held, self.device)

    def _tell_application(self, kind: Type) -> None:
        QApplication.sendEvent(QApplication.instance(), self._event(kind, MIDDLE, 0, NONE, NONE))

    def _event(
        self, kind: Type, spot: Spot, pressure: float, button: Qt.MouseButton, held: Qt.MouseButton
    ) -> QTabletEvent:
        here = self.in_window(spot)
        on_screen = self.widget.window().mapToGlobal(here)
        return QTabletEvent(
            kind, self.device, here, on_screen, pressure, 0, 0, 0, 0, 0, NO_KEYS, button, held
        )


class Finger(Device):
    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self.device = QTest.createTouchDevice()

    def press(self, spot: Spot) -> None:
        self.touch(("press", spot))

    def move(self, spot: Spot) -> None:
        self.touch(("move", spot))

    def release(self, spot: Spot) -> None:
        self.touch(("release", spot))

    def touch(self, *fingers: tuple[str, Spot]) -> None:
        """One event, with what each finger does and where."""
        window = self.widget.window().windowHandle()
        sequence = QTest.touchEvent(window, self.device, False)
        for number, (action, spot) in enumerate(fingers):
            getattr(sequence, action)(number, self.in_window(spot).toPoint(), window)
        sequence.commit()
