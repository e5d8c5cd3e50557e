"""Convolutions, a bidirectional LSTM and a blank for CTC, after Shi, Bai and Yao's CRNN."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.functional import normalize

from xiezi.training.networks.compact import Compact

_EAGER = 3.0  # The blank is new to a model of single characters, and must be learnt faster than the rest.


class CRNN(Compact):
    """`Compact`, slid along a strip 48 pixels high. It has all that network's weights, under their names.

    The LSTM adds nothing at first, so a model of single characters reads the middle of each at once.
    """

    def __init__(self, channels: int, classes: int, memory: int = 64, **options: Any) -> None:
        super().__init__(channels, classes, **options)
        embedding = self.classes.shape[1]
        # The last stage keeps every column, so the layers after its stride skip every other one.
        convolutions = [layer for layer in self.body.modules() if isinstance(layer, nn.Conv2d)]
        last = max(i for i, layer in enumerate(convolutions) if layer.stride == (2, 2))
        strided, *after = convolutions[last:]
        strided.stride = 2, 1
        for layer in after:
            layer.dilation = layer.padding = 1, 2
        self.body[-3] = nn.Identity()
        self.body[-2] = nn.Conv2d(
            strided.out_channels, embedding, 3, padding=(0, 2), dilation=(1, 2), bias=False
        )
        self.body[-1] = nn.BatchNorm2d(embedding)
        self.lstm = nn.LSTM(embedding, memory, batch_first=True, bidirectional=True)
        self.recall = nn.Parameter(torch.zeros(2 * memory, embedding))
        self.presence = nn.Sequential(
            nn.Linear(embedding + 2 * memory, memory), nn.ReLU(True), nn.Linear(memory, 1)
        )

    def frames(self, maps: Tensor) -> tuple[Tensor, Tensor]:
        """For each frame of each line: its embedding, and the log odds that it is not CTC's blank.

        The blank stays out of the softmax, so that it does not matter which classes are in it.
        """
        seen = self.body(maps)[:, :, 0].transpose(1, 2)
        remembered = self.lstm(seen)[0]
        embeddings = normalize(self.dropout(seen + remembered @ self.recall), dim=2) * self.log_scale.exp()
        return embeddings, self.presence(torch.cat([seen, remembered], 2))[..., 0] * _EAGER - 1.5

    def embed(self, maps: Tensor) -> Tensor:
        return self.frames(maps)[0]
