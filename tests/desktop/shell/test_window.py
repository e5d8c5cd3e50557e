"""Panels, settings, failures and start-up."""

import linecache
import os
import random
import subprocess
import sys
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel

from desktop.devices import HAI, Pen
from xiezi.charsets import Charset
from xiezi.credits import CREDITS, TERMS
from xiezi_desktop import app
from xiezi_desktop.services.settings import Choices, Panel, Theme
from xiezi_desktop.shell.about import AboutBox
from xiezi_desktop.widgets.style.theme import DARK, LIGHT, colours
from xiezi_resources import INK_MODEL

CONTROL = Qt.KeyboardModifier.ControlModifier


def test_the_filter_says_when_it_hides_the_best_match(window, settle):
    notice = window.pad.notice
    Pen(window.pad.canvas).write(HAI)
    best = settle(window)[0]
    Pen(window.pad.filter.buttons[Charset.DIGITS]).tap()
    assert sorted(settle(window)) == list("0123456789")
    assert f"hides the best match, {best}" in notice.label.text()
    QApplication.processEvents()
    Pen(notice.show_all).tap()
    assert settle(window)[0] == best
    assert window.pad.filter.buttons[Charset.ALL].isChecked() and not notice.show_all.isVisible()


def test_a_scribble_is_called_unsure_and_moves_no_tile(window, settle):
    places = [tile.geometry() for tile in window.pad.candidates.tiles]
    chance = random.Random(0)
    Pen(window.pad.canvas).write([[(chance.uniform(5, 95), chance.uniform(5, 95)) for _ in range(14)]])
    settle(window)
    QApplication.processEvents()
    assert window.pad.notice.label.text().startswith("Not sure")
    assert [tile.geometry() for tile in window.pad.candidates.tiles] == places


def test_maps_are_computed_only_while_shown(window, settle, wait):
    details = window.pad.details
    Pen(window.pad.canvas).write(HAI)
    settle(window)
    assert not details.maps.isVisible() and not window.recognition.result.reading.maps
    empty = details.maps.grab().toImage()
    Pen(details.buttons[Panel.MAPS]).tap()
    wait(lambda: details.maps.maps)
    assert details.maps.maps["ink"].shape == (96, 96)
    assert details.maps.grab().toImage() != empty
    Pen(details.buttons[Panel.CHARACTER]).tap()
    wait(lambda: not window.recognition.result.reading.maps)
    assert not details.maps.isVisible()


def test_the_status_bar_shows_device_latency_and_a_fallback(window, settle):
    model = window.recognition.model
    Pen(window.pad.canvas).write(HAI)
    settle(window)
    assert window.status.device.text().startswith(model.device_name)
    assert window.status.device.text().endswith(" ms")
    window.worker.described.emit(replace(model, notice="The GPU failed."))
    assert window.status.message.text() == "The GPU failed."


@pytest.mark.slow
def test_settings_survive_a_restart(window, open_pad, press):
    press(window, Qt.Key.Key_G, CONTROL)
    window.pad.filter.buttons[Charset.TRADITIONAL].click()
    window.pad.details.buttons[Panel.MAPS].click()
    window.menu.pen_as_mouse.trigger()
    window.menu.themes[Theme.DARK].trigger()
    window.close()
    again = open_pad()
    assert again.settings.choices == Choices(False, True, Theme.DARK, Panel.MAPS, Charset.TRADITIONAL)
    assert again.pad.filter.buttons[Charset.TRADITIONAL].isChecked()
    assert not again.pad.tools.grid.isChecked() and again.pad.details.maps.isVisible()


@pytest.mark.slow
def test_the_theme_changes_at_once(window):
    for theme, scheme in ((Theme.DARK, DARK), (Theme.LIGHT, LIGHT)):
        window.menu.themes[theme].trigger()
        QApplication.processEvents()
        assert colours() is scheme
        assert window.grab().toImage().pixelColor(2, 2).name() == scheme.window


def test_the_theme_follows_the_system(window, monkeypatch):
    hints = QApplication.styleHints()
    monkeypatch.setattr(hints, "colorScheme", lambda: Qt.ColorScheme.Dark)
    hints.colorSchemeChanged.emit(Qt.ColorScheme.Dark)
    assert colours() is DARK


