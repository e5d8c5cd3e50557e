"""ResNet-50 (He, Zhang, Ren and Sun, 2016)."""

from torch import Tensor, nn

from xiezi.training.networks.layers import DenseHeaded, convolution


class _Bottleneck(nn.Module):
    def __init__(self, before: int, width: int, stride: int) -> None:
        super().__init__()
        widen, norm, _ = convolution(width, 4 * width, 1)
        nn.init.zeros_(norm.get_parameter("weight"))  # Each block starts as its shortcut.
        self.path = nn.Sequential(
            *convolution(before, width, 1), *convolution(width, width, 3, stride), widen, norm
        )
        self.shortcut = nn.Sequential(*convolution(before, 4 * width, 1, stride)[:2] * (before != 4 * width))

    def forward(self, maps: Tensor) -> Tensor:
        return (self.path(maps) + self.shortcut(maps)).relu_()


class ResNet50(DenseHeaded):
    def __init__(self, channels: int, classes: int, dropout: float = 0.0) -> None:
        layers = [*convolution(channels, 64, 7, 2), nn.MaxPool2d(3, 2, 1)]
        channels = 64
        for width, depth in ((64, 3), (128, 4), (256, 6), (512, 3)):
            for block in range(depth):
                layers.append(_Bottleneck(channels, width, stride=2 if block == 0 and width > 64 else 1))
                channels = 4 * width
        super().__init__([*layers, nn.AdaptiveAvgPool2d(1)], channels, classes, dropout)
