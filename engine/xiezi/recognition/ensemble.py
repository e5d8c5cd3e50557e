"""Several models of one task that answer as one."""

from collections import ChainMap
from collections.abc import Sequence
from dataclasses import replace

import torch
from torch import Tensor, nn

from xiezi.features.maps import Batch
from xiezi.model.card import ModelCard
from xiezi.model.file import Model
from xiezi.recognition.scorer import Scorer


class Ensemble(nn.Module):
    """The mean of the models' probabilities. A model gives none to a character that it does not know."""

    columns: Tensor

    def __init__(self, models: Sequence[Model], charset: Sequence[str]) -> None:
        super().__init__()
        scorers = [Scorer(model) for model in models]
        self.scorers = nn.ModuleList(scorers)
        self.width = sum(scorer.width for scorer in scorers)
        self._classes = len(charset)
        index = {char: i for i, char in enumerate(charset)}
        columns = [index[char] for model in models for char in model.card.charset]
        self.register_buffer("columns", torch.tensor(columns))

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor]:
        embeddings, rows = (
            torch.cat(parts, 1) for parts in zip(*(s(batch) for s in self.scorers), strict=True)
        )
        total = rows.new_zeros(len(rows), self._classes).index_add_(1, self.columns, rows)
        return embeddings, total / len(self.scorers)


def joint_card(cards: Sequence[ModelCard]) -> ModelCard:
    """The characters, training data and terms of all the models, with their most careful thresholds."""
    first, trainings = cards[0], [card.training for card in cards]
    writers = {writer for training in trainings for writer in training.writers}
    return replace(
        first,
        name=" + ".join(card.name for card in cards),
        arch=" + ".join(card.arch for card in cards),
        charset=tuple(dict.fromkeys(char for card in cards for char in card.charset)),
        calibration=replace(
            first.calibration,
            mislabelled_below=min(card.calibration.mislabelled_below for card in cards),
            label_above=max(card.calibration.label_above for card in cards),
            label_precision=None,
            measured_on=0,
        ),
        partners=ChainMap(*(card.partners for card in cards)),  # type: ignore[arg-type]
        training=replace(
            first.training,
            files={digest: name for training in trainings for digest, name in training.files.items()},
            writers=sorted(writers),
            validation_writers=sorted({w for one in trainings for w in one.validation_writers} - writers),
            inked="".join(sorted({char for training in trainings for char in training.inked})),
            samples_seen=sum(training.samples_seen for training in trainings),
            validation={},
        ),
        terms=" ".join(dict.fromkeys(card.terms for card in cards)),
        credits=tuple(dict.fromkeys(credit for card in cards for credit in card.credits)),
    )
