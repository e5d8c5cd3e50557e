"""Pen, touch and mouse on the real window."""

import math

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QApplication

from desktop.devices import BAR, HAI, LEFT, MIDDLE, POST, RIGHT, Finger, Mouse, Pen, Type
from xiezi_desktop.services.ink.sheet import Point

pytestmark = pytest.mark.usefixtures("clock")


def inked_pixels(canvas):
    image = canvas.grab().toImage()
    x = image.width() // 2
    return sum(image.pixelColor(x, y).lightness() < 70 for y in range(image.height()))


@pytest.mark.slow
@pytest.mark.parametrize("hand", [Pen, Finger, Mouse])
def test_a_cursive_character_comes_first(window, settle, hand):
    hand(window.pad.canvas).write(HAI)
    assert len(window.sheet.strokes) == len(HAI)
    assert settle(window)[0] == "海"


@pytest.mark.parametrize("hand", [Pen, Finger, Mouse])
def test_a_dot_is_kept_drawn_and_recognised(window, settle, hand):
    hand(window.pad.canvas).tap()
    assert [len(stroke) for stroke in window.sheet.strokes] == [1]
    assert inked_pixels(window.pad.canvas) > 0
    assert all(settle(window))


@pytest.mark.parametrize("one_character", [True, False])
def test_a_stray_tick_does_not_change_a_character(window, settle, one_character):
    window.settings.change(one_character=one_character)
    pen = Pen(window.pad.canvas)
    pen.write([[(5 + x * 0.3, 5 + y * 0.3) for x, y in stroke] for stroke in HAI])
    alone = settle(window)[0]
    pen.write([[(94, 95), (95, 96)]])
    assert settle(window)[0] == alone


def test_pressure_widens_the_line(window):
    widths = []
    for pressure in (0.1, 1.0):
        Pen(window.pad.canvas, pressure=pressure).write([BAR])
        widths.append(inked_pixels(window.pad.canvas))
        window.sheet.clear()
    assert 0 < 2 * widths[0] < widths[1]


def test_a_pen_that_reports_no_pressure_writes(window):
    Pen(window.pad.canvas, pressure=0).write([BAR])
    assert [len(stroke) for stroke in window.sheet.strokes] == [5]


def test_fractions_of_a_pixel_are_kept(window):
    Pen(window.pad.canvas).write([[(50, 50), (50.02, 50)]])
    first, *_, last = window.sheet.strokes[0]
    assert first[:2] == pytest.approx((0, 0))
    assert 0 < (last.x - first.x) * window.pad.canvas.height() < 0.5


def test_the_eraser_removes_what_it_crosses_as_one_step(window):
    Pen(window.pad.canvas).write([[(20, y), (80, y)] for y in (20, 40, 80)])
    written = window.sheet.strokes
    Pen(window.pad.canvas, eraser=True).write([[(35, 10), (35, 55)]])
    assert window.sheet.strokes == written[2:]
    window.sheet.undo()
    assert window.sheet.strokes == written


def test_mouse_echoes_of_the_pen_add_nothing(window, clock):
    pen, mouse = Pen(window.pad.canvas), Mouse(window.pad.canvas)
    mouse.press(BAR[0])
    pen.press(BAR[0])
    mouse.move((5, 5))
    pen.move(BAR[1])
    mouse.release((5, 5))
    pen.release(BAR[2])
    mouse.write([BAR])
    clock.now += 10
    Mouse(window.pad.canvas, pen.device).write([BAR])
    assert [len(stroke) for stroke in window.sheet.strokes] == [3]
    mouse.write([POST])
    assert len(window.sheet.strokes) == 2


def test_the_pen_as_a_mouse_writes_once_and_without_pressure(window):
    window.menu.pen_as_mouse.trigger()
    Pen(window.pad.canvas, pressure=1.0).write([BAR, POST])
    assert len(window.sheet.strokes) == 2
    assert {point.pressure for stroke in window.sheet.strokes for point in stroke} == {0.5}


def test_the_palm_does_not_write_while_the_pen_is_near(window, clock):
    pen, palm = Pen(window.pad.canvas), Finger(window.pad.canvas)
    pen.approach()
    clock.now += 1
    palm.write([BAR])
    pen.withdraw()
    palm.write([BAR])
    assert window.sheet.empty
    clock.now += 1
    palm.write([BAR])
    assert len(window.sheet.strokes) == 1


