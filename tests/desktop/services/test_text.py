"""Running text in the main pad: pending ink, alternatives, context, auto-commit and touchpads."""

import math
import random

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QApplication

from desktop.devices import BAR, HAI, POST, Mouse, Pen, written_in
from xiezi_desktop.services.ink.sheet import Point
from xiezi_desktop.services.ink.touchpad import Touchpad

Key = Qt.Key


def text(window):
    return window.pad.text.box.toPlainText()


@pytest.fixture
def shown(window, settle):
    Pen(window.pad.canvas).write(HAI)
    return settle(window)


@pytest.mark.slow
def test_keys_enter_pending_ink_first_and_backspace_clears_it_first(window, settle, press, lessons):
    pad, expected = window.pad, ""
    for button, key in ((pad.keys.space, " "), (pad.marks.keys["，"], "，"), (pad.keys.newline, "\n")):
        Pen(pad.canvas).write(HAI)
        expected += settle(window)[0] + key
        Pen(button).tap()
    Pen(pad.canvas).write(HAI)
    expected += settle(window)[0] + "?"
    press(window, "?")
    Pen(pad.canvas).write(HAI)
    Pen(pad.keys.backspace).tap()
    assert text(window) == expected and window.sheet.empty
    Pen(pad.keys.backspace).tap()
    assert text(window) == expected[:-1] and lessons() == []


def test_a_key_waits_for_the_result_of_the_last_stroke(window, gate, settle, wait):
    Pen(window.pad.canvas).write([BAR])
    stale = settle(window)[0]
    gate.clear()
    Pen(window.pad.canvas).write([POST])
    Pen(window.pad.marks.keys["。"]).tap()
    assert text(window) == ""
    gate.set()
    wait(lambda: text(window))
    assert text(window)[1:] == "。" and text(window)[0] != stale


@pytest.mark.slow
@pytest.mark.parametrize("then", ["write", "backspace"])
def test_keys_that_wait_act_on_the_ink_as_it_was_when_more_follows_at_once(window, then):
    pen = Pen(window.pad.canvas)
    pen.write(written_in("明天", 20))
    for key in (window.pad.insert, window.pad.keys.newline):
        key.click()
    assert text(window) == ""  # No event has been handled, so no result has come.
    pen.write([BAR]) if then == "write" else window.composer.backspace()
    assert (text(window), len(window.sheet.strokes)) == (("明天\n", 1) if then == "write" else ("明天", 0))


def test_a_key_follows_a_choice_that_is_waiting_too(window, shown, gate, wait, press):
    gate.clear()
    window.sheet.undo()
    window.sheet.redo()
    press(window, "3")
    press(window, Key.Key_Space)
    gate.set()
    wait(lambda: text(window))
    assert text(window) == shown[2] + " "


@pytest.mark.slow
def test_an_alternative_replaces_the_last_character_and_only_the_last_choice_is_learnt(
    window, shown, lessons
):
    tiles = window.pad.follow_ups.alternatives.tiles
    Pen(window.pad.marks.keys["！"]).tap()
    QApplication.processEvents()
    for tile, char in ((0, shown[1]), (1, shown[2])):
        Pen(tiles[tile]).tap()
        assert text(window) == char + "！" and lessons() == [char]
    Pen(tiles[0]).tap()
    assert text(window) == shown[0] + "！" and lessons() == []


@pytest.mark.slow
@pytest.mark.parametrize("change", ["typing", "moving", "selecting"])
def test_alternatives_go_once_the_caret_has_moved(window, shown, change):
    box = window.pad.text.box
    window.composer.press("")
    {
        "typing": lambda: box.insertPlainText(shown[0]),
        "moving": lambda: box.moveCursor(QTextCursor.MoveOperation.Start),
        "selecting": box.selectAll,
    }[change]()
    before = text(window)
    window.composer.replace_last(shown[1])
    assert text(window) == before and not window.composer.alternatives


def test_suggestions_follow_the_text_and_teach_nothing(window, wait, lessons):
    window.pad.text.box.insertPlainText("中")
    wait(lambda: window.composer.suggestions)
    QApplication.processEvents()
    Pen(window.pad.follow_ups.suggestions.tiles[0]).tap()
    assert text(window).startswith("中国") and lessons() == []


