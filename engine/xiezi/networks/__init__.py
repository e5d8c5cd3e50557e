"""The networks, by the name that recipes and model files give them."""

from collections.abc import Callable, Mapping
from typing import Any

from xiezi.networks.base import Network
from xiezi.networks.compact import Compact
from xiezi.networks.crnn import CRNN
from xiezi.networks.deepcnet import DeepCNet
from xiezi.networks.densenet import DenseNet121
from xiezi.networks.resnet import ResNet50
from xiezi.networks.simple import SimpleCNN
from xiezi.networks.vgg import VGG16

NETWORKS: dict[str, Callable[..., Network]] = {
    "compact": Compact,
    "deepcnet": DeepCNet,
    "cnn": SimpleCNN,
    "vgg16": VGG16,
    "resnet50": ResNet50,
    "densenet121": DenseNet121,
    "crnn": CRNN,
}


def build_network(arch: str, options: Mapping[str, Any], channels: int, classes: int) -> Network:
    if arch not in NETWORKS:
        raise ValueError(f"there is no network called {arch!r}; choose from {', '.join(NETWORKS)}")
    return NETWORKS[arch](channels, classes, **options)
