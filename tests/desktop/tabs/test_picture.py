"""The Picture tab, with the shipped models and pictures drawn from the templates."""

import json
import shutil
import struct
import subprocess
import sys
import threading
import weakref
import zlib

import pytest
from PIL import Image
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QImage
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog

from desktop.devices import HAI, LEFT, NO_KEYS, Mouse, Pen
from drawn_pages import template_page
from xiezi.charsets import Charset
from xiezi.features.settings import PictureSettings
from xiezi.lines.picture_reader import PictureReader
from xiezi.model.card import ModelCard
from xiezi.results import Box, Candidate, Line, LineCharacter
from xiezi.training.networks.model import Model

pytestmark = pytest.mark.slow

Key, CONTROL = Qt.Key, Qt.KeyboardModifier.ControlModifier


@pytest.fixture(scope="module")
def pictures(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pictures")
    template_page(["我"]).save(folder / "one.png")
    template_page(["我们是朋友", "今天天气很好"]).save(folder / "page.png")
    Image.new("L", (90, 60), 240).save(folder / "blank.png")
    png = (folder / "page.png").read_bytes()
    (folder / "cut.png").write_bytes(png[: len(png) // 2])
    header = b"IHDR" + struct.pack(">II", 10_000, 9_000) + png[24:29]
    (folder / "huge.png").write_bytes(png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:])
    return folder


@pytest.fixture
def shown(wait):
    """Wait for the reading to end, and return the tab."""

    def shown(window):
        tab = window.tabs.pages["picture"]
        wait(lambda: not tab.session.busy)
        QApplication.processEvents()
        return tab

    return shown


@pytest.fixture
def read(window, pictures, shown):
    return lambda name: window.open_picture(pictures / name) or shown(window)


class Script:
    """Stands in for the line reader where a test needs known doubts, or a reading that takes long."""

    def __init__(self):
        self.go_on = threading.Event()
        self.go_on.set()

    def lines(self, picture, charset=None):
        for row, text in enumerate(["𠮷天末来了", "大家己经好", "再见"]):
            if row == 2:
                self.go_on.wait()
            yield Line(
                [self.character(char, 70 * column + 30, 70 * row + 10) for column, char in enumerate(text)]
            )

    def character(self, char, left, top):
        other = {"末": "未", "己": "已"}.get(char)
        candidates = [Candidate(char, 0.5), Candidate(other or "口", 0.4)]
        return LineCharacter(candidates, (), Box(left, top, left + 60, top + 60), unsure=bool(other))


@pytest.fixture
def script(window, monkeypatch):
    script = Script()
    monkeypatch.setattr(PictureReader, "lines", script.lines)
    yield script
    script.go_on.set()


def text_of(window):
    return window.pad.text.box.toPlainText()


def with_urls(*urls):
    data = QMimeData()
    data.setUrls([QUrl(url) if isinstance(url, str) else QUrl.fromLocalFile(url) for url in urls])
    return data


def drop(widget, data):
    actions = Qt.DropAction.CopyAction | Qt.DropAction.MoveAction
    moving = Qt.KeyboardModifier.ShiftModifier
    QApplication.sendEvent(widget, QDragEnterEvent(QPoint(9, 9), actions, data, LEFT, moving))
    event = QDropEvent(QPointF(9, 9), actions, data, LEFT, moving)
    QApplication.sendEvent(widget, event)
    return event.dropAction()


def test_a_character_gets_the_panels_of_ink_and_teaches_nothing(window, read, wait, settle, press):
    Pen(window.pad.canvas).write(HAI)
    settle(window)
    tab = read("one.png")
    panel = tab.character
    assert window.isActiveWindow()
    assert panel.isVisible() and tab.one.isChecked() and tab.pane.cleaned.tile.any()
    assert panel.candidates.tiles[0].char == "我" and panel.partners.tiles[0].char
    wait(lambda: "wǒ" in panel.details.character.facts.toPlainText())
    Mouse(panel.candidates.tiles[0]).tap()
    press(window, Key.Key_2)
    assert text_of(window) == "我" + panel.candidates.tiles[1].char and window.pad.text.isVisible()
    assert not window.pad.keys.space.isVisible()  # It would enter the ink that is out of sight.

    Mouse(tab.filter.buttons[Charset.DIGITS]).tap()
    wait(lambda: not tab.session.busy)
    assert all(tile.char.isdigit() for tile in panel.candidates.tiles)
    assert "hides the best match, 我" in panel.advice.label.text()
    assert all(button.accessibleName() or button.text() for button in tab.findChildren(QAbstractButton))

    window.tabs.open("write")
    assert len(window.sheet.strokes) == len(HAI) and window.pad.keys.space.isVisible()
    window.close()
    assert not window.worker.store.lessons()


def test_a_page_is_told_from_a_character_and_the_switch_overrules(window, read, shown):
    tab = read("page.png")
    assert tab.many.isChecked() and tab.page.text.toPlainText() == "我们是朋友\n今天天气很好"
    assert window.minimumSizeHint().width() <= 1024 and window.minimumSizeHint().height() <= 640
    Mouse(tab.one).tap()
    assert shown(window).character.isVisible() and tab.session.selection.candidates
    read("one.png")
    Mouse(tab.many).tap()
    assert shown(window).page.isVisible() and tab.page.text.toPlainText() == "我"


def test_unsure_characters_are_corrected_by_tap_and_key(window, script, read, shown, qtbot, press):
    tab = read("page.png")
    page, viewer = tab.page, tab.pane.viewer
    assert {mark.cursor.selectedText() for mark in page.text.extraSelections()} == {"末", "己"}
    qtbot.mouseClick(viewer, LEFT, NO_KEYS, viewer.place_of(7).center().toPoint())
    assert [tile.char for tile in page.candidates.tiles[:2]] == ["己", "已"]
    Mouse(page.candidates.tiles[1]).tap()
    for index in (0, 4, 5, 1):
        qtbot.mouseClick(page.text.viewport(), LEFT, NO_KEYS, page.text.place_of(index))
        assert tab.session.transcript.focus == index
    for key in (Key.Key_Return, Key.Key_2, Key.Key_Down, Key.Key_Right):
        press(window, key)
    assert page.candidates.tiles[0].char == "经" and not page.next.isEnabled()

    window.settings.change(charset=Charset.SIMPLIFIED)
    assert not page.add.isEnabled()
    shown(window)
    press(window, Key.Key_C, CONTROL)
    Mouse(page.add).tap()
    assert QApplication.clipboard().text() == text_of(window) == "𠮷天未来了\n大家已经好\n再见"


def test_removed_characters_and_emptied_lines_are_left_out(window, script, read, shown, qtbot, press):
    tab = read("page.png")
    page, transcript = tab.page, tab.session.transcript
    for index in (0, *range(5, 10)):
        transcript.inspect(index)
        press(window, Key.Key_Backspace if index else Key.Key_Delete)
    assert page.text.toPlainText() == "天末来了\n再见" and transcript.doubts == [2]
    for index in (1, 4, 10, 11):
        qtbot.mouseClick(page.text.viewport(), LEFT, NO_KEYS, page.text.place_of(index))
        assert transcript.focus == index

    window.settings.change(charset=Charset.SIMPLIFIED)
    shown(window)
    press(window, Key.Key_C, CONTROL)
    Mouse(page.add).tap()
    assert QApplication.clipboard().text() == text_of(window) == "天末来了\n再见"
    for index in (1, 2, 3, 4, 10, 11):
        transcript.inspect(index)
        page.remove.click()
    assert not (page.text.toPlainText() or page.copy.isEnabled() or page.add.isEnabled())


def test_a_removed_character_is_put_back_as_it_was(window, script, read, qtbot, press):
    tab = read("page.png")
    viewer, transcript = tab.pane.viewer, tab.session.transcript
    Mouse(tab.page.remove).tap()
    transcript.inspect(7)
    for key in (Key.Key_2, Key.Key_Delete, Key.Key_Delete):
        press(window, key)
    assert transcript.text == "𠮷天来了\n大家已经好\n再见"
    qtbot.mouseClick(viewer, LEFT, NO_KEYS, viewer.place_of(2).center().toPoint())
    assert tab.page.remove.text() == "Put this character back"
    Mouse(tab.page.remove).tap()
    assert transcript.char(2) == "末" and transcript.doubts == [2]
    for key in (Key.Key_Delete, Key.Key_2):
        press(window, key)
    assert transcript.text == "𠮷天未来了\n大家已经好\n再见"


def test_zoom_keeps_the_character_in_focus_in_view(script, read):
    tab = read("page.png")
    viewer = tab.pane.viewer
    whole = viewer.place_of(9)
    for _ in range(3):
        tab.pane.larger.click()
    tab.session.transcript.inspect(9)
    assert viewer.place_of(9).width() > 3 * whole.width() and viewer.rect().contains(
        viewer.place_of(9).toRect()
    )
    tab.pane.whole.click()
    assert viewer.place_of(9) == whole


def test_a_bad_picture_is_named_and_nothing_is_lost(window, script, read, shown, monkeypatch):
    tab = read("page.png")
    tab.session.transcript.choose(1)
    corrected = tab.page.text.toPlainText()
    monkeypatch.setattr(
        PictureReader,
        "lines",
        lambda _, picture, charset: script.lines(picture) if picture.size[0] > 90 else (),
    )
    for name, reason in [
        ("cut.png", "damaged"),
        ("huge.png", "megapixels"),
        ("gone.png", "cannot be read"),
        ("blank.png", "no writing"),
    ]:
        read(name)
        assert name in tab.pane.problem.text() and reason in tab.pane.problem.text()
        assert tab.page.text.toPlainText() == corrected and "未" in corrected
    read("one.png")
    assert not tab.pane.problem.isVisible()
    Mouse(tab.back).tap()
    assert shown(window).page.text.toPlainText() == corrected


def test_corrections_come_back_with_their_picture_after_a_restart(
    window, open_pad, script, read, shown, pictures, tmp_path
):
    transcript = read("page.png").session.transcript
    transcript.choose(1)
    transcript.inspect(0)
    transcript.toggle_removal()
    corrected = transcript.text
    assert corrected.startswith("天未") and window.close()
    again = open_pad()
    again.open_picture(shutil.copy(pictures / "page.png", tmp_path / "renamed.png"))
    assert shown(again).session.transcript.text == corrected


def test_leaving_the_tab_frees_its_models_until_the_next_picture(window, read, wait):
    recognizer = weakref.ref(read("one.png").session._reader._loaded[1])
    window.tabs.open("write")
    wait(lambda: recognizer() is None)
    assert read("one.png").session.selection.selected_char == "我"


def test_a_late_line_does_not_reach_a_newer_picture(window, script, pictures, wait, shown, settle):
    script.go_on.clear()
    window.open_picture(pictures / "page.png")
    session = window.tabs.pages["picture"].session
    wait(lambda: len(session.transcript.rows) == 2)
    window.tabs.open("write")
    Pen(window.pad.canvas).write(HAI)
    assert "海" in settle(window)  # The page does not hold up the pen.
    window.open_picture(pictures / "one.png")
    wait(lambda: session.document.name == "one.png")
    script.go_on.set()
    shown(window)
    assert session.selection.selected_char == "我" and not session.transcript.characters


def test_closing_ends_a_reading_at_its_next_line(window, script, pictures, wait, monkeypatch):
    closing = threading.Event()

    def endless(*_):
        while True:
            yield Line([script.character("好", 0, 0)] * 5)
            closing.wait()

    monkeypatch.setattr(PictureReader, "lines", endless)
    window.open_picture(pictures / "page.png")
    wait(lambda: window.tabs.pages["picture"].session.transcript.rows)
    closing.set()
    window.close()
    assert not [thread for thread in threading.enumerate() if thread.name.startswith("xiezi")]


def test_opening_and_pasting(window, pictures, shown, press, monkeypatch):
    clipboard, box = QApplication.clipboard(), window.pad.text.box
    clipboard.setText("你好")
    press(window, Key.Key_V, CONTROL)
    assert "no picture to paste" in window.status.message.text() and window.tabs.current == "write"
    box.setFocus()
    press(window, Key.Key_V, CONTROL)
    clipboard.setMimeData(with_urls(pictures / "one.png"))
    press(window, Key.Key_V, CONTROL)
    session = shown(window).session
    assert session.document.name == "one.png" and text_of(window) == "你好"

    clipboard.setImage(QImage(str(pictures / "one.png")))
    press(window, Key.Key_V, CONTROL)
    shown(window)
    assert session.document.name == "The pasted picture" and session.selection.selected_char == "我"
    clipboard.clear()

    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(pictures / "one.png"), ""))
    press(window, Key.Key_O, CONTROL)
    assert shown(window).session.document.name == "one.png"


