"""Write texts as strips: each character a real sample, a splice or a glyph, at a size that suits it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from PIL import Image

from xiezi.charsets import is_hanzi, is_latin
from xiezi.ink import Ink
from xiezi.lines.page.geometry import usual_ranges
from xiezi.lines.page.strips import BAND, HEIGHT, MARGIN
from xiezi.pictures.tile import MARGIN as TILE_MARGIN
from xiezi.pictures.tile import TILE
from xiezi.training.data.corpus import Corpus
from xiezi.training.page.hand import printed
from xiezi.training.recipe import Recipe
from xiezi.training.synthesis.augment import augment
from xiezi.training.synthesis.draw import draw, vary
from xiezi.training.synthesis.font import Font
from xiezi.training.synthesis.glyphs import Glyph, Glyphs
from xiezi.training.synthesis.splice import Splicer
from xiezi.training.tensors import ink_batch

_PEN = 0.55  # the usual pen's standard deviation, in a strip's pixels
_NARROWEST = 10  # pixels from one character's middle to the next one's, since each needs a frame
_HURRIED = {"。": "..oo", "，": "、.", "、": "\\", "々": "2z"}
"""What a mark may look like in a quick hand."""
_IN_A_HURRY = 0.4


class Place(NamedTuple):
    left: int
    right: int
    real: bool
    tile: np.ndarray
    """The character alone, as floats."""


class Written(NamedTuple):
    strip: np.ndarray
    text: str
    places: Sequence[Place] = ()
    """One for each character, where they are known."""


class Habits(NamedTuple):
    """How one line is written. Lengths are in the strip's pixels."""

    size: float
    pen: float
    stretch: float
    spacing: float
    latin_size: float
    latin_stretch: float
    unevenness: float

    @classmethod
    def random(cls, rng: np.random.Generator) -> "Habits":
        size, pen, stretch, latin = np.exp(rng.normal(0, (0.07, 0.25, 0.12, 0.12))).tolist()
        spacing = BAND * rng.triangular(-0.14, 0.04, 0.6)
        return cls(
            BAND * size, _PEN * pen, stretch, spacing, BAND * latin, *rng.uniform((0.5, 0.3), (1.05, 1.7))
        )


class LineWriter:
    """Real samples come from `samples` alone. It draws from torch's global generator, and from `rng`."""

    def __init__(
        self, corpus: Corpus, samples: np.ndarray, splicer: Splicer, font: Font | None, recipe: Recipe
    ) -> None:
        self._glyphs, self._recipe = Glyphs(corpus, samples, splicer, font, recipe.synthetic), recipe
        self.sampled, self.writable = self._glyphs.sampled, self._glyphs.writable
        known = set(self.writable)
        self._hurried = {mark: alike for mark, alike in _HURRIED.items() if known.issuperset(alike)}

    def write(self, texts: Sequence[str], width: int, rng: np.random.Generator) -> list[Written]:
        """As much of each text as fits in the width. A space leaves a gap."""
        hands = [Habits.random(rng) for _ in texts]
        line = np.array([number for number, text in enumerate(texts) for char in text if char != " "])
        glyphs = [self._pick(char, rng) for text in texts for char in text if char != " "]
        rooms, drops = np.hsplit(
            np.array([_room(glyph.char, hands[i], rng) for glyph, i in zip(glyphs, line, strict=True)]), [2]
        )
        own = Habits(*np.array(hands)[line].T)
        stretches = np.where([is_latin(glyph.char) for glyph in glyphs], own.latin_stretch, own.stretch)
        pens, stretches = (one * np.exp(rng.normal(0, 0.11 * own.unevenness)) for one in (own.pen, stretches))
        tiles = self._tiles(glyphs, rooms, pens)
        parts = [*map(_Part, glyphs, tiles, map(_fitted, tiles, rooms, stretches), drops[:, 0])]
        return [
            _set(text, [parts[i] for i in np.flatnonzero(line == number)], hands[number], width, rng)
            for number, text in enumerate(texts)
        ]

    def _pick(self, char: str, rng: np.random.Generator) -> Glyph:
        alike = self._hurried.get(char)
        shown = alike[rng.integers(len(alike))] if alike and rng.random() < _IN_A_HURRY else char
        return self._glyphs.pick(shown, rng)._replace(char=char)

    def _tiles(self, glyphs: list[Glyph], rooms: np.ndarray, pens: np.ndarray) -> np.ndarray:
        """Floats. Ink is drawn with a pen that has the wanted width once the tile is fitted to its room."""
        strength, rotation = self._recipe.augment, self._recipe.rotation
        tiles = np.empty((len(glyphs), TILE, TILE), np.float32)
        inked = np.array([isinstance(glyph.writing, Ink) for glyph in glyphs])
        if inks := [glyph.writing for glyph in glyphs if isinstance(glyph.writing, Ink)]:
            batch = augment(ink_batch(inks), strength, rotation, pen=False)
            sides = np.ptp(batch.points.numpy(), axis=2).T + 1e-6
            longer = (rooms[inked] / sides).min(axis=1) * sides.max(axis=1)
            broad = pens[inked] * (TILE - 2 * TILE_MARGIN) / longer
            tiles[inked] = draw(batch, pens=torch.tensor(broad[:, None], dtype=torch.float32)).numpy()
        if not inked.all():
            given = np.array([glyph.writing for glyph in glyphs if not isinstance(glyph.writing, Ink)])
            tiles[~inked] = vary(torch.from_numpy(given), strength, rotation).numpy()
        return tiles


