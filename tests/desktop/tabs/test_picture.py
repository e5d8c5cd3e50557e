"""Opening, reading and saving in the Picture tab, with pictures drawn from the templates."""

import subprocess
import sys
import threading

import pypdfium2 as pdfium
import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QImage
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog

from desktop.devices import HAI, LEFT, Mouse, Pen
from picture_tab import CONTROL, Key, Script, text_of
from xiezi.charsets import Charset
from xiezi.errors import PageError
from xiezi.lines.picture_reader import PictureReader
from xiezi.results import Line

pytestmark = pytest.mark.slow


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


def test_a_bad_picture_is_named_and_nothing_is_lost(window, script, read, shown, pictures):
    tab = read("page.png")
    tab.session.transcript.choose(1)
    corrected = tab.page.text.toPlainText()
    for name, reason in [("cut.png", "damaged"), ("huge.png", "megapixels"), ("gone.png", "cannot be read")]:
        read(name)
        assert name in tab.pane.problem.text() and reason in tab.pane.problem.text()
        assert tab.page.text.toPlainText() == corrected and "未" in corrected
    window.open_picture([pictures / name for name in ("gone.png", "one.png", "cut.png", "two.pdf")])
    assert (
        len(shown(window).session.document.read) == 3 and "left out: 1. gone.png" in tab.pane.problem.text()
    )
    assert "Page 2 cannot be read. cut.png" in tab.pane.problem.text()
    Mouse(tab.back).tap()
    assert shown(window).page.text.toPlainText() == corrected and not tab.pane.problem.isVisible()


def test_each_outcome_has_one_message(window, read, monkeypatch):
    def refuse(*_):
        yield Line([Script().character("好", 0, 0)] * 9)
        raise PageError("Too much.")

    tab = read("blank.png")
    assert "No writing was found" in tab.page.advice.label.text() and not tab.pane.problem.isVisible()
    monkeypatch.setattr(PictureReader, "lines", refuse)
    read("page.png")
    assert tab.page.advice.label.text() == "Too much." and not tab.pane.problem.isVisible()
    assert not (tab.page.text.toPlainText() or tab.page.copy.isEnabled())


def test_many_pages_are_read_with_progress_and_can_be_stopped(window, script, pictures, wait, shown, press):
    window.open_picture([pictures / "page.png", pictures / "two.pdf"])
    tab = shown(window)
    session, progress = tab.session, tab.pane.progress
    for place, index in [(0, 2), (0, 7), (1, 2), (1, 7), (2, 2), (2, 7), (0, 2)]:
        press(window, Key.Key_F8)
        assert (session.document.place, session.transcript.focus) == (place, index)
    press(window, Key.Key_2)

    script.go_on.clear()
    window.settings.change(charset=Charset.SIMPLIFIED)
    wait(lambda: len(session.transcript.page.rows) == 2)
    assert progress.words.text() == "page.png  ·  Pages read: 0 of 3…" and 0 < progress.bar.share < 1 / 3
    press(window, Key.Key_Escape)
    script.go_on.set()
    assert not (session.busy or tab.page.save.isEnabled()) and "Stopped" in progress.words.text()
    tab.pane.rotate(2)
    assert len(shown(window).session.unread) == 2  # Only the page that was turned is read.
    tab.pane.rotate(2)
    shown(window)
    Mouse(progress.resume).tap()
    Mouse(shown(window).page.add).tap()
    assert [text[2] for text in text_of(window).split("\n\n\n")] == ["未", "末", "末"]


def test_pages_are_saved_as_text_and_as_a_searchable_pdf(
    window, script, read, wait, pictures, tmp_path, press
):
    tab = read("two.pdf")
    tab.session.transcript.type(2, 3, "未曾")
    press(window, Key.Key_S, CONTROL)
    dialog = tab.findChild(QFileDialog)
    assert dialog.selectedFiles()[0].endswith("two.txt")
    dialog.reject()
    for path in (tmp_path / "a.txt", tmp_path / "a.pdf", pictures / "two.pdf"):
        tab.saver.save(path, path.suffix)
        wait(lambda: not tab.saver.saving)
    assert "one of the inputs" in tab.pane.problem.text()
    pages = ["𠮷天未曾来了\n大家己经好\n再见", "𠮷天末来了\n大家己经好\n再见"]
    assert (tmp_path / "a.txt").read_text("utf-8") == "\n\n\n".join(pages) + "\n"
    with pdfium.PdfDocument(tmp_path / "a.pdf") as pdf:
        assert [page.get_textpage().get_text_range().split() for page in pdf] == [p.split() for p in pages]


def test_a_file_is_not_replaced_unasked_when_its_suffix_is_left_out(
    window, script, read, wait, tmp_path, answer
):
    (path := tmp_path / "notes.txt").write_text("old")
    tab = read("two.pdf")
    tab.saver.ask(".txt")
    dialog = tab.findChild(QFileDialog)
    dialog.fileSelected.emit(str(tmp_path / "notes"))
    dialog.close()
    assert not tab.saver.saving and path.read_text() == "old"
    answer("Replace")
    wait(lambda: not tab.saver.saving)
    assert "再见" in path.read_text("utf-8")


def test_a_late_line_does_not_reach_a_newer_picture(window, script, pictures, wait, shown, settle):
    script.go_on.clear()
    window.open_picture(pictures / "page.png")
    session = window.tabs.pages["picture"].session
    wait(lambda: len(session.transcript.page.rows) == 2)
    window.tabs.open("write")
    Pen(window.pad.canvas).write(HAI)
    assert "海" in settle(window)  # The page does not hold up the pen.
    window.open_picture(pictures / "one.png")
    wait(lambda: session.page.name == "one.png")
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
    wait(lambda: window.tabs.pages["picture"].session.transcript.page.rows)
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
    assert session.page.name == "one.png" and text_of(window) == "你好"

    clipboard.setImage(QImage(str(pictures / "one.png")))
    press(window, Key.Key_V, CONTROL)
    shown(window)
    assert session.page.name == "The pasted picture" and session.selection.selected_char == "我"
    clipboard.clear()

    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: ([str(pictures / "one.png")], ""))
    press(window, Key.Key_O, CONTROL)
    assert shown(window).session.page.name == "one.png"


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


def test_a_picture_on_the_command_line_waits_for_the_first_frame(pictures):
    program = """
import sys
from xiezi_desktop.app import main
from xiezi_desktop.tabs.picture.session import PictureSession
from xiezi_desktop.services.recognition.worker import Worker

def report(session, source):
    window = session.parent().window()
    [source] = source if isinstance(source, list) else [source]
    print(source.name, window.painted, "numpy" in sys.modules, "PIL" in sys.modules)
    window.close()

PictureSession.open = report
Worker.start = lambda worker: None
sys.exit(main(sys.argv[1:]))
"""
    command = [sys.executable, "-c", program, pictures / "one.png"]
    run = subprocess.run(command, capture_output=True, text=True, timeout=300)
    assert (run.returncode, run.stdout) == (0, "one.png True False False\n"), run.stderr
