"""Write on a sheet: what is said, where each character goes, and the ink that it leaves."""

import cmath
import math
import string
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from xiezi.charsets import is_hanzi, is_latin, usage
from xiezi.ink import Ink
from xiezi.training.page.ruling import Ruling
from xiezi.training.page.view import View, between, cloud
from xiezi.training.synthesis.font import BUNDLED
from xiezi.training.synthesis.glyphs import Glyphs

_MARKS = "，，，，，，。。。。、、..：；！？“”（）《》—…-·①②%/"
_RULE_LIKE = "一一一二三十口日田回国因四中川工上下且万亚了小丨"
_EM = 64
_FILL = 0.86  # of the em, that a usual hanzi of the font is high


class Placed(NamedTuple):
    char: str
    at: complex
    """The middle of its place in the line."""
    advance: float
    scale: float
    spaced: bool = False
    """Whether a space comes before it."""


@cache
def _face() -> ImageFont.FreeTypeFont:
    return ImageFont.FreeTypeFont(BUNDLED, _EM, layout_engine=ImageFont.Layout.BASIC)


@cache
def printed(char: str) -> tuple[Image.Image, complex, float]:
    """Return a glyph of the bundled font, with its width + i height and its drop, in character heights."""
    image = Image.new("L", (2 * _EM, 2 * _EM))
    ImageDraw.Draw(image).text((_EM, _EM), char, 255, _face(), "mm")
    left, top, right, bottom = image.getbbox() or (0, 0, 1, 1)
    sides = complex(right - left, bottom - top) / (_EM * _FILL)
    return image.crop((left, top, right, bottom)), sides, ((top + bottom) / 2 - _EM) / (_EM * _FILL)


def stamp(canvas: Image.Image, patch: Image.Image, middle: complex, across: complex, down: complex) -> None:
    """Paste a mask so that its width and height become these vectors, in pixels."""
    if (factor := int(patch.height / max(abs(down), 1) / 1.2)) > 1:
        patch = patch.reduce(factor)
    reach = math.ceil(max(abs(across.real) + abs(down.real), abs(across.imag) + abs(down.imag)) / 2) + 1
    left, top = int(middle.real) - reach, int(middle.imag) - reach
    corner, area = complex(left, top) - middle + (across + down) / 2, (across.conjugate() * down).imag
    x, y = 1j * down * -patch.width / area, 1j * across * patch.height / area
    matrix = [v for z in (x, y) for v in (z.real, z.imag, z.real * corner.real + z.imag * corner.imag)]
    mask = patch.transform((2 * reach,) * 2, Image.Transform.AFFINE, matrix, Image.Resampling.BILINEAR)
    canvas.paste(255, (left, top), mask)


class Vocabulary:
    """Made-up text: hanzi by how often they are used, with punctuation, numbers and Latin words."""

    def __init__(self, glyphs: Glyphs) -> None:
        self.glyphs, known = glyphs, set(glyphs.writable)
        self._hanzi = [*filter(is_hanzi, glyphs.sampled)] or [*filter(is_hanzi, known)] or glyphs.writable
        self._hanzi.sort()
        self._totals = np.cumsum(np.array(usage(self._hanzi)) ** 0.6)
        self._marks, self._plain, self._digits, self._letters, self._signs = (
            [char for char in chars if char in known] or self._hanzi
            for chars in (
                _MARKS,
                _RULE_LIKE,
                string.digits,
                string.ascii_lowercase * 4 + string.ascii_uppercase,
                [char for char in glyphs.writable if not is_hanzi(char)],
            )
        )

    def hanzi(self, rng: np.random.Generator) -> str:
        if rng.random() < 0.07:
            return _one_of(self._plain, rng)
        return self._hanzi[self._totals.searchsorted(rng.random() * self._totals[-1])]

    def any(self, rng: np.random.Generator) -> str:
        """Return a character that someone may photograph alone."""
        return (
            _one_of(self._signs, rng)
            if rng.random() < 0.12
            else _one_of(self._plain, rng)
            if rng.random() < 0.15
            else self.hanzi(rng)
        )

    def text(self, latin: float, rng: np.random.Generator) -> Iterator[str]:
        """Yield characters without end. A word is of letters or digits with the chance `latin`."""
        while True:
            if rng.random() < latin:
                chars = self._letters if rng.random() < 0.4 + latin / 2 else self._digits
                yield from (_one_of(chars, rng) for _ in range(rng.integers(1, 7)))
                yield from " " * (rng.random() < 0.2 + latin)
            else:
                yield self.hanzi(rng)
            if rng.random() < 0.16:
                yield _one_of(self._marks, rng)