@pytest.mark.slow
@pytest.mark.parametrize("one_character", [False, True])
def test_context_orders_the_candidates_and_their_bars(window, settle, one_character):
    window.settings.change(one_character=one_character)
    ring = [(50 - 24 * math.sin(i * math.pi / 12), 50 - 30 * math.cos(i * math.pi / 12)) for i in range(25)]
    Pen(window.pad.canvas).write([ring])
    window.menu.writing.context.trigger()
    alone, firsts = settle(window), []
    window.menu.writing.context.trigger()
    for before in ("202", "hell"):
        window.pad.text.show_text(before)
        assert not window.recognition.fresh
        firsts.append(settle(window)[0])
        bars = [tile.confidence for tile in window.pad.candidates.tiles]
        assert bars == sorted(bars, reverse=True)
    assert firsts == ["0", "o"]
    window.menu.writing.context.trigger()
    assert settle(window) == alone


@pytest.fixture
def pause(window, wait):
    """Turns auto-commit on, and gives a function that lets its pause go by."""
    window.settings.change(pause_ms=1)
    return lambda: wait(lambda: not window.auto_commit.pausing)


def test_auto_commit_waits_for_the_pen_and_the_result(window, pause, gate, wait, settle, lessons):
    pen = Pen(window.pad.canvas)
    pen.write([BAR])
    pen.press(POST[0])
    wait(lambda: window.recognition.candidates)
    pause()
    pen.release(POST[2])
    window.sheet.clear()
    gate.clear()
    pen.write(written_in("中"))
    pause()
    assert text(window) == ""
    gate.set()
    wait(lambda: text(window))
    assert text(window) == "中" and window.sheet.empty and lessons() == []
    window.sheet.undo()
    settle(window)
    pause()
    assert text(window) == "" and not window.sheet.empty


@pytest.mark.slow
@pytest.mark.parametrize("reason", ["unsure", "filtered", "elsewhere", "off"])
def test_auto_commit_leaves_ink_alone(window, pause, settle, reason):
    chance = random.Random(0)
    scribble = [[(chance.uniform(5, 95), chance.uniform(5, 95)) for _ in range(14)]]
    if reason == "filtered":
        window.pad.filter.buttons["digits"].click()
    if reason == "off":
        window.menu.writing.pauses[0].trigger()
    Pen(window.pad.canvas).write(scribble if reason == "unsure" else written_in("中"))
    if reason == "elsewhere":
        window.tabs.open("hand")
    settle(window)
    pause()
    assert text(window) == "" and not window.sheet.empty


@pytest.mark.slow
def test_one_character_outlasts_a_change_of_mode_and_back(window, shown, settle):
    for _ in range(2):
        window.menu.writing.one_character.trigger()
    assert settle(window) == shown


@pytest.mark.slow
def test_redo_puts_back_the_text_that_undo_took_out(window, shown, settle, press):
    press(window, "1")
    Pen(window.pad.canvas).write([BAR])
    second = settle(window)[0]
    press(window, "!")
    for _ in range(3):
        window.sheet.undo()
    assert text(window) == shown[0]
    for expected in (shown[0], shown[0], f"{shown[0]}{second}!"):
        window.sheet.redo()
        assert text(window) == expected


def test_undo_leaves_the_text_once_the_caret_has_moved(window, shown, press):
    press(window, "1")
    for move in (QTextCursor.MoveOperation.Start, QTextCursor.MoveOperation.End):
        window.pad.text.box.moveCursor(move)
    window.sheet.undo()
    assert text(window) == shown[0]


def test_a_pause_spent_comparing_enters_nothing(window, settle, pause):
    window.settings.change(pause_ms=60_000)
    Pen(window.pad.canvas).write(written_in("中"))
    settle(window)
    window.pad.lookup.compare(0)
    window.settings.change(pause_ms=1)
    window.recognition.adjusted.emit()
    pause()
    assert text(window) == ""


def test_a_touchpad_draws_between_two_taps_and_still_by_dragging(window):
    window.menu.writing.touchpad.trigger()
    mouse = Mouse(window.pad.canvas)
    mouse.write([BAR[:1]])
    mouse.hover(BAR[1])
    mouse.write([BAR[2:]])
    mouse.hover(POST[0])
    mouse.write([POST])
    assert [len(stroke) for stroke in window.sheet.strokes] == [3, 5] and not window.sheet.writing
    mouse.write([BAR[:1]])
    QApplication.sendEvent(window.pad.canvas, QEvent(QEvent.Type.Leave))
    assert not window.sheet.writing


def test_a_touchpad_draws_while_the_key_is_held_but_not_for_a_shortcut(window):
    touchpad = Touchpad(window.pad.pointers)
    for x, key in enumerate([False, True, True, False, True]):
        touchpad.move(Point(x / 10, 0), False, key)
    touchpad.cancel_for_shortcut()
    touchpad.move(Point(0.4, 0.4), False, True)
    assert [[point.x for point in stroke] for stroke in window.sheet.snapshot()] == [[0, 0.1, 0.2]]