def test_it_fits_a_small_screen_and_shrinks_back_to_it(window):
    for size in ((1900, 1100), (1024, 700), (1024, 600)):  # As a drag does, by way of the one-line text box.
        window.resize(*size)
        for _ in range(5):  # A change of least size climbs one layout at a time.
            QApplication.processEvents()
    assert (window.width(), window.height()) == (1024, 600)
    assert window.minimumSizeHint().width() <= 1024 and window.minimumSizeHint().height() <= 600
    assert min(min(tile.width(), tile.height()) for tile in window.pad.candidates.tiles) >= 64


@pytest.mark.slow
def test_tab_reaches_every_control_and_each_has_a_name(window, settle, press):
    window.pad.text.destination.insert("字")
    Pen(window.pad.canvas).write(HAI)
    settle(window)
    reached = set()
    for _ in range(60):
        press(window, Qt.Key.Key_Tab)
        reached.add(window.focusWidget())
    by_arrows = {*window.pad.candidates.tiles[1:], *list(window.pad.filter.buttons.values())[1:]}
    buttons = {b for b in window.findChildren(QAbstractButton) if b.isVisible() and b.isEnabled()}
    assert buttons - by_arrows <= reached
    assert all(button.accessibleName() or button.text() for button in buttons)
    window.pad.filter.buttons[Charset.ALL].setFocus()
    press(window, Qt.Key.Key_Right)
    assert window.settings.choices.charset is Charset.SIMPLIFIED


def test_the_about_box_gives_terms_and_credits(window):
    window.worker.described.emit(replace(window.recognition.model, name="<i>mine</i>"))
    window.menu.about.trigger()
    box = window.findChild(AboutBox)
    words = box.body.toPlainText()
    assert all(line in words for line in (TERMS, *CREDITS, "non-commercial", "<i>mine</i>"))
    Pen(box.close_button).tap()
    assert not box.isVisible()


def test_labels_never_read_markup(window):
    assert {label.textFormat() for label in window.findChildren(QLabel)} == {Qt.TextFormat.PlainText}


@pytest.mark.slow
@pytest.mark.parametrize("fault", ["damaged.safetensors", "absent.safetensors", "abacus"])
def test_a_model_that_cannot_load_gets_one_clear_message(open_pad, wait, press, tmp_path, fault):
    (tmp_path / "damaged.safetensors").write_bytes(INK_MODEL.read_bytes()[:5000])
    window = open_pad(device=fault) if fault == "abacus" else open_pad(tmp_path / fault)
    wait(lambda: window.recognition.error)
    Pen(window.pad.canvas).write(HAI)
    press(window, "1")
    message = window.pad.notice.label.text()
    assert fault in message and "\n" not in message
    assert len(window.sheet.strokes) == len(HAI)


@pytest.mark.slow
def test_the_window_is_painted_before_the_model_loads_and_closes_cleanly():
    program = """
import sys
from PySide6.QtWidgets import QApplication, QWidget
from xiezi_desktop.app import main
from xiezi_desktop.services.recognition.worker import Worker

start = Worker.start

def start_then_close(worker):
    for window in filter(QWidget.isVisible, QApplication.topLevelWidgets()):
        print(window.painted, "torch" in sys.modules, "numpy" in sys.modules)
        start(worker)
        window.close()

Worker.start = start_then_close
sys.exit(main(["--device", "cpu"]))
"""
    run = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, timeout=300)
    assert run.returncode == 0 and "Traceback" not in run.stderr, run.stderr
    assert run.stdout.splitlines()[0] == "True False False"


@pytest.mark.skipif(not sys.platform.startswith("linux"), reason="concerns X11")
def test_no_display_is_a_message_and_not_an_abort(monkeypatch, caplog):
    for name in {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"} & set(os.environ):
        monkeypatch.delenv(name)
    assert app.main([]) == 1
    assert "no display" in caplog.text


def test_the_source_of_what_is_imported_is_not_kept(window, tmp_path, monkeypatch):
    (tmp_path / "late_import.py").write_text("VALUE = 1\n")
    monkeypatch.syspath_prepend(tmp_path)
    assert __import__("late_import").__file__ not in linecache.cache


def test_every_timer_ends_with_its_window_and_so_on_its_thread(window):
    timers = set(window.findChildren(QTimer))
    for part in (window.recognition, window.auto_commit):
        assert set(part.findChildren(QTimer)) & timers
    assert window.worker.parent() is window
