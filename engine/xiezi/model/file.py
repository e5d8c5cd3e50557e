"""Saving and loading models."""

from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor

from xiezi.errors import ModelError
from xiezi.model.card import ModelCard
from xiezi.model.container import read_container, write_container
from xiezi.networks import Network, build_network

FORMAT_VERSION = 2
_STEP = ":step"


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
        """Each row of a matrix is stored as whole numbers from -127 to 127, beside the size of its step."""
        tensors = {"prior": self.prior}
        for name, value in self.network.state_dict().items():
            if value.dim() > 1:
                step = value.abs().amax(tuple(range(1, value.dim())), keepdim=True).clamp_min(1e-20) / 127
                tensors[name + _STEP], value = step, (value / step).round().to(torch.int8)
            tensors[name] = value
        write_container(path, "model", FORMAT_VERSION, self.card.to_json(), tensors)

    @classmethod
    def load(cls, path: Path) -> "Model":
        header, tensors = read_container(path, "model", FORMAT_VERSION)
        try:
            card = ModelCard.from_json(header)
            for name in [name.removesuffix(_STEP) for name in tensors if name.endswith(_STEP)]:
                tensors[name] = tensors[name] * tensors.pop(name + _STEP)
            if not all(tensor.isfinite().all() for tensor in tensors.values()):
                raise ValueError("some of its weights are not numbers")
            with torch.random.fork_rng(devices=[]):
                model = cls.untrained(card)
            model.prior.copy_(tensors.pop("prior"))
            model.network.load_state_dict(tensors)
        except (ValueError, TypeError, LookupError, AttributeError, RuntimeError) as error:
            raise ModelError(f"{path}: the model cannot be used ({str(error).splitlines()[0]}).") from None
        return model