def _one_of(chars: Sequence[str], rng: np.random.Generator) -> str:
    return chars[int(rng.random() * len(chars))]


class Hand:
    """One writer with one pen. In `vertical` writing, characters stand across the sheet's lines."""

    def __init__(self, words: Vocabulary, size: float, vertical: bool, rng: np.random.Generator) -> None:
        self._words, self._rng, self._vertical = words, rng, vertical
        self._font, self._brush = rng.random() < 0.17 or size < 13, rng.random() < 0.15
        self.pen = between(rng, 0.05, 0.12) if self._brush else between(rng, 0.028, 0.085)
        self._stretch = math.exp(rng.normal(-0.03, 0.13))
        self._spacing = rng.triangular(-0.1, 0.08, 0.55)
        self._untidy = rng.uniform(0.2, 1.4)
        self._slant, self._rise = rng.normal(0, 0.08), rng.normal(-0.04, 0.07)

    def lines(self, ruling: Ruling, view: View, full: bool) -> list[Placed]:
        """Place text on the lines that are in view. With `full`, line 0 is sure to have some."""
        rng, placed, spaced = self._rng, [], False
        text = self._words.text(0.7 if rng.random() < 0.09 and not self._vertical else 0.03, rng)
        xs = ruling.steps(0, ruling.cell.real or 1.0)
        for y in ruling.steps(1, ruling.leading):
            wanted = full and y == ruling.origin.imag
            if abs(y) > view.reach.imag or (rng.random() < 0.12 and not wanted):
                continue
            x = xs[0] + (rng.integers(len(xs) // 2 + 1) if rng.random() < 0.2 else 0) * (
                ruling.cell.real or 1
            )
            end = rng.uniform(0 if wanted else x, max(xs[-1], x, 0)) if rng.random() < 0.25 else xs[-1]
            slope, shift = rng.normal(0, 0.012 * self._untidy * (not ruling.cell)), rng.normal(0, 0.05)
            while x <= end + 0.01:
                char, scale = next(text), math.exp(rng.normal(0, 0.08 * self._untidy))
                advance = ruling.cell.real or self._advance(char, scale)
                jitter = complex(rng.normal(0, 0.07 if ruling.cell else 0.02), rng.normal(0, 0.045))
                middle = x if ruling.cell else x + advance / 2 - 0.5
                if char != " ":
                    at = complex(middle, y + shift + slope * x) + jitter * self._untidy
                    placed.append(Placed(char, at, advance, scale, spaced))
                x, spaced = x + advance, char == " "
        return placed

    def _advance(self, char: str, scale: float) -> float:
        rng = self._rng
        if char == " ":
            return rng.uniform(0.3, 0.8)
        sides = printed(char)[1]
        extent = scale * (sides.imag if self._vertical else sides.real * self._stretch * 0.93)
        if is_latin(char):
            return extent + rng.uniform(0, 0.15)
        pause = (char in "，。、；：！？.") * rng.uniform(0.1, 0.7) + (rng.random() < 0.02) * rng.random()
        return max(extent + self._spacing + rng.normal(0, 0.06 * self._untidy) + pause, 0.2)

    def middle(self, one: Placed) -> complex:
        """Return the middle of a character's ink. A mark hangs low or high, and keeps to what it follows."""
        _, sides, drop = printed(one.char)
        lean = -0.2 * max(one.advance - sides.real - 0.3, 0) * (sides.real < 0.45)
        return one.at + lean + 1j * drop * one.scale * (-1 if self._vertical else 1)

    def write(self, groups: Sequence[Sequence[Placed]], view: View) -> list[np.ndarray]:
        """Return how much ink lies on each pixel, for each group of characters."""
        rng = self._rng
        edge, sharpness = (0.4, 3.5) if self._brush else (rng.uniform(0.08, 0.3), rng.uniform(1.1, 2.6))
        unevenness = rng.uniform(0.25, 0.6) if self._brush else rng.uniform(0.03, 0.4)
        taper, boldness = (
            rng.uniform(0.6, 0.9) if self._brush else 0.8 * rng.random(),
            between(rng, 0.55, 2.2),
        )
        grain = 1 + rng.uniform(0, 0.22) * cloud(view.shape, 1.6, rng) if rng.random() < 0.4 else 1
        covers = []
        for group in groups:
            if not group:
                covers.append(np.zeros(view.shape, np.float32))
                continue
            canvas, paths, downs = Image.new("L", view.shape[::-1]), [], []
            for one in group:
                writing = None if self._font else self._words.glyphs.pick(one.char, rng).writing
                if isinstance(writing, Ink):
                    paths.append(self._path(one, writing))
                    downs.append(writing.down)
                else:
                    self._set(canvas, one, writing, view)
            cover = np.zeros(view.shape, np.float32)
            if len(paths) < len(group):
                cover = ((np.arange(256, dtype=np.float32) / 255) ** boldness)[np.asarray(canvas)]
            if paths:
                down = np.concatenate(downs)
                soft = view.trace(np.concatenate(paths), _pressure(down, unevenness, taper, rng), self.pen)
                cover = np.maximum(cover, ((soft * grain - edge) * sharpness).clip(0, 1))
            covers.append(cover)
        return covers

    def _axes(self, one: Placed) -> tuple[complex, complex]:
        """The character's own x and y on the sheet."""
        turn = self._rng.normal(0, 0.04 * self._untidy) - self._vertical * math.pi / 2
        unit = cmath.rect(one.scale, turn)
        return unit * complex(self._stretch, self._rise), unit * complex(self._slant, 1)

    def _path(self, one: Placed, ink: Ink) -> np.ndarray:
        low, high = ink.points.min(axis=0), ink.points.max(axis=0)
        (width, height), room = high - low + 1e-3, printed(one.char)[1]
        if is_hanzi(one.char):  # Writers' tablets stretch characters, so each comes halfway back to the font.
            narrowing = (room.real / room.imag * height / width) ** 0.5 if min(width, height) > 0.3 else 1
        else:
            narrowing, room = 1, room * (between(self._rng, 0.7, 1.3) if abs(room) < 0.6 else 1)
        points = (ink.points - (low + high) / 2) * (narrowing, 1)
        points *= max(room.real, room.imag) / max(width * narrowing, height)
        return self.middle(one) + points @ np.array(self._axes(one))

    def _set(self, canvas: Image.Image, one: Placed, tile: np.ndarray | None, view: View) -> None:
        patch, sides, _ = printed(one.char)
        if tile is not None:
            patch, sides = Image.fromarray(tile), max(sides.real, sides.imag) * (1.1 + 1.1j)
        across, down = self._axes(one)
        middle, right, below = view(self.middle(one) + np.array([0, across * sides.real, down * sides.imag]))
        stamp(canvas, patch, complex(middle), complex(right - middle), complex(below - middle))


def _pressure(down: np.ndarray, unevenness: float, taper: float, rng: np.random.Generator) -> np.ndarray:
    """The weight of the move to each point: it varies by stroke and along it, and fades before a lift."""
    stroke, place = (~down).cumsum() - 1, np.arange(len(down))
    starts = np.flatnonzero(~down)
    along = (place - starts[stroke] - 0.5) / np.diff(starts, append=len(down))[stroke]
    wave = rng.standard_normal(len(starts))[stroke] * 0.7 + np.sin(place * rng.uniform(0.3, 0.9))
    return down * np.exp(unevenness * wave) * (1.1 - taper * along**3)
