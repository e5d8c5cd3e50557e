"""A small residual network with a cosine classifier, sized to be trained on a CPU."""

from collections.abc import Sequence
from copy import deepcopy
from itertools import chain

import torch
from torch import Tensor, nn
from torch.nn.functional import normalize

from xiezi.training.networks.base import Network
from xiezi.training.networks.layers import convolution


class Residual(nn.Sequential):
    def forward(self, input: Tensor) -> Tensor:
        return input + super().forward(input)


class Compact(Network):
    """Four stages on grids of 24, 12, 6 and 3 pixels: a strided convolution, then residual ones.

    With `unfinished`, a second head of that name takes the output of `body[:branch]`, the first three
    stages. It embeds the beginning of a character for the same class rows.
    """

    pool = 2

    def __init__(
        self,
        channels: int,
        classes: int,
        widths: Sequence[int] = (32, 64, 128, 256),
        depths: Sequence[int] = (0, 1, 2, 1),
        embedding: int = 256,
        dropout: float = 0.0,
        unfinished: bool = False,
    ) -> None:
        super().__init__()
        stages: list[list[nn.Module]] = []
        for width, depth in zip(widths, depths, strict=True):
            strided = convolution(channels, width, kernel=3 if stages else 4, stride=2)
            stages.append([*strided, *(Residual(*convolution(width, width)) for _ in range(depth))])
            channels = width
        dense = [nn.Flatten(), nn.Linear(channels * 9, embedding, bias=False), nn.BatchNorm1d(embedding)]
        self.body = nn.Sequential(*chain(*stages), *dense)
        self.branch = sum(map(len, stages[:-1]))
        self.unfinished = deepcopy(nn.Sequential(*stages[-1], *dense)) if unfinished else None
        self.dropout = nn.Dropout(dropout)
        self.classes = nn.Parameter(torch.randn(classes, embedding) * 0.05)
        self.log_scale = nn.Parameter(torch.tensor(3.0))

    def classifier(self, rows: Tensor) -> Tensor:
        return rows * (rows * rows).sum(1, keepdim=True).rsqrt()  # normalize() is slower to differentiate

    def embed(self, maps: Tensor) -> Tensor:
        return self.scaled(self.body(maps))

    def scaled(self, features: Tensor) -> Tensor:
        """The embeddings for the output of either head."""
        return normalize(self.dropout(features)) * self.log_scale.exp()
