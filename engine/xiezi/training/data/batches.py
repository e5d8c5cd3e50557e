"""The batch for each step. It depends on nothing but the seed and the step, so runs resume exactly."""

from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.utils.data import Dataset

from xiezi.charsets import hanzi_table, is_hanzi
from xiezi.errors import TrainingError
from xiezi.features.batch import InkBatch
from xiezi.training.data.corpus import Corpus
from xiezi.training.data.sampler import BatchSampler
from xiezi.training.recipe import Recipe
from xiezi.training.synthesis.alter import left_unfinished, with_tapped_dots
from xiezi.training.synthesis.font import Font
from xiezi.training.synthesis.imitate import run_together, scribble
from xiezi.training.synthesis.splice import Splicer
from xiezi.training.tensors import ink_batch

NO_CLASS = -1
_MOST_REPEATS = 8
_SIGNS = 4  # Signs are printed this many times as often, since their ink is scarce.
_TRIES = 200  # for each character that is printed
_COMMON = {"joyo", "jinmeiyo", "names"}
_LISTED = {"gb2", "big5", "tgh", "cantonese", "jis"}


class Batch(NamedTuple):
    """Pictures come first, and unfinished ink last."""

    tiles: Tensor
    ink: InkBatch | None
    classes: Tensor
    real: Tensor
    """For each sample, whether a person wrote it."""


class CharacterBatches(Dataset[Batch]):
    def __init__(self, corpus: Corpus, splicer: Splicer, recipe: Recipe, font: Font | None = None) -> None:
        self._corpus, self._splicer, self._seed = corpus, splicer, recipe.seed
        self._pictures, self._taps = recipe.task == "image", recipe.taps
        self._scribbles = round(recipe.batch * recipe.scribbles)
        self._font, self._printed = font, round(recipe.batch * recipe.printed)
        room = recipe.batch - self._scribbles - self._printed
        share = 0 if not corpus.templates else recipe.synthetic if len(corpus.train) else 1
        self._synthetic = round(room * share)
        self._real = room - self._synthetic
        # Most unfinished ink is real, since where the pen lifts is what templates know least about.
        self.unfinished = max(round(room * recipe.unfinished), 2) if recipe.unfinished else 0
        self._unfinished_real = min(self._real, round(self.unfinished * (1 - share**2)))

        # Samples of thinly covered characters come round more often.
        classes = corpus.classes[corpus.train]
        counts = np.bincount(classes)
        usual = np.median(counts[counts > 0]) if len(classes) else 1
        repeats = (usual / counts[classes]).round().clip(1, _MOST_REPEATS).astype(int)
        emphasis = np.maximum(corpus.turns(recipe.emphasis), corpus.common_turns(recipe.common))
        self._samples = BatchSampler(np.repeat(corpus.train, repeats * emphasis[classes]), (recipe.seed, 1))
        written = emphasis * [(char in corpus.templates) * turns_of(char) for char in corpus.charset]
        self._writable = BatchSampler(np.repeat(np.arange(len(written)), written), (recipe.seed, 2))
        if font and self._printed:
            # Few fonts go beyond the everyday characters.
            turns = emphasis * [
                (turns_of(char) > 2) * (1 if is_hanzi(char) else _SIGNS) for char in corpus.charset
            ]
            self._printable = np.repeat(np.arange(len(turns)), turns if turns.any() else 1)
        self.turns = torch.from_numpy(np.stack([written, emphasis]))
        """How often each class comes round among the synthetic samples, and among the real ones."""

    def __getitem__(self, number: int) -> Batch:
        corpus, rng = self._corpus, np.random.default_rng((self._seed, 0, number))
        samples = np.array(self._samples.batch(number, self._real), int)
        pictured = corpus.pack.is_picture(samples)
        written = self._writable.batch(number, self._synthetic)
        inks = [
            *map(corpus.pack.ink, samples[~pictured]),
            *(self._splicer.write(corpus.charset[i], rng) for i in written),
        ]
        for i in np.flatnonzero(rng.random(len(inks)) < self._taps):
            inks[i] = with_tapped_dots(inks[i], rng)
        # Pictures of lines are cut into characters by trial, so their model must know a wrong cut.
        cuts = self._scribbles * 2 // 3 if self._pictures and len(inks) > self._scribbles else 0
        inks += [run_together(inks[i], inks[i + 1], rng) for i in range(cuts)]
        inks += [scribble(rng) for _ in range(self._scribbles - cuts)]
        real = corpus.classes[np.concatenate([samples[pictured], samples[~pictured]])]
        classes = torch.tensor([*real.tolist(), *written, *[NO_CLASS] * self._scribbles])
        order = torch.arange(len(classes))
        if self.unfinished:  # The last real samples and the first synthetic ones move to the end.
            start = self._real - self._unfinished_real
            end = start + self.unfinished
            inks = [*inks[:start], *inks[end:], *(left_unfinished(ink, rng) for ink in inks[start:end])]
            order = torch.cat([order[:start], order[end:], order[start:end]])
        tiles = torch.from_numpy(corpus.pack.tiles(samples[pictured]))
        classes, is_real = classes[order], order < self._real
        if self._font and self._printed:
            printed, glyphs = self._print(self._font, rng)
            tiles, classes = torch.cat([glyphs, tiles]), torch.cat([printed, classes])
            is_real = torch.cat([torch.zeros(len(printed), dtype=torch.bool), is_real])
        return Batch(tiles, ink_batch(inks) if inks else None, classes, is_real)

    def _print(self, font: Font, rng: np.random.Generator) -> tuple[Tensor, Tensor]:
        """Some classes, and their tiles in the font."""
        found: list[tuple[int, np.ndarray]] = []
        for i in rng.choice(self._printable, _TRIES * self._printed).tolist():
            if (tile := font.varied_tile(self._corpus.charset[i], rng)) is not None:
                found.append((i, tile))
            if len(found) == self._printed:
                return torch.tensor([i for i, _ in found]), torch.from_numpy(
                    np.array([tile for _, tile in found])
                )
        raise TrainingError("The font has too few of the model's characters.")


def turns_of(char: str) -> int:
    """How many times a character is written for each time that the rarest are."""
    entry = hanzi_table().get(char)
    if entry is None:  # Chinese punctuation and circled numbers have nothing but their templates.
        return 3 if char.isascii() else 6
    return 3 if entry.everyday or entry.sets & _COMMON else 2 if entry.sets & _LISTED else 1
