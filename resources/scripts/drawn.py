"""Draw the templates of punctuation, signs and ASCII from the path code in drawn_paths.txt."""

import re
from pathlib import Path

import numpy as np
from glyphs import EM, Array, Glyph, simplified

PATHS = Path(__file__).with_name("drawn_paths.txt")
GRID = 100


def drawn_glyphs() -> list[Glyph]:
    """One glyph for each way of writing each label."""
    glyphs = []
    for line in PATHS.read_text("utf-8").splitlines():
        if line and not line.startswith("//"):
            label, ways = line.split(" ", 1)
            glyphs += [Glyph(label, draw(way)) for way in ways.split("|")]
    return glyphs + _circled_numbers(glyphs)


def _circled_numbers(glyphs: list[Glyph]) -> list[Glyph]:
    """① to ⑩ in each way of writing their digits, with the circle first and last."""
    circle = draw("O50,50 42,42 -90,-450")
    ways = {digit: [glyph for glyph in glyphs if glyph.name == digit] for digit in "0123456789"}
    numbers = [(int(digit), way.strokes) for digit in "123456789" for way in ways[digit]]
    numbers.append((10, draw("M22,14 22,78 O60,46 19,32 -90,-450")))
    circled = []
    for number, strokes in numbers:
        inside = [(stroke - np.array([0.5, 0.46]) * EM) * 0.72 + EM / 2 for stroke in strokes]
        label = chr(ord("①") + number - 1)
        circled += [Glyph(label, circle + inside), Glyph(label, inside + circle)]
    return circled


def draw(path: str) -> list[Array]:
    strokes: list[list[Array]] = []
    along = np.linspace(0, 1, 41)[:, None]
    for command, listed in re.findall(r"([A-Z])([^A-Z]*)", path):
        values = np.array(listed.replace(",", " ").split(), float)
        if command in "MO":
            strokes.append([])
        if command in "ML":
            strokes[-1].extend(values.reshape(-1, 2))
        elif command in "OA":
            angles = np.radians(values[4] + along * (values[5] - values[4]))
            strokes[-1].extend(values[:2] + values[2:4] * np.hstack([np.cos(angles), np.sin(angles)]))
        elif command == "Q":
            for control, end in values.reshape(-1, 2, 2):
                start = strokes[-1][-1]
                strokes[-1].extend(
                    control + (1 - along) ** 2 * (start - control) + along**2 * (end - control)
                )
        else:
            raise ValueError(f"unknown command {command} in {path!r}")
    scaled = [np.array(stroke) * EM / GRID for stroke in strokes]
    size = float(np.ptp(np.concatenate(scaled), axis=0).max())
    return [simplified(stroke, max(0.7, size / 130)) for stroke in scaled]
