"""Displays of their own for real programs, driven with xdotool."""

import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest

PROGRAMS = Path(__file__).with_name("programs.py")
PATIENCE_SECONDS = 120
REST = ("sleep", 0.06)  # The server merges moves while the window manager looks at a press.
FOREIGN = ("DISPLAY", "WAYLAND_DISPLAY", "DBUS_SESSION_BUS_ADDRESS", "QT_SCALE_FACTOR")


def needs(*programs):
    missing = [name for name in programs if not shutil.which(name)]
    return pytest.mark.skipif(bool(missing), reason=f"needs these programs: {', '.join(missing)}")


def until(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


class Display:
    def __init__(self, folder, stack, **variables):
        self.folder, self.stack = folder, stack
        self.env = {name: value for name, value in os.environ.items() if name not in FOREIGN}
        self.env |= {"XIEZI_HOME": str(folder), **variables}

    def start(self, *command, **options):
        process = self.stack.enter_context(subprocess.Popen(command, env=self.env, **options))
        self.stack.callback(process.terminate)
        return process

    def open(self, name):
        """Start one of the two programs, and give a function that reads its state."""
        file = self.folder / f"{name}.json"
        process = self.start(sys.executable, PROGRAMS, name, file)

        def state(key):
            assert process.poll() is None
            return json.loads(file.read_text())[key] if file.exists() else None

        return state

    def xdotool(self, *words):
        return (
            subprocess.run(["xdotool", *map(str, words)], env=self.env, capture_output=True).returncode == 0
        )


class X11Display(Display):
    def click(self, box):
        self.xdotool("mousemove", box[0] + box[2] // 2, box[1] + box[3] // 2, "click", 1)

    @contextmanager
    def stalled_window_manager(self):
        """Give the window manager no time at all, as a very busy computer may."""
        self.window_manager.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self.window_manager.send_signal(signal.SIGCONT)

    def tap(self, name):
        self.click(self.pad("boxes")[name])

    def write(self, strokes, down=("mousedown", 1), up=("mouseup", 1)):
        until(lambda: self.pad("strokes") is None)
        left, top, _, side = self.pad("boxes")["canvas"]
        for stroke in strokes:
            moves = [("mousemove", left + side * x // 100, top + side * y // 100) for x, y in stroke]
            self.xdotool(*moves[0], *REST, *down, *REST, *sum(moves[1:], ()), *REST, *up)
        until(lambda: self.pad("strokes") == len(strokes))
        return self.pad("first")

    def shows(self, text):
        until(lambda: self.editor("text") == text)
        return self.editor("active")


@contextmanager
def x11(folder):
    with ExitStack() as stack:
        display = X11Display(folder, stack, QT_QPA_PLATFORM="xcb")
        options = ("-displayfd", "1", "-screen", "0", "1024x768x24", "-nolisten", "tcp", "-noreset")
        display.env["DISPLAY"] = (
            f":{int(display.start('Xvfb', *options, stdout=subprocess.PIPE).stdout.readline())}"
        )
        display.window_manager = display.start("openbox", "--sm-disable")
        until(lambda: display.xdotool("get_desktop"))
        yield display


@contextmanager
def wayland(folder):
    with ExitStack() as stack:
        sockets = stack.enter_context(tempfile.TemporaryDirectory())  # A socket's path must be short.
        display = Display(folder, stack, XDG_RUNTIME_DIR=sockets, QT_QPA_PLATFORM="wayland")
        display.start("weston", "--backend=headless-backend.so", "--socket=pad", "--no-config")
        until(Path(sockets, "pad").exists)
        display.env["WAYLAND_DISPLAY"] = "pad"
        yield display
