"""A model made ready to answer: batch norm folded, classifier fixed, calibration applied."""

from copy import deepcopy

import torch
from torch import Tensor, nn

from xiezi.features.batch import InkBatch
from xiezi.features.render import render
from xiezi.model.file import Model
from xiezi.recognition.twins import Twins


class Scorer(nn.Module):
    classifier: Tensor
    prior: Tensor

    def __init__(self, model: Model) -> None:
        super().__init__()
        self.features = model.card.features
        self.network = deepcopy(model.network).cpu().requires_grad_(False)
        self.network.fold_batch_norm()
        rows = self.network.classifier(self.network.classes)
        del self.network.classes
        self.register_buffer("classifier", rows / model.card.calibration.temperature)
        self.register_buffer("prior", model.prior.clone())
        self.twins = Twins(model.card.charset)
        self.to(memory_format=torch.channels_last)  # type: ignore[call-overload]

    def embed(self, batch: InkBatch) -> Tensor:
        return self.network.embed(render(batch.to(self.prior.device), self.features, self.network.pool))

    def forward(self, batch: InkBatch) -> tuple[Tensor, Tensor]:
        """Each ink's embedding, and the probability of every class."""
        embeddings = self.embed(batch)
        logits = nn.functional.linear(embeddings, self.classifier, self.prior)
        return embeddings, self.twins(logits.softmax(1))
