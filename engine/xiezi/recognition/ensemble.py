"""The card of several models that answer as one."""

from collections import ChainMap
from collections.abc import Sequence
from dataclasses import replace

from xiezi.model.card import ModelCard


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
