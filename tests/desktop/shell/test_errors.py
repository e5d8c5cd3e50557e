"""Unexpected errors: the dialog, the log and what survives."""

import subprocess
import sys
import threading

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from desktop.devices import HAI, Pen
from xiezi import XieziError
from xiezi_desktop.services import error_log
from xiezi_desktop.shell.error_dialogs import LogViewer
from xiezi_desktop.shell.error_reporter import MOST_DIALOGS, ErrorReporter

SECRET = "我的密码 hunter2"

pytestmark = pytest.mark.qt_no_exception_capture


@pytest.fixture
def reporter(qapp):
    reporter = ErrorReporter()
    with reporter.watching():
        yield reporter
    if reporter.dialog:
        reporter.dialog.close()


def fail(*_):
    try:
        raise OSError(13, SECRET, SECRET)
    except OSError as error:
        raise KeyError(SECRET) from error


def in_a_thread(window):
    thread = threading.Thread(target=fail)
    thread.start()
    thread.join()


@pytest.mark.slow
@pytest.mark.parametrize(
    "provoke",
    [lambda window: QTimer.singleShot(0, fail), lambda window: window.worker.do(fail, print), in_a_thread],
    ids=["interface", "worker", "thread"],
)
def test_an_error_is_shown_and_logged_and_the_pad_carries_on(window, reporter, wait, settle, provoke):
    window.pad.text.show_text(SECRET)
    Pen(window.pad.canvas).write(HAI)
    provoke(window)
    wait(lambda: reporter.dialog)
    assert reporter.dialog.isVisible() and "KeyError" in reporter.dialog.summary.text()
    reporter.dialog.close_button.click()
    assert len(window.sheet.strokes) == len(HAI)
    first = settle(window)[0]
    window.recognition.choose_candidate(0)
    assert window.pad.text.box.toPlainText() == SECRET + first

    window.menu.error_log.trigger()
    viewer = window.findChild(LogViewer)
    shown = viewer.body.toPlainText()
    assert viewer.isVisible() and shown == error_log.log_path().read_text("utf-8")
    assert "KeyError" in shown and "PermissionError (error 13)" in shown and "in fail" in shown
    assert "hunter2" not in shown and shown.isascii() and __file__ not in shown


def test_an_expected_error_gets_no_dialog(window, reporter, wait):
    def refuse():
        raise XieziError("Not now.")

    window.worker.do(refuse, print)
    wait(lambda: "Not now." in window.status.message.text())
    window.menu.error_log.trigger()
    assert not reporter.dialog and not window.findChild(LogViewer).copy.isEnabled()


def test_there_is_no_storm_of_dialogs(reporter):
    shown = []
    for kinds in [[KeyError] * 50, [KeyError], [TypeError, ValueError], [IndexError], [OSError], [EOFError]]:
        for kind in kinds:
            reporter.report(kind())
        QApplication.processEvents()
        if reporter.dialog.isVisible():
            shown.append(reporter.dialog.summary.text().partition(":")[0])
            reporter.dialog.close()
    assert shown == ["KeyError", "TypeError", "IndexError"] and len(shown) == MOST_DIALOGS
    assert error_log.read_log().count("KeyError") == 1 and "EOFError" in error_log.read_log()


def test_a_fault_in_a_handler_of_a_later_tab_is_an_exception_and_not_a_crash():
    program = """
from PySide6.QtWidgets import QApplication, QWidget
from xiezi_desktop.shell.overrides import guard_overrides

guard_overrides()
app = QApplication([])
page = type("Page", (QWidget,), {"__module__": "xiezi_desktop.page", "showEvent": lambda *_: [][0]})()
try:
    page.show()
except IndexError:
    pass
print("alive")
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True, timeout=300) == "alive\n"


def test_the_log_is_bounded(pad_home):
    for number in range(40):
        assert error_log.append_to_log(f"{number} " * 10_000)
    assert sum(file.stat().st_size for file in pad_home.iterdir()) <= 2 * error_log.LARGEST


def test_a_log_that_cannot_be_written_is_named(reporter, pad_home, wait):
    pad_home.write_text("in the way")
    reporter.report(KeyError())
    wait(lambda: reporter.dialog)
    assert not reporter.dialog.show_log.isEnabled()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("fault", "status", "outlook"),
    [("canvas.Canvas.paintEvent", 0, "carry on"), ("app.open_window", 1, "could not open")],
)
def test_the_real_program_with_no_console(pad_home, fault, status, outlook):
    program = f"""
import sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from xiezi_desktop import app
from xiezi_desktop.shell import error_dialogs
from xiezi_desktop.widgets.ink import canvas
from xiezi_desktop.services.recognition.worker import Worker

def look(dialog):
    print(dialog.outlook.text(), file=sys.__stdout__)
    QApplication.closeAllWindows()

error_dialogs.ErrorDialog.showEvent = lambda dialog, event: QTimer.singleShot(200, lambda: look(dialog))
{fault}, Worker.start = lambda *_: 1 / 0, lambda worker: None
sys.stdout = sys.stderr = None
sys.exit(app.main([]))
"""
    run = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, timeout=300)
    assert run.returncode == status and outlook in run.stdout, run.stderr
    assert (pad_home / "errors.log").read_text().count("ZeroDivisionError") == 1
