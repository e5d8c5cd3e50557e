"""The simple CNN of Zhang, Zhang and Mei (2018): two pooled pairs of convolutions, two dense layers."""

from torch import nn

from xiezi.training.networks.layers import DenseHeaded, convolution


class SimpleCNN(DenseHeaded):
    def __init__(self, channels: int, classes: int, dropout: float = 0.0) -> None:
        layers: list[nn.Module] = []
        for width in (32, 64):
            layers += [*convolution(channels, width), *convolution(width, width), nn.MaxPool2d(2)]
            channels = width
        super().__init__(layers, 64 * 12 * 12, classes, dropout, hidden=512)
