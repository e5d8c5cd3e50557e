"""A small residual network with a cosine classifier, sized to be trained on a CPU."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn.functional import normalize

from xiezi.networks.base import Network
from xiezi.networks.layers import convolution


class _Residual(nn.Sequential):
    def forward(self, input: Tensor) -> Tensor:
        return input + super().forward(input)


class Compact(Network):
    """Four stages on grids of 24, 12, 6 and 3 pixels: a strided convolution, then residual ones."""

    pool = 2

    def __init__(
        self,
        channels: int,
        classes: int,
        widths: Sequence[int] = (32, 64, 128, 256),
        depths: Sequence[int] = (0, 1, 2, 1),
        embedding: int = 256,
        dropout: float = 0.0,
    ) -> None:
        super().__init__()
        layers: list[nn.Module] = []
        for stage, (width, depth) in enumerate(zip(widths, depths, strict=True)):
            layers += convolution(channels, width, kernel=3 if stage else 4, stride=2)
            layers += [_Residual(*convolution(width, width)) for _ in range(depth)]
            channels = width
        self.body = nn.Sequential(
            *layers, nn.Flatten(), nn.Linear(channels * 9, embedding, bias=False), nn.BatchNorm1d(embedding)
        )
        self.dropout = nn.Dropout(dropout)
        self.classes = nn.Parameter(torch.randn(classes, embedding) * 0.05)
        self.log_scale = nn.Parameter(torch.tensor(3.0))

    def classifier(self, rows: Tensor) -> Tensor:
        return rows * (rows * rows).sum(1, keepdim=True).rsqrt()  # normalize() is slower to differentiate

    def embed(self, maps: Tensor) -> Tensor:
        return normalize(self.dropout(self.body(maps))) * self.log_scale.exp()
