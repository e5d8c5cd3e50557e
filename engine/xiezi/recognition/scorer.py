"""A model made ready to answer: batch norm folded, classifier fixed, calibration applied."""

from copy import deepcopy

import torch
from torch import Tensor, nn

from xiezi.features.maps import Batch, maps_of
from xiezi.model.file import Model
from xiezi.recognition.twins import Twins


class Scorer(nn.Module):
    classifier: Tensor
    """A column for each class. A CPU streams it from memory twice as fast as it would rows."""
    prior: Tensor

    def __init__(self, model: Model) -> None:
        super().__init__()
        self.features = model.card.features
        # The class rows are most of a model, so the copy of the network goes without them.
        classes = model.network.classes
        self.width = classes.shape[1]
        self.network = deepcopy(model.network, {id(classes): None}).cpu().requires_grad_(False)
        self.network.fold_batch_norm()
        rows = torch.empty(classes.T.shape).T
        for ready, raw in zip(rows.split(512), classes.detach().split(512), strict=True):
            ready.copy_(self.network.classifier(raw) / model.card.calibration.temperature)
        self.register_buffer("classifier", rows.T)
        self.register_buffer("prior", model.prior.clone())
        self._twins = Twins(model.card.charset)
        self.to(memory_format=torch.channels_last)  # type: ignore[call-overload]

    def twins(self, probabilities: Tensor) -> Tensor:
        return torch.from_numpy(self._twins(probabilities.cpu().numpy())).to(probabilities.device)

    def embed(self, batch: Batch) -> Tensor:
        return self.network.embed(maps_of(batch.to(self.prior.device), self.features, self.network.pool))

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """Each sample's embedding, and the probability of every class."""
        embeddings = self.embed(batch)
        logits = torch.addmm(self.prior, embeddings, self.classifier)
        return embeddings, self.twins(logits.softmax(1))
