"""Convolutions, a bidirectional LSTM and a blank for CTC, after Shi, Bai and Yao's CRNN."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn.functional import normalize

from xiezi.networks.compact import Compact

FRAME = 8
"""Pixels from one frame to the next. Frame t looks at what is centred on x = 8 (t + 1)."""


class CRNN(Compact):
    """`Compact`, slid along a strip 48 pixels high. It has all that network's weights, under their names.

    The LSTM adds nothing at first, so a model of single characters reads the middle of each at once.
    """

    def __init__(
        self,
        channels: int,
        classes: int,
        widths: Sequence[int] = (32, 64, 128, 256),
        depths: Sequence[int] = (0, 1, 2, 1),
        embedding: int = 256,
        dropout: float = 0.0,
        memory: int = 64,
    ) -> None:
        super().__init__(channels, classes, widths, depths, embedding, dropout)
        # The last stage keeps every column, so the layers after its stride skip every other one.
        convolutions = [layer for layer in self.body.modules() if isinstance(layer, nn.Conv2d)]
        strided, *after = convolutions[-1 - depths[-1] :]
        strided.stride = 2, 1
        for layer in after:
            layer.dilation = layer.padding = 1, 2
        self.body[-3] = nn.Identity()
        self.body[-2] = nn.Conv2d(widths[-1], embedding, 3, padding=(0, 2), dilation=(1, 2), bias=False)
        self.body[-1] = nn.BatchNorm2d(embedding)
        self.lstm = nn.LSTM(embedding, memory, batch_first=True, bidirectional=True)
        self.recall = nn.Parameter(torch.zeros(2 * memory, embedding))
        self.blank = nn.Parameter(torch.zeros(embedding))
        self.blank_cosine = nn.Parameter(torch.tensor(0.45))

    def embed(self, maps: Tensor) -> Tensor:
        """(batch, frames, embedding)"""
        frames = self.body(maps)[:, :, 0].transpose(1, 2)
        frames = frames + self.lstm(frames)[0] @ self.recall
        return normalize(self.dropout(frames), dim=2) * self.log_scale.exp()

    def logits(self, embeddings: Tensor, classifier: Tensor) -> Tensor:
        """A logit for each row of `classifier`, and last one for the blank."""
        blank = embeddings @ self.blank + self.blank_cosine * self.log_scale.exp()
        return torch.cat([embeddings @ classifier.T, blank[..., None]], -1)

    def forward(self, maps: Tensor) -> Tensor:
        return self.logits(self.embed(maps), self.classifier(self.classes))
