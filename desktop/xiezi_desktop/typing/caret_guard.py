"""Knows whether another program's caret is still where the pad left it."""

from collections.abc import Hashable

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QTimer, Signal
from PySide6.QtGui import QPointerEvent, QWindow

from xiezi_desktop.typing.keyboards.base import Keyboard, OwnInput

TRUST_MS = 60_000  # Programs also change their text by themselves, and an idle pad should do no work.
Type = QEvent.Type
PRESSES = frozenset({Type.MouseButtonPress, Type.TabletPress, Type.TouchBegin})


class CaretGuard(QObject):
    """Trusts the caret from `arm` until a key is pressed, something else is tapped, or the focus moves."""

    lapsed = Signal()

    def __init__(self, keyboard: Keyboard) -> None:
        super().__init__()
        self._keyboard = keyboard
        self._focus: Hashable | None = None
        self._own = OwnInput()
        self._doubted_at: int | None = None  # the number of the pad's own presses
        self._poll = QTimer(self, interval=keyboard.poll_ms)
        self._poll.timeout.connect(self._look)
        self._trust = QTimer(self, singleShot=True, interval=TRUST_MS)
        self._trust.timeout.connect(self.disarm)

    def arm(self, focus: Hashable) -> None:
        """Start watching. Call this just before typing."""
        self._keyboard.watch()
        self._focus, self._own, self._doubted_at = focus, OwnInput(), None
        self._poll.start()
        self._trust.start()
        if app := QCoreApplication.instance():
            app.installEventFilter(self)

    def disarm(self) -> None:
        if self._trust.isActive() or self._focus is not None:
            self._trust.stop()
            self._lapse()
        self._keyboard.rest()

    def steady(self) -> bool:
        return (
            self._focus is not None
            and self._keyboard.focus() == self._focus
            and not self._keyboard.disturbed(self._own)
        )

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QPointerEvent) and isinstance(watched, QWindow):
            self._own.latest = event.timestamp()
            if event.type() in PRESSES:
                self._own.presses.add(event.timestamp())
        return False

    def _look(self) -> None:
        """Poll for foreign input. It must show twice, as the pad may get its own press late."""
        presses = len(self._own.presses)
        if self.steady():
            self._doubted_at = None
        elif self._doubted_at == presses or self._keyboard.focus() != self._focus:
            self._lapse()
        else:
            self._doubted_at = presses

    def _lapse(self) -> None:
        self._focus = None
        self._poll.stop()
        if app := QCoreApplication.instance():
            app.removeEventFilter(self)
        self.lapsed.emit()
