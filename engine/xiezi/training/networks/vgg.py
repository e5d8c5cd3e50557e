"""VGG-16's thirteen convolutions (Simonyan and Zisserman, 2015), with batch norm."""

from torch import nn

from xiezi.training.networks.layers import DenseHeaded, convolution


class VGG16(DenseHeaded):
    def __init__(self, channels: int, classes: int, dropout: float = 0.0) -> None:
        layers: list[nn.Module] = []
        for width, depth in ((64, 2), (128, 2), (256, 3), (512, 3), (512, 3)):
            for _ in range(depth):
                layers += convolution(channels, width)
                channels = width
            layers.append(nn.MaxPool2d(2))
        super().__init__(layers, 512, classes, dropout)
