"""The compact pad as its own process, on a display of its own, beside a second program."""

import sys

from desktop.desks import needs, until, wayland, x11
from desktop.hands import BAR, HAI, POST
from xiezi.charsets import is_hanzi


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
    with wayland(tmp_path) as desk:
        pad = desk.open("pad")
        until(lambda: pad("excuse"))
        assert "Wayland" in pad("excuse") and pad("takes_focus")
