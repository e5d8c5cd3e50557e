"""Validate a model during its run, and calibrate it and find its confusable partners at the end."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from copy import deepcopy
from dataclasses import replace
from itertools import islice
from typing import Any

import numpy as np
import torch

from xiezi.analysis.evaluation.scores import Scores
from xiezi.analysis.partners import PartnerMiner
from xiezi.analysis.thresholds import ThresholdFinder
from xiezi.features.maps import maps_of
from xiezi.ink import Ink
from xiezi.model.card import Calibration
from xiezi.recognition.recognizer import Recognizer
from xiezi.recognition.twins import Twins
from xiezi.training.networks import Network
from xiezi.training.networks.model import Model
from xiezi.training.setup import Setup
from xiezi.training.synthesis.augment import augment
from xiezi.training.synthesis.draw import as_bytes, draw
from xiezi.training.tensors import batch_of, ink_batch

_QUICK, _THOROUGH = 1500, 40_000
_FEWEST_TO_CALIBRATE = 200
_PARTNER_SAMPLES = 6  # of each class, beyond the validation ink


class Validator:
    """Scores held-out samples, or else new synthetic ones or, failing both, the training samples.

    An image model is scored on held-out pictures where there are any. It is shown ink drawn as pictures.
    """

    def __init__(self, setup: Setup, device: torch.device) -> None:
        self._setup, self._corpus, self._device = setup, setup.corpus, device
        self._pictures = setup.recipe.task == "image"
        held = self._corpus.validation
        pictured = self._corpus.pack.is_picture(held)
        scored = pictured | (not pictured.any())
        self._held: np.ndarray = held[scored]
        self._spare: np.ndarray = held[~scored]
        self._real = len(held) > 0 and (pictured.any() or not self._pictures)
        synthetic = self._corpus.templates and not setup.recipe.freeze
        self._ink = (
            "real" if self._real else "drawn" if len(held) else "synthetic" if synthetic else "training"
        )

    def validate(self, network: Network) -> dict[str, Any]:
        return self._validate(replace(self._setup.model, network=network), _QUICK, PartnerMiner())[0]

    def finish(self, network: Network, seen: int, progress: Callable[[float], None] | None) -> Model:
        """The model to save. Without `progress` it is quick, and mines partners from few samples."""
        setup, card = self._setup, self._setup.model.card
        model = replace(setup.model, network=network)
        if not setup.recipe.freeze:
            temperature = self._temperature(model, 8000 if progress else _QUICK)
            model.card = card = replace(card, calibration=Calibration(temperature))
        miner = PartnerMiner()
        validation, finder = self._validate(model, _THOROUGH if progress and self._real else _QUICK, miner)
        if progress:
            recognizer, spare = Recognizer(model, self._device), self._spare[:_THOROUGH]
            # Held-out scans are too few to vouch for 99.8% precision, so unseen writers' ink joins them.
            drawn = self._shown(map(self._corpus.pack.ink, spare))
            for i, row in zip(self._corpus.classes[spare], _rows(recognizer, drawn), strict=True):
                miner.add(recognizer.rank(row))
                finder.add(card.charset[i], row)
            total = len(card.charset) * _PARTNER_SAMPLES
            for done, candidates in enumerate(recognizer.recognize_many(self._shown(self._of_every_class()))):
                miner.add(candidates)
                progress(min(done / total, 1))
        card = replace(card, calibration=finder.applied_to(card.calibration))
        table = miner.steady_table()
        mined = {char: [(other, score) for other, score in found] for char, found in table.items()}
        if setup.recipe.freeze:
            mined = {char: mined[char] for char in card.charset[setup.inherited :] if char in mined}
        training = replace(
            card.training, samples_seen=card.training.samples_seen + seen, validation=validation
        )
        return replace(model, card=replace(card, partners={**card.partners, **mined}, training=training))

    def _validate(
        self, model: Model, count: int, miner: PartnerMiner
    ) -> tuple[dict[str, Any], ThresholdFinder]:
        """The scores, and what the ink says about thresholds, which is nothing unless it is real."""
        inks, classes = self._samples(count)
        charset = model.card.charset
        finder = ThresholdFinder(charset, [charset[i] for i in classes])
        recognizer, scores = Recognizer(model, self._device), Scores(charset)
        for i, row in zip(classes, _rows(recognizer, inks), strict=True):
            candidates = recognizer.rank(row)
            scores.add(charset[i], candidates)
            miner.add(candidates)
            if self._real:
                finder.add(charset[i], row)
        summary = {key: round(value, 5) for key, value in scores.summary().items() if key != "unknown_labels"}
        return summary | {"ink": self._ink}, finder

    @torch.no_grad()
    def _temperature(self, model: Model, count: int) -> float:
        """The temperature that makes the validation labels likeliest."""
        inks, classes = self._samples(count)
        if len(inks) < _FEWEST_TO_CALIBRATE:
            return model.card.calibration.temperature
        network, twins = deepcopy(model.network).to(self._device).eval(), Twins(model.card.charset)
        # Other ink is easier than held-out ink, so it is never a reason to be surer.
        choices = np.geomspace(0.6 if self._real else 1.0, 2.5, 36)
        losses = torch.zeros(len(choices))
        for start in range(0, len(inks), 32):
            batch = batch_of(inks[start : start + 32]).to(self._device)
            logits = network(maps_of(batch, model.card.features, network.pool)).cpu()
            labels = torch.tensor(classes[start : start + 32])[:, None]
            for i, temperature in enumerate(choices):
                probabilities = torch.from_numpy(
                    twins((logits / temperature + model.prior.cpu()).softmax(1).numpy())
                )
                losses[i] -= (probabilities.gather(1, labels) + 1e-6).log().sum()
        return round(float(choices[int(losses.argmin())]), 4)

    def _samples(self, count: int) -> tuple[list[Ink | np.ndarray], list[int]]:
        corpus = self._corpus
        if self._ink != "synthetic":
            samples = (
                self._held[:count] if len(self._held) else corpus.train[:: len(corpus.train) // count + 1]
            )
            return [*self._shown(map(corpus.pack.writing, samples))], corpus.classes[samples].tolist()
        writable = [i for i, char in enumerate(corpus.charset) if char in corpus.templates]
        classes = np.random.default_rng(1).choice(writable, count).tolist()
        return [*self._shown(self._written([corpus.charset[i] for i in classes]))], classes

    def _shown(self, writings: Iterable[Ink | np.ndarray]) -> Iterator[Ink | np.ndarray]:
        """Each as the model takes it."""
        torch.manual_seed(self._setup.recipe.seed)
        waiting = iter(writings)
        while some := list(islice(waiting, 256)):
            if self._pictures and (inks := [one for one in some if isinstance(one, Ink)]):
                tiles = iter(as_bytes(draw(ink_batch(inks))))
                some = [next(tiles) if isinstance(one, Ink) else one for one in some]
            yield from some

    def _written(self, labels: Sequence[str]) -> Iterator[Ink]:
        rng = np.random.default_rng((self._setup.recipe.seed, 3))
        torch.manual_seed(self._setup.recipe.seed)
        for start in range(0, len(labels), 256):
            inks = [self._setup.splicer.write(label, rng) for label in labels[start : start + 256]]
            yield from augment(ink_batch(inks), pen=not self._pictures).inks()

    def _of_every_class(self) -> Iterator[Ink | np.ndarray]:
        corpus, frozen = self._corpus, self._setup.recipe.freeze
        yield from self._written([] if frozen else [*corpus.templates] * _PARTNER_SAMPLES)
        wanted = {
            i: 4 * _PARTNER_SAMPLES
            for i, c in enumerate(corpus.charset)
            if c not in corpus.templates and (not frozen or i >= self._setup.inherited)
        }
        for sample in corpus.train[np.isin(corpus.classes[corpus.train], [*wanted])]:
            wanted[corpus.classes[sample]] -= 1
            if wanted[corpus.classes[sample]] >= 0:
                yield corpus.pack.writing(sample)


def _rows(recognizer: Recognizer, writings: Iterable[Ink | np.ndarray]) -> Iterator[np.ndarray]:
    return (row for batch in recognizer.batches(writings) for row in recognizer.probabilities(batch))
