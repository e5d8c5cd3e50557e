"""When the compact pad holds the pointer, with a window and a keyboard that stand in for X11's."""

from unittest.mock import Mock

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QWidget

from xiezi_desktop.typing import pointer_grab

INSIDE, OUTSIDE = QPoint(150, 150), QPoint(900, 900)


@pytest.fixture
def x11(qtbot, monkeypatch):
    x11, pad = Mock(grabs=[], place=INSIDE), QWidget()
    qtbot.addWidget(pad)
    pad.setGeometry(100, 100, 200, 200)
    pad.show()
    pad.windowHandle = lambda: Mock(setMouseGrabEnabled=lambda grab: x11.grabs.append(grab) or True)
    monkeypatch.setattr(pointer_grab, "QCursor", Mock(pos=lambda: x11.place))
    pointer_grab.PointerGrab(x11, pad)
    yield x11


def test_it_is_held_only_over_the_pad_and_until_the_window_manager_has_caught_up(x11, wait):
    x11.before_remap()
    assert x11.grabs == [True]
    for place, count in ((OUTSIDE, 2), (INSIDE, 3)):
        x11.place = place
        wait(lambda count=count: len(x11.grabs) == count)
    x11.remapping.return_value = False
    wait(lambda: len(x11.grabs) == 4)
    assert x11.grabs == [True, False, True, False]


def test_it_is_let_go_if_the_window_manager_never_answers(x11, wait, monkeypatch):
    monkeypatch.setattr(pointer_grab, "LONGEST_MS", 0)
    x11.before_remap()
    wait(lambda: len(x11.grabs) == 2)
    assert x11.grabs == [True, False]
