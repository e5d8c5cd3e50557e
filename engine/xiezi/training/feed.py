"""The batch for each step. It depends on nothing but the seed and the step, so runs resume exactly."""

import os
import signal
from collections.abc import Callable, Iterable
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.utils.data import DataLoader, Dataset

from xiezi.features.batch import InkBatch
from xiezi.synthesis.align import Aligned, align
from xiezi.synthesis.imitate import run_together, scribble
from xiezi.synthesis.splice import Splicer
from xiezi.training.corpus import Corpus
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


class _Deck:
    """Cards dealt in a new order each time round, from any position."""

    def __init__(self, cards: np.ndarray, seed: tuple[int, int]) -> None:
        self._cards, self._seed = cards, seed
        self._round, self._shuffled = -1, cards

    def deal(self, hand: int, count: int) -> list[int]:
        dealt = []
        for position in range(hand * count, (hand + 1) * count):
            round_, place = divmod(position, len(self._cards))
            if round_ != self._round:
                rng = np.random.default_rng((*self._seed, round_))
                self._round, self._shuffled = round_, rng.permutation(self._cards)
            dealt.append(int(self._shuffled[place]))
        return dealt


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
        self._samples = _Deck(np.repeat(corpus.train, repeats), (recipe.seed, 1))
        turns = [(c in corpus.templates) * (_MOST_REPEATS if c in _MARKS else 1) for c in corpus.charset]
        self._writable = _Deck(np.repeat(np.arange(len(turns)), turns), (recipe.seed, 2))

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

    def loader(self, numbers: range, device: torch.device) -> Iterable[Lesson]:
        """These lessons in order. For a card, other processes prepare them ahead."""
        on_card = device.type == "cuda"
        workers = min(12, max((os.cpu_count() or 1) // torch.cuda.device_count() - 1, 0)) if on_card else 0
        return DataLoader(
            self,
            batch_size=None,
            sampler=numbers,
            num_workers=workers,
            pin_memory=on_card,
            worker_init_fn=_ignore_interrupts,
        )


def _ignore_interrupts(_: int) -> None:
    """Ctrl-C reaches the loader's processes too, and they must outlive the step in hand."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)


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
