"""The compact pad as its own process, on a display of its own, beside a second program."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest

from desktop.hands import BAR, HAI, POST
from xiezi.charsets import is_hanzi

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


class Desk:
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


class X11Desk(Desk):
    def click(self, box):
        self.xdotool("mousemove", box[0] + box[2] // 2, box[1] + box[3] // 2, "click", 1)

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
        desk = X11Desk(folder, stack, QT_QPA_PLATFORM="xcb")
        options = ("-displayfd", "1", "-screen", "0", "1024x768x24", "-nolisten", "tcp", "-noreset")
        desk.env["DISPLAY"] = (
            f":{int(desk.start('Xvfb', *options, stdout=subprocess.PIPE).stdout.readline())}"
        )
        desk.start("openbox", "--sm-disable")
        until(lambda: desk.xdotool("get_desktop"))
        yield desk


@needs("Xvfb", "openbox", "xdotool")
def test_hanzi_arrive_in_another_program(tmp_path):
    (tmp_path / "settings.json").write_text('{"format": 1, "touchpad": true, "learn": false}')
    with x11(tmp_path) as desk:
        desk.editor = desk.open("editor")
        until(lambda: desk.editor("active"))
        desk.pad = desk.open("pad")
        until(lambda: desk.pad("ready"))
        assert not desk.pad("takes_focus")

        text = desk.write(HAI)
        assert is_hanzi(text)
        desk.tap("candidate")
        assert desk.shows(text)

        # A mark enters the ink first, and the character before it can still be replaced.
        first = desk.write([BAR, POST])
        desk.tap("，")
        assert desk.shows(f"{text}{first}，")
        until(lambda: desk.pad("kept").endswith("，"))
        text += f"{desk.pad('alternatives')[0]}，"
        desk.tap("alternative")
        assert desk.shows(text)

        # After a key, or a click in the other program, nothing is deleted.
        for disturb, typed in (
            (lambda: desk.xdotool("key", "x"), "x"),
            (lambda: desk.click(desk.editor("box")), ""),
        ):
            text += desk.write(HAI)
            desk.tap("candidate")
            assert desk.shows(text)
            disturb()
            desk.tap("alternative")
            desk.tap("space")
            text += f"{typed} "
            assert desk.shows(text)

        # A touchpad writes while Ctrl is held, though the pad gets no key events, and between two taps.
        desk.write([BAR], ("keydown", "ctrl"), ("keyup", "ctrl", "sleep", 0.2))
        desk.tap("backspace")
        text += desk.write([BAR, POST], ("click", 1), ("click", 1))
        desk.xdotool("keydown", "ctrl")  # With it, Enter would be a shortcut.
        desk.tap("enter")
        until(lambda: desk.pad("kept") == text.replace("x", ""))
        desk.xdotool("keyup", "ctrl")
        assert desk.shows(text + "\n")


@needs("Xvfb", "openbox", "xdotool")
def test_more_different_characters_than_there_are_spare_keys(tmp_path):
    text = "".join(map(chr, range(0x4E00, 0x4E30))) + "𠮶é aZ“”—"
    program = (
        "from xiezi_desktop.keyboards.x11 import X11Keyboard;"
        f"keyboard = X11Keyboard(); keyboard.type({text!a}); keyboard.rest()"
    )
    with x11(tmp_path) as desk:
        desk.editor = desk.open("editor")
        until(lambda: desk.editor("active"))
        desk.xdotool("key", "Caps_Lock")
        assert desk.start(sys.executable, "-c", program).wait() == 0
        desk.xdotool("key", "b")
        assert desk.shows(text + "B")


@needs("weston")
def test_under_wayland_the_pad_says_so_and_takes_the_focus(tmp_path):
    with ExitStack() as stack:
        sockets = stack.enter_context(tempfile.TemporaryDirectory())  # A socket's path must be short.
        desk = Desk(tmp_path, stack, XDG_RUNTIME_DIR=sockets, QT_QPA_PLATFORM="wayland")
        desk.start("weston", "--backend=headless-backend.so", "--socket=pad", "--no-config")
        until(Path(sockets, "pad").exists)
        desk.env["WAYLAND_DISPLAY"] = "pad"
        pad = desk.open("pad")
        until(lambda: pad("excuse"))
        assert "Wayland" in pad("excuse") and pad("takes_focus")
