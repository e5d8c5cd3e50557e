"""A small residual network with a cosine classifier, sized to be trained on a CPU."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn.functional import normalize

from xiezi.networks.base import Network


def _convolution(before: int, after: int, kernel: int = 3, stride: int = 1) -> list[nn.Module]:
    return [nn.Conv2d(before, after, kernel, stride, 1, bias=False), nn.BatchNorm2d(after), nn.ReLU(True)]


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
    ) -> None:
        super().__init__()
        layers: list[nn.Module] = []
        for stage, (width, depth) in enumerate(zip(widths, depths, strict=True)):
            layers += _convolution(channels, width, kernel=3 if stage else 4, stride=2)
            layers += [_Residual(*_convolution(width, width)) for _ in range(depth)]
            channels = width
        self.body = nn.Sequential(
            *layers, nn.Flatten(), nn.Linear(channels * 9, embedding, bias=False), nn.BatchNorm1d(embedding)
        )
        self.classes = nn.Parameter(torch.randn(classes, embedding) * 0.05)
        self.log_scale = nn.Parameter(torch.tensor(3.0))

    def classifier(self, rows: Tensor) -> Tensor:
        return rows * (rows * rows).sum(1, keepdim=True).rsqrt()  # normalize() is slower to differentiate

    def embed(self, maps: Tensor) -> Tensor:
        return normalize(self.body(maps)) * self.log_scale.exp()
