"""DenseNet-121 (Huang, Liu, van der Maaten and Weinberger, 2017)."""

import torch
from torch import Tensor, nn

from xiezi.training.networks.layers import DenseHeaded, convolution

_GROWTH = 32


def _activation(channels: int) -> list[nn.Module]:
    return [nn.BatchNorm2d(channels), nn.ReLU(True)]


class _DenseLayer(nn.Sequential):
    def __init__(self, channels: int) -> None:
        grow = nn.Conv2d(4 * _GROWTH, _GROWTH, 3, padding=1, bias=False)
        super().__init__(*_activation(channels), *convolution(channels, 4 * _GROWTH, 1), grow)

    def forward(self, input: Tensor) -> Tensor:
        return torch.cat([input, super().forward(input)], 1)


class DenseNet121(DenseHeaded):
    def __init__(self, channels: int, classes: int, dropout: float = 0.0) -> None:
        layers = [*convolution(channels, 64, 7, 2), nn.MaxPool2d(3, 2, 1)]
        channels = 64
        for block, depth in enumerate((6, 12, 24, 16)):
            if block:
                narrow = nn.Conv2d(channels, channels // 2, 1, bias=False)
                layers += [*_activation(channels), narrow, nn.AvgPool2d(2, ceil_mode=True)]
                channels //= 2
            layers += [_DenseLayer(channels + i * _GROWTH) for i in range(depth)]
            channels += depth * _GROWTH
        super().__init__(
            [*layers, *_activation(channels), nn.AdaptiveAvgPool2d(1)], channels, classes, dropout
        )
