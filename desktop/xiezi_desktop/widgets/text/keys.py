"""The keys that go with handwriting, and the menu of ways to write."""

import unicodedata

from PySide6.QtCore import QObject, QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QMenu, QSizePolicy, QWidget

from xiezi.charsets import Charset
from xiezi_desktop.services.settings import Settings
from xiezi_desktop.services.text.composer import Composer
from xiezi_desktop.widgets.controls import Button, ButtonKind, add_options
from xiezi_desktop.widgets.style.fonts import kai_font
from xiezi_desktop.widgets.style.theme import colours

Key = Qt.Key
KEYS = "1234567890"
PAUSES_MS = (400, 600, 800, 1200, 2000, 3000)
NARROW = str.maketrans("，。？！、：；“”（）", ",.?!/:;\"'()")  # for text in Latin letters or digits


def take_key(event: QKeyEvent, composer: Composer) -> bool:
    """Act on a key of the keyboard that no control had a use for, and say whether it meant anything."""
    key, state, line = event.key(), composer.recognition, composer.line
    if event.modifiers() & ~(Qt.KeyboardModifier.KeypadModifier | Qt.KeyboardModifier.ShiftModifier):
        return False
    if Key.Key_0 <= key <= Key.Key_9:
        if not event.isAutoRepeat():
            composer.choose(KEYS.index(chr(key)))
    elif key in (Key.Key_Return, Key.Key_Enter):
        if event.isAutoRepeat():
            pass
        elif state.sheet.empty:
            composer.press("\n")
        elif composer.in_line:
            composer.press("")
        else:
            state.choose_candidate(state.selected)
    elif key in (Key.Key_Left, Key.Key_Right):
        step = 1 if key == Key.Key_Right else -1
        line.inspect(line.focus + step)
        state.select(state.selected + step)
    elif key == Key.Key_Backspace:
        composer.backspace()
    elif key in (Key.Key_Escape, Key.Key_Delete):
        state.sheet.clear()
    elif len(event.text()) == 1 and (key == Key.Key_Space or unicodedata.category(event.text())[0] == "P"):
        composer.press(event.text())
    else:
        return False
    return True


class EditKeys(QObject):
    """The Space, Enter and Backspace buttons, for a pad to place as it likes."""

    def __init__(self, composer: Composer, newline: str) -> None:
        super().__init__()
        self.space = Button(self.tr("Space"), "space", labelled=False)
        self.newline = Button(newline, "newline", labelled=False)
        self.backspace = Button(self.tr("Backspace"), "backspace", labelled=False)
        self.backspace.setAutoRepeat(True)
        self.backspace.setAutoRepeatDelay(600)
        self.space.clicked.connect(lambda: composer.press(" "))
        self.newline.clicked.connect(lambda: composer.press("\n"))
        self.backspace.clicked.connect(composer.backspace)


class InsertKey(Button):
    def __init__(self, composer: Composer) -> None:
        super().__init__("", "done", ButtonKind.PRIMARY)
        self._composer = composer
        self.setText(self.tr("Insert"))
        self.setToolTip(self.tr("Enter the line as it is shown"))
        self.clicked.connect(lambda: composer.press(""))
        composer.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        self.setEnabled(not self._composer.recognition.sheet.empty)


class MarkKey(Button):
    """Centres a mark's ink, which in a Chinese font lies in a corner."""

    def __init__(self, mark: str) -> None:
        super().__init__("", labelled=False)
        self.mark = mark

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.setFont(kai_font(self.height() * 0.6))
            painter.setPen(QColor(colours().ink))
            ink = painter.fontMetrics().tightBoundingRect(self.mark)
            slack = painter.fontMetrics().horizontalAdvance(self.mark) / 2 - ink.center().x()
            painter.drawText(
                QRectF(self.rect()).translated(slack, 0), Qt.AlignmentFlag.AlignCenter, self.mark
            )


class Punctuation(QWidget):
    def __init__(self, composer: Composer, settings: Settings, marks: str) -> None:
        super().__init__()
        self._settings = settings
        self.keys = {mark: MarkKey(mark) for mark in marks}
        self.setAccessibleName(self.tr("Punctuation"))
        layout = self._layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        for key in self.keys.values():
            key.clicked.connect(lambda _=False, key=key: composer.press(key.mark))
            layout.addWidget(key)
        settings.changed.connect(self._refresh)
        self._refresh()

    def spread(self, gap: int) -> None:
        """Make the keys look like a keyboard's, and fill their row."""
        self._layout.setSpacing(gap)
        for key in self.keys.values():
            key.kind = ButtonKind.KEY
            key.setMinimumWidth(32)
            key.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def _refresh(self) -> None:
        narrow = self._settings.choices.charset in (Charset.LATIN, Charset.DIGITS)
        for mark, key in self.keys.items():
            key.mark = mark.translate(NARROW) if narrow else mark
            key.setAccessibleName(key.mark)
            key.update()


class LineSwitch(Button):
    def __init__(self, settings: Settings, labelled: bool = True) -> None:
        super().__init__("", "line", labelled=labelled)
        self._settings = settings
        self.setText(self.tr("Line"))
        self.setToolTip(self.tr("Write several characters side by side"))
        self.setCheckable(True)
        self.clicked.connect(lambda checked: settings.change(line_mode=checked))
        settings.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        self.setChecked(self._settings.choices.line_mode)


class WritingOptions(QMenu):
    """The pauses for auto-commit. It adds itself, and two switches, to a pad's menu."""

    def __init__(self, settings: Settings, menu: QMenu) -> None:
        super().__init__(menu)
        self._settings = settings
        self.setTitle(self.tr("Enter after a pause"))
        self.setAccessibleName(self.title())
        texts = {
            pause: self.tr("{seconds} seconds").format(seconds=f"{pause / 1000:g}") for pause in PAUSES_MS
        }
        self.pauses = add_options(self, {0: self.tr("Off"), **texts}, lambda ms: settings.change(pause_ms=ms))
        menu.addMenu(self)
        self.context = menu.addAction(self.tr("Use the text so far"))
        self.touchpad = menu.addAction(self.tr("Touchpad mode"))
        for action in (self.context, self.touchpad):
            action.setCheckable(True)
        self.context.triggered.connect(lambda checked: settings.change(context=checked))
        self.touchpad.triggered.connect(lambda checked: settings.change(touchpad=checked))
        settings.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        for pause, action in self.pauses.items():
            action.setChecked(pause == self._settings.choices.pause_ms)
        self.context.setChecked(self._settings.choices.context)
        self.touchpad.setChecked(self._settings.choices.touchpad)
