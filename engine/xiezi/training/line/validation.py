"""Validate a line model during its run, and calibrate it at the end."""

from collections.abc import Callable
from dataclasses import replace
from difflib import SequenceMatcher
from typing import Any

import numpy as np
import torch

from xiezi.analysis.evaluation.scores import TOP, Scores
from xiezi.charsets import narrow
from xiezi.lines.page.ctc import CtcProposer
from xiezi.model.card import Calibration
from xiezi.results import Candidate
from xiezi.runtime import Runner
from xiezi.training.line.batches import LENGTH, WIDTH
from xiezi.training.line.texts import Texts
from xiezi.training.line.writer import LineWriter
from xiezi.training.networks import Network
from xiezi.training.networks.model import Model
from xiezi.training.setup import Setup

_QUICK, _THOROUGH = 30, 200  # lines
_FEWEST_TO_CALIBRATE = 200  # characters

_Pair = tuple[str, np.ndarray]
"""A character, and the probabilities of the peak that was found in its place."""


class LineValidator:
    """Scores held-out labelled lines, or else lines of random characters, by held-out writers if any.

    `top1` is the accurate rate without the language model. `top10` forgives a wrong character whose
    candidates hold the right one.
    """

    def __init__(self, setup: Setup, writer: LineWriter, device: torch.device) -> None:
        self._setup, self._device, corpus = setup, device, setup.corpus
        self._writer, self._chars, self._ink = writer, writer.writable, "synthetic"
        self._labelled = corpus.validation_lines or ([] if writer.writable else corpus.train_lines)
        if self._labelled:
            self._ink = "real" if corpus.validation_lines else "training"
        elif len(corpus.validation):
            plain = replace(setup.recipe, synthetic=0, augment=0, rotation=0)
            self._writer = LineWriter(corpus, corpus.validation, setup.splicer, None, plain)
            self._chars, self._ink = self._writer.sampled, "drawn"

    def validate(self, network: Network) -> dict[str, Any]:
        return self._summary(*self._read(replace(self._setup.model, network=network), _QUICK))

    def finish(self, network: Network, seen: int, progress: Callable[[float], None] | None) -> Model:
        card = replace(self._setup.model.card, calibration=Calibration())
        model = replace(self._setup.model, card=card, network=network)
        pairs, length, missed = self._read(model, _THOROUGH if progress else _QUICK)
        temperature = self._temperature(pairs)
        tempered = [(char, _tempered(row, temperature)) for char, row in pairs]
        training = replace(
            card.training,
            samples_seen=card.training.samples_seen + seen,
            validation=self._summary(tempered, length, missed),
        )
        return replace(model, card=replace(card, calibration=Calibration(temperature), training=training))

    def _lines(self, count: int) -> list[tuple[np.ndarray, str]]:
        if self._labelled:
            return [*map(self._setup.corpus.pack.line, self._labelled[:count])]
        rng, texts = np.random.default_rng(1), Texts(self._chars, "", random=1)
        torch.manual_seed(1)
        written = self._writer.write([texts.line(2 * LENGTH, rng) for _ in range(count)], 2 * WIDTH, rng)
        return [(line.strip, line.text) for line in written]

    def _read(self, model: Model, count: int) -> tuple[list[_Pair], int, int]:
        """The pairs, the number of characters, and how many were left out or put in."""
        proposer, length, missed = CtcProposer(Runner(model.stored(), self._device)), 0, 0
        pairs: list[_Pair] = []
        for strip, text in self._lines(count):
            rows = [peak.probabilities for peak in proposer.peaks(strip) if peak.presence > 0.5]
            found = "".join(model.card.charset[row.argmax()] for row in rows)
            for _, a, b, c, d in SequenceMatcher(None, narrow(text), narrow(found), False).get_opcodes():
                pairs += zip(text[a:b], rows[c:d], strict=False)
                missed += abs((b - a) - (d - c))
            length += len(text)
        return pairs, length, missed

    def _summary(self, pairs: list[_Pair], length: int, missed: int) -> dict[str, Any]:
        charset = self._setup.corpus.charset
        scores = Scores(charset)
        for char, row in pairs:
            values, places = torch.from_numpy(row).topk(min(TOP, len(row)))
            scores.add(char, [*map(Candidate, (charset[i] for i in places.tolist()), values.tolist())])
        top1, top10 = (
            round(max(1 - (missed + (1 - scores.top(top)) * len(pairs)) / max(length, 1), 0), 5)
            for top in (1, TOP)
        )
        return {
            "samples": length,
            "top1": top1,
            "top10": top10,
            "ece": round(scores.ece, 5),
            "ink": self._ink,
        }

    def _temperature(self, pairs: list[_Pair]) -> float:
        """The one that makes the labels likeliest. Only real lines are a reason to be surer."""
        index = {char: i for i, char in enumerate(self._setup.corpus.charset)}
        known = [(index[char], row) for char, row in pairs if char in index][:1000]
        if len(known) < _FEWEST_TO_CALIBRATE:
            return 1.0
        choices = np.geomspace(0.6 if self._ink == "real" else 1.0, 2.5, 16).round(4).tolist()
        return max(choices, key=lambda t: sum(np.log(_tempered(row, t)[i] + 1e-6) for i, row in known))


def _tempered(row: np.ndarray, temperature: float) -> np.ndarray:
    weights = np.maximum(row, 1e-20) ** (1 / temperature)
    return weights / weights.sum()