class _Part(NamedTuple):
    glyph: Glyph
    tile: np.ndarray
    patch: np.ndarray
    drop: float


def _room(char: str, hand: Habits, rng: np.random.Generator) -> tuple[float, float, float]:
    """The width and height that a character may fill, and the depth of its middle below the line's."""
    if is_latin(char):  # Letters stand on a base line, as in print.
        _, sides, drop = printed(char)
        width, height, drop = np.array([sides.real, sides.imag, drop]) + rng.normal(0, 0.03, 3)
        return (
            max(1.25 * width * hand.latin_stretch, 0.2) * hand.latin_size,
            1.08 * height * hand.latin_size,
            drop * hand.size,
        )
    widths, heights, drops = usual_ranges(char)[0]
    width, height = (
        low + (min(high, most) - low) * rng.uniform(0.4, 1)
        for (low, high), most in ((widths, 1.3), (heights, 1.05))
    )
    drop = rng.triangular(drops[0], drops.mean(), drops[1])
    # Whichever side is the tighter decides, so each gets some slack.
    if is_hanzi(char):
        size = hand.size * np.exp(rng.normal(0, 0.04 * hand.unevenness))
        return (1 + 0.35 * hand.unevenness) * width * size, 1.08 * height * size, drop * size
    return 1.15 * width * hand.size, height * hand.size, drop * hand.size


def _fitted(tile: np.ndarray, room: np.ndarray, stretch: float) -> np.ndarray:
    image = Image.fromarray(
        (tile.clip(0) * (255 / max(tile.max(), 0.1) ** 0.7)).clip(0, 255).astype(np.uint8)
    )
    box = Image.fromarray(tile > 0.15 * tile.max()).getbbox() or (0, 0, 1, 1)
    sides = np.array([(box[2] - box[0]) * stretch, box[3] - box[1]])
    width, height = (sides * (room / sides).min()).round().clip(2, (2 * HEIGHT, HEIGHT)).astype(int).tolist()
    return np.asarray(image.resize((width, height), Image.Resampling.BICUBIC, box))


def _set(text: str, parts: list[_Part], hand: Habits, width: int, rng: np.random.Generator) -> Written:
    """The patches side by side, in a hand that may crowd them until they overlap, or space them widely."""
    strip, places, coming = np.zeros((HEIGHT, width), np.uint8), list[Place](), iter(parts)
    left = float(rng.integers(MARGIN - 2, 2 * MARGIN))
    for char, following in zip(text, text[1:] + " ", strict=True):
        if char == " ":
            left += BAND * rng.uniform(0.15, 0.6)
            continue
        glyph, tile, patch, drop = next(coming)
        height, breadth = patch.shape
        if places:
            left = max(left, (places[-1].left + places[-1].right - breadth) / 2 + _NARROWEST)
        start, top = round(left), min(max(round((HEIGHT - height) / 2 + drop), 0), HEIGHT - height)
        if start + breadth > width - MARGIN // 2:
            break
        place = strip[top : top + height, start : start + breadth]
        np.maximum(place, patch, out=place)
        places.append(Place(start, start + breadth, glyph.real, tile))
        left += breadth + _gap(char, following, hand, rng)
    return Written(strip, text.replace(" ", "")[: len(places)], places)


def _gap(char: str, following: str, hand: Habits, rng: np.random.Generator) -> float:
    if is_latin(char) and is_latin(following):
        return 0.25 * hand.spacing + rng.normal(0, 1.2)
    gap = hand.spacing + BAND * (rng.normal(0, 0.07) + (rng.random() < 0.02) * rng.uniform(0.3, 1.5))
    if following in "，。、" and rng.random() < 0.3:  # It is tucked under the character before.
        return BAND * rng.uniform(-0.15, 0.05)
    if is_hanzi(char):
        return gap
    return 0.7 * max(gap, 1) + (char in "，。、；：") * BAND * rng.uniform(0, 0.7)
