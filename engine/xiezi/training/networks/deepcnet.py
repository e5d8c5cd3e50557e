"""The network of He et al. (ICDAR 2015): 100C3-MP2-200C2-MP2-300C2-MP2-400C2-MP2-500C2-MP2-600C2-1024FC."""

import torch
from torch import nn

from xiezi.training.networks.layers import Biased


class DeepCNet(Biased):
    """The paper gives no dropout rates. These grow with depth."""

    def __init__(self, channels: int, classes: int, dropout: float = 0.0) -> None:
        super().__init__()
        layers: list[nn.Module] = []
        for depth in range(1, 7):  # grids of 94, 46, 22, 10, 4 and 1 pixels
            layers += [nn.Conv2d(channels, 100 * depth, 3 if depth == 1 else 2), nn.ReLU(True)]
            layers += [nn.MaxPool2d(2)] if depth < 6 else []
            layers += [nn.Dropout(dropout * (depth - 3) / 4)] if depth > 3 else []
            channels = 100 * depth
        self.body = nn.Sequential(
            *layers, nn.Flatten(), nn.Linear(600, 1024), nn.ReLU(True), nn.Dropout(dropout)
        )
        for layer in self.body:
            if isinstance(layer, nn.Conv2d | nn.Linear) and layer.bias is not None:
                nn.init.kaiming_normal_(layer.weight, nonlinearity="relu")
                nn.init.zeros_(layer.bias)
        self.classes = nn.Parameter(torch.randn(classes, 1025) * 0.01)