def test_a_palm_that_lands_first_is_taken_back(window):
    pen, palm = Pen(window.pad.canvas), Finger(window.pad.canvas)
    palm.press((80, 80))
    palm.move((82, 83))
    assert window.sheet.writing
    pen.approach()
    pen.write([BAR])
    palm.release((82, 83))
    assert len(window.sheet.strokes) == 1
    window.sheet.undo()
    assert window.sheet.empty and not window.sheet.can_undo


@pytest.mark.slow
@pytest.mark.parametrize("lands_first", [False, True])
def test_the_palm_does_not_choose_a_candidate(window, settle, clock, lands_first):
    pen, palm = Pen(window.pad.canvas), Finger(window.pad.candidates.tiles[0])
    pen.write(HAI)
    first = settle(window)[0]
    clock.now += 10
    if lands_first:
        palm.press(MIDDLE)
    pen.approach()
    if not lands_first:
        palm.press(MIDDLE)
    palm.release(MIDDLE)
    assert window.pad.text.box.toPlainText() == ""
    clock.now += 10  # The pen has gone without a word.
    palm.tap()
    assert window.pad.text.box.toPlainText() == first


def test_a_second_finger_is_ignored(window):
    hand = Finger(window.pad.canvas)
    hand.touch(("press", (20, 50)))
    hand.touch(("move", (40, 50)), ("press", (90, 90)))
    hand.touch(("move", (60, 50)), ("release", (90, 95)))
    hand.touch(("release", (80, 50)))
    (stroke,) = window.sheet.strokes
    assert len(stroke) == 4 and all(abs(point.y) < 0.01 for point in stroke)


@pytest.mark.parametrize("hand", [Pen, Mouse])
@pytest.mark.parametrize("sign", ["hover", "press", "deactivation"])
def test_a_lost_release_ends_the_stroke(window, hand, sign):
    hand = hand(window.pad.canvas)
    hand.press(BAR[0])
    hand.move(BAR[1])
    if sign == "deactivation":
        QApplication.sendEvent(window, QEvent(Type.WindowDeactivate))
    else:
        getattr(hand, sign)((90, 90))
    assert [len(stroke) for stroke in window.sheet.strokes] == [2]
    hand.release((90, 90))


def test_leaving_range_ends_the_stroke(window):
    pen = Pen(window.pad.canvas)
    pen.press(BAR[0])
    pen.withdraw()
    assert len(window.sheet.strokes) == 1 and not window.sheet.writing


def test_press_and_hold_opens_no_menu_and_keeps_the_stroke(window):
    pen = Pen(window.pad.canvas)
    pen.press(BAR[0])
    pen.send(Type.TabletPress, BAR[0], 0.6, RIGHT, LEFT | RIGHT)
    menu = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, QPoint(50, 50), QPoint(50, 50))
    QApplication.sendEvent(window.pad.canvas, menu)
    assert QApplication.activePopupWidget() is None
    assert window.sheet.writing and not window.sheet.strokes
    pen.release(BAR[2])


def test_undo_redo_and_clear_by_pen(window):
    tools, canvas = window.pad.tools, window.pad.canvas
    Pen(canvas).write([BAR, POST])
    picture = canvas.grab().toImage()
    for button, strokes in ((tools.undo, 1), (tools.redo, 2), (tools.clear, 0), (tools.undo, 2)):
        Pen(button).tap()
        assert len(window.sheet.strokes) == strokes
        assert (canvas.grab().toImage() == picture) == (strokes == 2)


def test_ink_drawn_piece_by_piece_matches_ink_drawn_at_once(window):
    canvas, pen = window.pad.canvas, Pen(window.pad.canvas)
    pen.press(HAI[1][0])
    for spot in HAI[1][1:]:
        pen.move(spot)
        canvas.repaint()
    pen.release(HAI[1][-1])
    gradual = canvas.grab().toImage()
    window.sheet.undo()
    canvas.repaint()
    window.sheet.redo()
    assert canvas.grab().toImage() == gradual


@pytest.mark.slow
def test_a_hundred_thousand_points(window, settle):
    window.sheet.begin(Point(0.3, 0))
    window.sheet.open_stroke += [
        Point(0.3 * math.cos(i / 9e3), 0.3 * math.sin(i / 9e3)) for i in range(10**5)
    ]
    window.sheet.end()
    assert all(settle(window))
    assert inked_pixels(window.pad.canvas) > 0


def test_events_are_not_compressed(window):
    assert not QApplication.testAttribute(Qt.ApplicationAttribute.AA_CompressHighFrequencyEvents)
    assert not QApplication.testAttribute(Qt.ApplicationAttribute.AA_CompressTabletEvents)
