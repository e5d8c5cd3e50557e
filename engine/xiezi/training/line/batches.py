"""The lines for each step. They depend on nothing but the seed and the step."""

from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.utils.data import Dataset

from xiezi.charsets import is_hanzi
from xiezi.features.settings import FRAME
from xiezi.language.model import REPEAT
from xiezi.lines.page.strips import HEIGHT
from xiezi.pictures.tile import TILE
from xiezi.training.data.corpus import Corpus
from xiezi.training.data.sampler import BatchSampler
from xiezi.training.line.texts import Texts
from xiezi.training.line.writer import LineWriter, Written
from xiezi.training.recipe import Recipe

# Short lines teach as much for their area as long ones, and CTC aligns them sooner.
WIDTH, LENGTH = 320, 8
BLANK, UNKNOWN = -1, -2
_TAUGHT = 4  # hanzi for each line, about as many as it has


def is_settled(char: str) -> bool:
    """Whether a character is the same in a line as alone. Size and place tell 。 from 0, and 々 from 2."""
    return is_hanzi(char) and char != REPEAT


class LineBatch(NamedTuple):
    """Its shapes depend only on the width of the strips, so that a step can be captured."""

    strips: Tensor
    classes: Tensor
    """Those of each line, padded with -1."""
    guide: Tensor
    """For each frame of each line: the class whose middle it is nearest to, `BLANK` or `UNKNOWN`."""
    real: Tensor
    """For each frame, whether it looks at a real sample."""
    middles: Tensor
    tiles: Tensor
    """For some hanzi: the frame at its middle, counted through the batch or -1 in padding, and its tile."""


class LineBatches(Dataset[LineBatch]):
    """Half of a batch is labelled lines, if there are any. All of it is, if nothing can be written."""

    def __init__(self, corpus: Corpus, writer: LineWriter, texts: Texts, recipe: Recipe) -> None:
        self._pack, self._writer, self._texts, self._seed = corpus.pack, writer, texts, recipe.seed
        self._index = {char: i for i, char in enumerate(corpus.charset)}
        self.labelled = (recipe.batch // 2 if writer.writable else recipe.batch) * bool(corpus.train_lines)
        self._written = recipe.batch - self.labelled
        self._sampler = BatchSampler(np.array(corpus.train_lines), (recipe.seed, 1))

    def __getitem__(self, number: int) -> LineBatch:
        rng = np.random.default_rng((self._seed, 0, number))
        lines = [Written(*self._pack.line(line)) for line in self._sampler.batch(number, self.labelled)]
        rounds = -(-max((line.strip.shape[1] for line in lines), default=WIDTH) // WIDTH)
        if self._written:
            with torch.random.fork_rng(devices=[]):
                torch.default_generator.manual_seed(int(rng.integers(2**62)))
                texts = [self._texts.line(LENGTH * rounds, rng) for _ in range(self._written)]
                lines += self._writer.write(texts, WIDTH * rounds, rng)
        strips = np.zeros((len(lines), HEIGHT, WIDTH * rounds), np.uint8)
        real = np.zeros((len(lines), WIDTH * rounds // FRAME), bool)
        guide = np.full(real.shape, UNKNOWN)
        xs = FRAME * (np.arange(real.shape[1]) + 1)
        classes, alone = np.full(real.shape, -1), []
        for i, (strip, text, places) in enumerate(lines):
            strips[i, :, : strip.shape[1]], guide[i] = strip, BLANK if places else UNKNOWN
            classes[i, : len(text)] = [self._index[char] for char in text[: len(xs)]]
            for char, (left, right, is_real, tile) in zip(text, places, strict=False):
                distances = np.abs(xs - (left + right) / 2)
                guide[i, (distances < FRAME) & (guide[i] == BLANK)] = UNKNOWN
                guide[i, distances.argmin()] = self._index[char]
                real[i, distances <= max((right - left) / 2, FRAME / 2)] = is_real
                if is_settled(char):
                    alone.append((i * len(xs) + distances.argmin(), tile))
        middles = np.full(_TAUGHT * self._written * rounds, -1)
        tiles = np.zeros((len(middles), TILE, TILE), np.float32)
        for i, place in enumerate(rng.permutation(len(alone))[: len(middles)]):
            middles[i], tiles[i] = alone[place]
        return LineBatch(*map(torch.from_numpy, (strips, classes, guide, real, middles, tiles)))
