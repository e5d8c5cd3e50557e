"""Pictures of lines and pages, put together from the strokes of single characters."""

import numpy as np
from PIL import Image, ImageDraw

from assembled_lines import placed
from inks import written
from xiezi.charsets import is_hanzi

SIZE = 64
"""Pixels to a character's side."""

# The longer side of each sign and the depth of its middle, in character sizes.
_SIGNS = {
    "，。、": (0.2, 0.32),
    "“”": (0.24, -0.36),
    "·": (0.07, 0.0),
    ".": (0.06, 0.35),
    "：；": (0.45, 0.15),
    "acemnorsuvwxz": (0.45, 0.15),
}


def from_templates(text, seed=0):
    """Strokes for each character, 1,000 units to a side."""
    return [written(char, seed + i) for i, char in enumerate(text)]


def line_strokes(text, characters, rng, gaps=(0.1, 0.3), wave=0.0):
    """The characters side by side from x = 0, about y = 0. Hanzi keep their sizes relative to each other."""
    sides = [max(np.ptp(np.concatenate(strokes), axis=0).max(), 1) for strokes in characters]
    usual = np.median([side for char, side in zip(text, sides, strict=True) if is_hanzi(char)] or sides)
    line, left, phase = [], 0.0, rng.uniform(0, 7)
    for char, strokes, side in zip(text, characters, sides, strict=True):
        size, drop = next((value for chars, value in _SIGNS.items() if char in chars), (0.72, 0.05))
        size, drop = (side / usual, 0) if is_hanzi(char) else (size * rng.uniform(0.8, 1.2), drop)
        middle = drop + rng.normal(0, 0.04) + wave * np.sin(left / (2.5 * SIZE) + phase)
        fitted = placed(strokes, left, middle * SIZE, size * SIZE / side)
        line += fitted
        gap = (
            rng.uniform(*gaps) if is_hanzi(char) else max(rng.uniform(*gaps), 0.05) + 0.2 * (char in "，。、")
        )
        left = np.concatenate(fitted)[:, 0].max() + gap * SIZE
    return line


def page_picture(lines, pitch=1.6, angle=0.0, pen=3.0, ruled=False, margin=30):
    """Lines of strokes one under another, in a picture that is turned by `angle` degrees."""
    strokes = [np.add(stroke, (0, row * pitch * SIZE)) for row, line in enumerate(lines) for stroke in line]
    low, high = np.concatenate(strokes).min(axis=0) - margin, np.concatenate(strokes).max(axis=0) + margin
    image = Image.new("L", tuple((2 * (high - low)).astype(int).tolist()), 255)
    canvas = ImageDraw.Draw(image)
    for row in range(-1, len(lines)) if ruled else []:
        y = 2 * ((row * pitch + 0.55) * SIZE - low[1])
        canvas.line([(0, y), (image.width, y)], 130, 3)
    for stroke in strokes:
        points = [*map(tuple, 2 * (stroke - low))]
        canvas.line(points, 50, round(2 * pen))
        for x, y in (points[0], points[-1]):
            canvas.ellipse([x - pen, y - pen, x + pen, y + pen], 50)
    return image.reduce(2).rotate(angle, Image.Resampling.BICUBIC, expand=True, fillcolor=255)


def template_page(texts, seed=0, gaps=(0.1, 0.3), wave=0.0, **look):
    rng = np.random.default_rng(seed)
    return page_picture(
        [line_strokes(text, from_templates(text, seed), rng, gaps, wave) for text in texts], **look
    )
