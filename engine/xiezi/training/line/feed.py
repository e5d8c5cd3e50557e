"""The lines for each step. Like every feed, it depends on nothing but the seed and the step."""

from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.utils.data import Dataset

from xiezi.lines.strips import HEIGHT
from xiezi.networks.crnn import FRAME
from xiezi.training.corpus import Corpus
from xiezi.training.deck import Deck
from xiezi.training.line.scribe import Scribe, Written
from xiezi.training.line.texts import Texts
from xiezi.training.recipe import Recipe

# Short lines teach as much for their area as long ones, and CTC aligns them sooner.
WIDTH, LENGTH = 320, 9


class LineLesson(NamedTuple):
    strips: Tensor
    classes: Tensor
    """Those of all the lines, one after another."""
    lengths: Tensor
    real: Tensor
    """For each frame of each line, whether it looks at a real sample."""


class LineFeed(Dataset[LineLesson]):
    """Half of a batch is labelled lines, if there are any. All of it is, if nothing can be written."""

    def __init__(self, corpus: Corpus, scribe: Scribe, texts: Texts, recipe: Recipe) -> None:
        self._pack, self._scribe, self._texts, self._seed = corpus.pack, scribe, texts, recipe.seed
        self._index = {char: i for i, char in enumerate(corpus.charset)}
        self._labelled = (recipe.batch // 2 if scribe.writable else recipe.batch) * bool(corpus.train_lines)
        self._written = recipe.batch - self._labelled
        self._deck = Deck(np.array(corpus.train_lines), (recipe.seed, 1))

    def __getitem__(self, number: int) -> LineLesson:
        rng = np.random.default_rng((self._seed, 0, number))
        labelled = [*map(self._pack.line, self._deck.deal(number, self._labelled))]
        lines = [Written(strip, text, np.zeros(strip.shape[1], bool)) for strip, text in labelled]
        rounds = -(-max((line.strip.shape[1] for line in lines), default=WIDTH) // WIDTH)
        if self._written:
            with torch.random.fork_rng(devices=[]):
                torch.default_generator.manual_seed(int(rng.integers(2**62)))
                texts = [self._texts.line(LENGTH * rounds, rng) for _ in range(self._written)]
                lines += self._scribe.write(texts, WIDTH * rounds, rng)
        strips = np.zeros((len(lines), HEIGHT, WIDTH * rounds), np.uint8)
        real = np.zeros((len(lines), WIDTH * rounds + FRAME), bool)
        for i, line in enumerate(lines):
            strips[i, :, : len(line.real)], real[i, : len(line.real)] = line.strip, line.real
        return LineLesson(
            torch.from_numpy(strips),
            torch.tensor([self._index[char] for line in lines for char in line.text], dtype=torch.long),
            torch.tensor([len(line.text) for line in lines]),
            torch.from_numpy(real[:, FRAME::FRAME].copy()),
        )
