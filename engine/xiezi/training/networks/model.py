"""A model as a torch network, for training and GPUs."""

from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor

from xiezi.model.card import ModelCard
from xiezi.model.stored import StoredModel
from xiezi.training.networks import Network, build_network


@dataclass
class Model:
    card: ModelCard
    network: Network
    prior: Tensor
    """Added to each class's logit, after the temperature."""

    @classmethod
    def untrained(cls, card: ModelCard) -> "Model":
        network = build_network(card.arch, card.network, len(card.features.channels), len(card.charset))
        return cls(card, network, torch.zeros(len(card.charset)))

    @classmethod
    def of(cls, stored: StoredModel) -> "Model":
        """Build the network of a stored model, with float weights."""
        with stored.refusing():
            with torch.random.fork_rng(devices=[]):
                model = cls.untrained(stored.card)
            model.prior.copy_(torch.tensor(stored.prior))
            model.network.load_state_dict({name: torch.tensor(one) for name, one in stored.state().items()})
        return model

    @classmethod
    def load(cls, path: Path) -> "Model":
        return cls.of(StoredModel.load(path))

    def stored(self) -> StoredModel:
        """Return the model as its file would hold it, with 8-bit weights."""
        return StoredModel.quantized(self.card, self.network.state_dict(), self.prior)

    def save(self, path: Path) -> None:
        self.stored().save(path)
