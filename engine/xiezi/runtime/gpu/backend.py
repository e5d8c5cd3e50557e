"""A model on a GPU: the training network with its batch norm folded, in float."""

from collections.abc import Sequence

import numpy as np
import torch

from xiezi.features.batch import InkBatch
from xiezi.features.gradients import strip_maps
from xiezi.features.maps import maps_of, padded
from xiezi.features.settings import PictureSettings
from xiezi.ink import Ink
from xiezi.model.stored import StoredModel
from xiezi.runtime.gpu.devices import describe, why_absent
from xiezi.training.networks.compact import Compact
from xiezi.training.networks.crnn import CRNN
from xiezi.training.networks.model import Model


class TorchBackend:
    """Raises `RuntimeError` when the device is absent or fails."""

    def __init__(self, stored: StoredModel, device: str) -> None:
        self._device = torch.device(device)
        if reason := why_absent(self._device):
            raise RuntimeError(reason)
        self.name = describe(self._device)
        model = Model.of(stored)
        network = model.network.requires_grad_(False)
        network.fold_batch_norm()
        self._features, self._prior = stored.card.features, model.prior.to(self._device)
        self._classifier = network.classifier(network.classes).to(self._device).T
        del network.classes
        self._network = network.to(self._device, memory_format=torch.channels_last)  # type: ignore[call-overload]

    @torch.inference_mode()
    def embed(self, writings: Sequence[Ink | np.ndarray], unfinished: bool) -> np.ndarray:
        batch, network = padded(writings), self._network
        batch = InkBatch(*map(self._sent, batch)) if isinstance(batch, InkBatch) else self._sent(batch)
        maps = maps_of(batch, self._features, network.pool)
        if not unfinished:
            return _fetched(network.embed(maps))
        assert isinstance(network, Compact) and network.unfinished is not None
        return _fetched(network.scaled(network.unfinished(network.body[: network.branch](maps))))

    @torch.inference_mode()
    def frames(self, strip: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        assert isinstance(self._network, CRNN) and isinstance(self._features, PictureSettings)
        embeddings, odds = self._network.frames(strip_maps(self._sent(strip)[None], self._features))
        return _fetched(embeddings[0]), _fetched(odds[0].sigmoid())

    @torch.inference_mode()
    def classify(self, embeddings: np.ndarray, temperature: float) -> np.ndarray:
        logits = torch.addmm(self._prior, self._sent(embeddings), self._classifier, alpha=1 / temperature)
        return _fetched(logits.softmax(1))

    def _sent(self, array: np.ndarray) -> torch.Tensor:
        return torch.tensor(array, device=self._device)


def _fetched(tensor: torch.Tensor) -> np.ndarray:
    array = tensor.cpu().numpy()
    if not np.isfinite(array.sum()):
        raise RuntimeError("its results were not numbers")
    return array
