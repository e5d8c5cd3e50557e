"""Restarts, crashes, second copies and damaged files."""

import json
import subprocess
import sys

import pytest
from PySide6.QtWidgets import QApplication

from xiezi_desktop.services.settings import Choices, Settings, Theme
from xiezi_desktop.services.text.unsent import UnsentText

RUNNING_COPY = """
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from xiezi_desktop.app import open_window
from xiezi_desktop.services.recognition.worker import Worker

Worker.start = lambda worker: None
app = QApplication([])
window = open_window()
window.pad.text.destination.insert("\\u6d77")
window.settings.change(left_handed=True)
window.resize(window.width(), 611)
timer = QTimer(interval=50)
timer.timeout.connect(lambda: window.place.record.read() and print("saved", flush=True))
timer.start()
app.exec()
"""


def text(window):
    return window.pad.text.box.toPlainText()


def test_text_and_place_survive_a_restart(open_pad):
    window = open_pad()
    window.pad.text.destination.insert("𠮷 <b>\n字")
    window.resize(window.width(), 622)
    QApplication.processEvents()
    window.close()
    again = open_pad()
    again.pad.text.destination.insert("。")
    assert text(again) == "𠮷 <b>\n字。" and again.height() == 622
    again.pad.text.wipe.click()
    again.close()
    assert text(open_pad()) == ""


def test_a_killed_copy_and_one_beside_it_both_keep_their_text_and_settings(open_pad):
    with subprocess.Popen([sys.executable, "-c", RUNNING_COPY], stdout=subprocess.PIPE, text=True) as other:
        try:
            assert other.stdout.readline() == "saved\n"
            beside = open_pad()
            assert text(beside) == "" and beside.height() == 611
            beside.pad.text.destination.insert("山")
            beside.settings.change(grid=False)
        finally:
            other.kill()
    beside.close()
    for _ in range(2):
        again = open_pad()
        assert text(again) == "海\n山"
        assert again.settings.choices == Choices(grid=False, left_handed=True)
        again.close()


def test_a_copy_saves_only_the_settings_that_it_changed(tmp_path):
    one, other = (Settings(tmp_path / "settings.json") for _ in range(2))
    one.change(theme=Theme.DARK)
    other.change(learn=False)
    one.change(grid=False)
    assert Settings(one.path).choices == Choices(theme=Theme.DARK, learn=False, grid=False)


def test_each_damaged_file_is_set_aside_and_named(pad_home, open_pad):
    (pad_home / "text").mkdir(parents=True)
    damaged = {
        "settings": "{",
        "window": '{"format": 1, "geometry": 3}',
        "text/1": '{"format": 1, "text": "ab',
    }
    for name, content in damaged.items():
        (pad_home / f"{name}.json").write_text(content)
    window = open_pad()
    window.pad.text.destination.insert("字")
    message = window.status.message.text()
    window.close()
    for name, content in damaged.items():
        aside = pad_home / f"{name}.damaged-1.json"
        assert aside.read_text() == content and str(aside) in message
    assert text(open_pad()) == "字"


@pytest.mark.parametrize("blocked", [False, True])
def test_text_that_cannot_be_kept_in_the_usual_place(tmp_path, blocked):
    newer = json.dumps({"format": 99})
    (tmp_path / "1.json").write_text(newer)
    unsent, warnings = UnsentText(tmp_path / "1.json" if blocked else tmp_path), []
    unsent.warned.connect(warnings.append)
    assert unsent.recover() == ""
    assert unsent.keep("字") != blocked
    assert ("cannot be saved" if blocked else "newer") in warnings[-1]
    assert (tmp_path / "1.json").read_text() == newer
    unsent.release()