def test_a_picture_is_dropped_anywhere_and_a_link_is_not_followed(window, pictures, shown):
    drop(window.pad.canvas, with_urls("https://example.invalid/one.png"))
    assert "does not follow links" in window.status.message.text() and "picture" not in window.tabs.pages
    for tab, target in [
        ("write", lambda page: page.canvas),
        ("write", lambda page: page.text.box.viewport()),
        ("trainer", lambda page: page.setup),
    ]:
        action = drop(target(window.tabs.open(tab)), with_urls(pictures / "one.png"))
        assert window.tabs.current == "picture" and action == Qt.DropAction.CopyAction
        assert shown(window).session.selection.selected_char == "我" and not text_of(window)


def test_a_model_for_pictures_replaces_only_its_own_kind(
    window, open_pad, read, shown, wait, pictures, tmp_path, adopt, answer
):
    path, ink_model = tmp_path / "model.safetensors", window.recognition.model
    card = ModelCard("mine", ("甲", "乙"), "compact", {"widths": [8] * 4}, "image", PictureSettings())
    Model.untrained(card).save(path)
    read("one.png")
    adopt(window, path)
    wait(window.model_badge.back.isVisible)
    assert {char for char, _ in shown(window).session.selection.candidates} == {"甲", "乙"}
    assert window.models.current is None and window.recognition.model == ink_model
    Mouse(window.model_badge.back).tap()
    assert shown(window).session.selection.selected_char == "我"

    window.menu.model.aboutToShow.emit()
    next(action for action in window.menu.model.actions() if action.text() == "mine").trigger()
    answer("Switch anyway")
    wait(lambda: window.models.chosen["image"])
    window.close()
    window.models.chosen["image"].write_bytes(b"cut")
    again = open_pad()
    assert again.models.chosen["image"].stem == "mine"
    again.open_picture(pictures / "one.png")
    wait(lambda: again.tabs.pages["picture"].session.selection.result)
    assert again.tabs.pages["picture"].session.selection.selected_char == "我"
    assert "reads with the shipped model" in again.status.message.text()
    assert json.loads((again.models.folder / "chosen.json").read_text())["image"] is None
    assert open_pad(path).models.chosen == {"ink": None, "image": path, "line": None}


def test_a_picture_on_the_command_line_waits_for_the_first_frame(pictures):
    program = """
import sys
from xiezi_desktop.app import main
from xiezi_desktop.tabs.picture.session import PictureSession
from xiezi_desktop.services.recognition.worker import Worker

def report(session, source):
    window = session.parent().window()
    print(source.name, window.painted, "numpy" in sys.modules, "PIL" in sys.modules)
    window.close()

PictureSession.open = report
Worker.start = lambda worker: None
sys.exit(main(sys.argv[1:]))
"""
    command = [sys.executable, "-c", program, pictures / "one.png"]
    run = subprocess.run(command, capture_output=True, text=True, timeout=300)
    assert (run.returncode, run.stdout) == (0, "one.png True False False\n"), run.stderr
