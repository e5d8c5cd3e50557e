"""Saving and loading models."""

from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor

from xiezi.errors import ModelError
from xiezi.model.card import ModelCard
from xiezi.model.container import read_container, write_container
from xiezi.networks import Network, build_network

FORMAT_VERSION = 1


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

    def save(self, path: Path) -> None:
        """Matrices are stored in half precision."""
        weights = self.network.state_dict()
        tensors = {name: value.half() if value.dim() > 1 else value for name, value in weights.items()}
        write_container(path, "model", FORMAT_VERSION, self.card.to_json(), tensors | {"prior": self.prior})

    @classmethod
    def load(cls, path: Path) -> "Model":
        header, tensors = read_container(path, "model", FORMAT_VERSION)
        try:
            card = ModelCard.from_json(header)
            if card.task != "ink":
                raise ValueError(f"it is for the task {card.task!r}, not for pen ink")
            if not all(tensor.isfinite().all() for tensor in tensors.values()):
                raise ValueError("some of its weights are not numbers")
            with torch.random.fork_rng(devices=[]):
                model = cls.untrained(card)
            model.prior.copy_(tensors.pop("prior"))
            model.network.load_state_dict(tensors)
        except (ValueError, TypeError, LookupError, AttributeError, RuntimeError) as error:
            raise ModelError(f"{path}: the model cannot be used ({str(error).splitlines()[0]}).") from None
        return model
