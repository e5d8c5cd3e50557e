"""What the Windows and macOS keyboards ask of their systems, which are mocks here."""

import ctypes
from unittest.mock import Mock

import pytest

from xiezi_desktop.typing.keyboards.base import Obstacle, OwnInput, TypingRefusedError
from xiezi_desktop.typing.keyboards.macos import MacKeyboard
from xiezi_desktop.typing.keyboards.windows import Input, WindowsKeyboard, key_events


def test_windows_gets_unicode_events_even_for_letters():
    keys = [event.event.keyboard for event in key_events("a 𠮶\n")]
    presses = [(0, 0x61, 4), (0, 0x20, 4), (0, 0xD842, 4), (0, 0xDFB6, 4), (0x0D, 0, 0)]
    assert [(key.key, key.unit, key.flags) for key in keys[::2]] == presses
    assert [(key.key, key.unit, key.flags - 2) for key in keys[1::2]] == presses
    assert ctypes.sizeof(Input) == {8: 40, 4: 28}[ctypes.sizeof(ctypes.c_void_p)]


@pytest.mark.parametrize(
    ("last_input", "own", "key", "now", "disturbed"),
    [
        (1000, 0, None, 1015, False),  # nothing since the typing
        (1100, 1100, None, 1110, False),  # the pen, on the pad
        (1100, 900, None, 1110, True),  # something that the pad did not get
        (1100, 1100, 0x25, 1110, True),  # an arrow key meanwhile
        (1100, 1100, 0x11, 1110, False),  # Ctrl
        (5000, 5000, None, 5010, True),  # The pad was held up, and cannot tell.
    ],
)
def test_windows_doubts_input_that_the_pad_did_not_get(last_input, own, key, now, disturbed):
    user, kernel = Mock(), Mock()
    user.SendInput.side_effect = lambda count, *_: count
    user.GetAsyncKeyState.return_value, kernel.GetTickCount.return_value = 0, 1000
    keyboard = WindowsKeyboard(user, kernel)
    keyboard.watch()
    keyboard.type("海")
    user.GetLastInputInfo.side_effect = lambda info: setattr(info._obj, "time", last_input)
    user.GetAsyncKeyState.side_effect = lambda asked: 0x8000 * (asked == key)
    kernel.GetTickCount.return_value = now
    assert keyboard.disturbed(OwnInput(latest=own)) == disturbed
    user.SendInput.side_effect = lambda *_: 0
    with pytest.raises(TypingRefusedError):
        keyboard.type("海")


def test_macos_needs_permission_and_counts_presses():
    quartz, counts = Mock(), {}
    quartz.CGEventSourceCreate.return_value = quartz.CGEventCreateKeyboardEvent.return_value = 1
    quartz.CGEventSourceCounterForEventType.side_effect = lambda _, kind: counts.get(kind, 0)
    keyboard = MacKeyboard(quartz)
    keyboard.type("𠮶")
    assert list(quartz.CGEventKeyboardSetUnicodeString.call_args.args[2]) == [0xD842, 0xDFB6]
    counts[1] = 1
    assert keyboard.disturbed(OwnInput()) and not keyboard.disturbed(OwnInput({5}))
    counts[10] = 1
    assert keyboard.disturbed(OwnInput({5}))
    quartz.CGPreflightPostEventAccess.return_value = quartz.CGRequestPostEventAccess.return_value = False
    with pytest.raises(TypingRefusedError) as refusal:
        MacKeyboard(quartz)
    assert refusal.value.obstacle is Obstacle.PERMISSION
