"""Writers of single characters: real ones, and templates written as with a mouse."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path

import numpy as np

from xiezi.charsets import is_hanzi, narrow
from xiezi.data.sources import read_samples
from xiezi.decoding.look_alikes import MEMBERS
from xiezi.ink import Ink
from xiezi.templates import Templates
from xiezi.training.synthesis.imitate import imitate

Signs = Mapping[str, Sequence[Ink]]
"""Real samples of digits, letters and signs, by any writer."""

templates = cache(Templates)


@cache
def compound_signs() -> list[str]:
    """Return the signs of several strokes that look like no other. They could be read apart, ① as 01."""
    signs = (char for char in templates() if not (is_hanzi(char) or char.isascii() or char in MEMBERS))
    return [char for char in signs if len(templates()[char][0].ink.starts) > 1]


class Hand:
    """Writes with real samples where it has any, and else imitates a template."""

    def __init__(self, hanzi: Mapping[str, Ink], signs: Signs) -> None:
        self.hanzi, self.signs = hanzi, signs
        some = [*hanzi.values()][::10]
        self._size = float(np.median([np.ptp(ink.points, axis=0).max() for ink in some])) if some else 1.0

    def can_write(self, char: str) -> bool:
        return char == " " or char in self.hanzi or narrow(char) in self.signs or char in templates()

    def write(self, char: str, rng: np.random.Generator) -> Ink:
        """Return a character's ink. A hanzi's is at its own size, where the writer's usual one is 1."""
        if char in self.hanzi:
            return Ink(self.hanzi[char].points / self._size, self.hanzi[char].down)
        if samples := self.signs.get(narrow(char)):
            return samples[int(rng.integers(len(samples)))]
        return imitate(templates()[char][0].ink, 0.4 * rng.random() ** 2, rng, rng.random() ** 2)


def read_hands(paths: Iterable[Path], wanted: Callable[[str], bool] = bool) -> list[Hand]:
    """Return a hand for each wanted writer of hanzi. They share the signs of all the wanted writers."""
    writers: dict[str, dict[str, Ink]] = defaultdict(dict)
    signs: dict[str, list[Ink]] = defaultdict(list)
    for sample in read_samples(*paths):
        if sample.label and sample.writer and len(sample.ink) and wanted(sample.writer):
            if is_hanzi(sample.label):
                writers[sample.writer][sample.label] = sample.ink
            else:
                signs[narrow(sample.label)].append(sample.ink)
    return [Hand(hanzi, signs) for hanzi in writers.values()]
