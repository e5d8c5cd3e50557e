"""The batch for each step. It depends on nothing but the seed and the step, so runs resume exactly."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.utils.data import Dataset

from xiezi.features.batch import InkBatch
from xiezi.synthesis.align import Aligned, align
from xiezi.synthesis.imitate import run_together, scribble
from xiezi.synthesis.splice import Splicer
from xiezi.training.corpus import Corpus
from xiezi.training.deck import Deck
from xiezi.training.recipe import Recipe

NO_CLASS = -1
_MOST_DONORS = 200
_MOST_REPEATS = 8
_MARKS = "，。、；：？！“”‘’（）《》【】…—·"  # frequent in text, and written from templates alone


class Lesson(NamedTuple):
    """Real samples come first, and pictures first among them."""

    tiles: Tensor
    ink: InkBatch | None
    classes: Tensor
    real: int


class Feed(Dataset[Lesson]):
    def __init__(self, corpus: Corpus, splicer: Splicer, recipe: Recipe) -> None:
        self._corpus, self._splicer, self._seed = corpus, splicer, recipe.seed
        self._pictures = recipe.task == "image"
        self._scribbles = round(recipe.batch * recipe.scribbles)
        room = recipe.batch - self._scribbles
        share = 0 if not corpus.templates else recipe.synthetic if len(corpus.train) else 1
        self._synthetic = round(room * share)
        self._real = room - self._synthetic

        # Samples of thinly covered characters come round more often.
        classes = corpus.classes[corpus.train]
        counts = np.bincount(classes)
        usual = np.median(counts[counts > 0]) if len(classes) else 1
        repeats = (usual / counts[classes]).round().clip(1, _MOST_REPEATS).astype(int)
        turns = corpus.turns(recipe.emphasis)
        self._samples = Deck(np.repeat(corpus.train, repeats * turns[classes]), (recipe.seed, 1))
        turns *= [(c in corpus.templates) * (_MOST_REPEATS if c in _MARKS else 1) for c in corpus.charset]
        self._writable = Deck(np.repeat(np.arange(len(turns)), turns), (recipe.seed, 2))

    def __getitem__(self, number: int) -> Lesson:
        corpus, rng = self._corpus, np.random.default_rng((self._seed, 0, number))
        samples = np.array(self._samples.deal(number, self._real), int)
        pictured = corpus.pack.is_picture(samples)
        written = self._writable.deal(number, self._synthetic)
        inks = [
            *map(corpus.pack.ink, samples[~pictured]),
            *(self._splicer.write(corpus.charset[i], rng) for i in written),
        ]
        # Pictures of lines are cut into characters by trial, so their model must know a wrong cut.
        cuts = self._scribbles * 2 // 3 if self._pictures and len(inks) > self._scribbles else 0
        inks += [run_together(inks[i], inks[i + 1], rng) for i in range(cuts)]
        inks += [scribble(rng) for _ in range(self._scribbles - cuts)]
        real = corpus.classes[np.concatenate([samples[pictured], samples[~pictured]])]
        classes = torch.tensor([*real.tolist(), *written, *[NO_CLASS] * self._scribbles])
        tiles = torch.from_numpy(corpus.pack.tiles(samples[pictured]))
        return Lesson(tiles, InkBatch.of(inks) if inks else None, classes, self._real)


def align_corpus(corpus: Corpus, progress: Callable[[float], None] = lambda _: None) -> dict[str, Aligned]:
    """Align the training ink of each hanzi to its template, to be cut up by a `Splicer`."""
    train = corpus.train[~corpus.pack.is_picture(corpus.train)]
    order = train[corpus.classes[train].argsort(kind="stable")]
    classes, starts = np.unique(corpus.classes[order], return_index=True)
    aligned = {}
    for done, (i, samples) in enumerate(zip(classes, np.split(order, starts)[1:], strict=True)):
        label = corpus.charset[i]
        if label in corpus.templates and corpus.templates[label][0].origin != "drawn":
            samples = samples[:: len(samples) // (_MOST_DONORS + 1) + 1]
            inks = [corpus.pack.ink(sample) for sample in samples]
            writers = corpus.pack.rows["writer"][samples]
            writers = np.where(writers < 0, np.arange(len(samples)), writers)
            aligned[label] = align(corpus.templates[label][0].ink, inks, writers)
        progress((done + 1) / len(classes))
    return aligned
