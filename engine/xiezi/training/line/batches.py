"""The lines for each step. They depend on nothing but the seed and the step."""

from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.utils.data import Dataset

from xiezi.features.settings import FRAME
from xiezi.lines.page.strips import HEIGHT
from xiezi.training.data.corpus import Corpus
from xiezi.training.data.sampler import BatchSampler
from xiezi.training.line.texts import Texts
from xiezi.training.line.writer import LineWriter, Written
from xiezi.training.recipe import Recipe

# Short lines teach as much for their area as long ones, and CTC aligns them sooner.
WIDTH, LENGTH = 320, 8
BLANK, UNKNOWN = -1, -2


class LineBatch(NamedTuple):
    strips: Tensor
    classes: Tensor
    """Those of all the lines, one after another."""
    guide: Tensor
    """For each frame of each line: the class whose middle it is nearest to, `BLANK` or `UNKNOWN`."""
    real: Tensor
    """For each frame, whether it looks at a real sample."""
    lengths: Tensor


class LineBatches(Dataset[LineBatch]):
    """Half of a batch is labelled lines, if there are any. All of it is, if nothing can be written."""

    def __init__(self, corpus: Corpus, writer: LineWriter, texts: Texts, recipe: Recipe) -> None:
        self._pack, self._writer, self._texts, self._seed = corpus.pack, writer, texts, recipe.seed
        self._index = {char: i for i, char in enumerate(corpus.charset)}
        self._labelled = (recipe.batch // 2 if writer.writable else recipe.batch) * bool(corpus.train_lines)
        self._written = recipe.batch - self._labelled
        self._sampler = BatchSampler(np.array(corpus.train_lines), (recipe.seed, 1))

    def __getitem__(self, number: int) -> LineBatch:
        rng = np.random.default_rng((self._seed, 0, number))
        lines = [Written(*self._pack.line(line)) for line in self._sampler.batch(number, self._labelled)]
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
        for i, (strip, text, places) in enumerate(lines):
            strips[i, :, : strip.shape[1]], guide[i] = strip, BLANK if places else UNKNOWN
            for char, (left, right, is_real) in zip(text, places, strict=False):
                distances = np.abs(xs - (left + right) / 2)
                guide[i, (distances < FRAME) & (guide[i] == BLANK)] = UNKNOWN
                guide[i, distances.argmin()] = self._index[char]
                real[i, distances <= max((right - left) / 2, FRAME / 2)] = is_real
        return LineBatch(
            torch.from_numpy(strips),
            torch.tensor([self._index[char] for line in lines for char in line.text], dtype=torch.long),
            torch.from_numpy(guide),
            torch.from_numpy(real),
            torch.tensor([len(line.text) for line in lines]),
        )
