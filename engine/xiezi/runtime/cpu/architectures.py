"""Each network's forward pass as ONNX operators. A test holds every one equal to its torch network."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from xiezi.runtime.cpu.layers import Layers, Value

_DEPTHS = (0, 1, 2, 1)


class Architecture(NamedTuple):
    forward: Callable[[Layers, Value], list[str]]
    """Gives the embeddings and, for lines, each frame's probability of a character."""
    pool: int = 2
    cosine: bool = False
    """Whether the class rows count by their direction alone. Otherwise their last column is a bias."""


def _stage(net: Layers, x: Value, depth: int) -> Value:
    x = net.conv(x, stride=2)
    for _ in range(depth):
        x = net.add(x, net.conv(x))
    return x


def _first_stages(net: Layers, x: Value) -> tuple[Value, int]:
    """All stages of the compact network but the last, and the depth of that one."""
    *depths, last = net.model.card.network.get("depths", _DEPTHS)
    for depth in depths:
        x = _stage(net, x, depth)
    return x, last


def _scaled(net: Layers, features: str) -> str:
    unit = net.graph.node("LpNormalization", features, axis=-1)
    return net.graph.node("Mul", unit, np.exp(net.model.floats("log_scale")))


def _compact(net: Layers, x: Value) -> list[str]:
    x, depth = _first_stages(net, x)
    return [_scaled(net, net.dense(_stage(net, x, depth)).name)]


def _compact_unfinished(net: Layers, x: Value) -> list[str]:
    x, depth = _first_stages(net, x)
    net.turn_to("unfinished")
    return [_scaled(net, net.dense(_stage(net, x, depth)).name)]


def _crnn(net: Layers, x: Value) -> list[str]:
    x, depth = _first_stages(net, x)
    x = net.conv(x, stride=(2, 1))
    for _ in range(depth):
        x = net.add(x, net.conv(x, pad=(1, 2), dilation=(1, 2)))
    x = net.conv(x, pad=(0, 2), dilation=(1, 2), relu=False)
    node, weights = net.graph.node, net.model.floats

    def gates(name: str) -> np.ndarray:
        """Both directions' weights, with torch's order of the gates changed to ONNX's."""
        both = np.stack([weights(f"lstm.{name}_l0"), weights(f"lstm.{name}_l0_reverse")])
        return np.concatenate([np.split(both, 4, axis=1)[gate] for gate in (0, 3, 1, 2)], axis=1)

    def linear(x: str, layer: str) -> str:
        return node("Gemm", x, weights(f"{layer}.weight"), weights(f"{layer}.bias"), transB=1)

    steps = node("Transpose", node("Squeeze", net.floats(x), [2]), perm=(2, 0, 1))
    lstm = gates("weight_ih"), gates("weight_hh"), np.hstack([gates("bias_ih"), gates("bias_hh")])
    states = node("LSTM", steps, *lstm, direction="bidirectional", hidden_size=lstm[1].shape[2])
    seen, remembered = node("Flatten", steps), node("Flatten", states)
    hidden = node("Relu", linear(node("Concat", seen, remembered, axis=1), "presence.0"))
    odds = node("Sub", node("Mul", linear(hidden, "presence.2"), 3.0), 1.5)
    return [_scaled(net, node("Gemm", remembered, weights("recall"), seen)), node("Sigmoid", odds)]


def _with_one(net: Layers, x: Value) -> list[str]:
    """The embedding, with a last column of ones for the bias."""
    return [net.graph.node("Pad", x.name, [0, 0, 0, 1], 1.0)]


def _deepcnet(net: Layers, x: Value) -> list[str]:
    for _ in range(5):
        x = net.max_pool(net.conv(x, pad=(0, 0), norm=False))
    return _with_one(net, net.dense(net.conv(x, pad=(0, 0), norm=False), norm=False, relu=True))


def _pooled_blocks(*depths: int) -> Callable[[Layers, Value], list[str]]:
    def forward(net: Layers, x: Value) -> list[str]:
        for depth in depths:
            for _ in range(depth):
                x = net.conv(x)
            x = net.max_pool(x)
        return _with_one(net, net.dense(x, relu=True))

    return forward


def _resnet50(net: Layers, x: Value) -> list[str]:
    x = net.max_pool(net.conv(x, stride=2), side=3, pad=1)
    for stage, depth in enumerate((3, 4, 6, 3)):
        for block in range(depth):
            stride = 2 if stage and not block else 1
            path = net.conv(net.conv(net.conv(x), stride), relu=False)
            x = net.add(path, x if block else net.conv(x, stride, relu=False), relu=True)
    return _with_one(net, net.dense(net.in_floats("GlobalAveragePool", x), relu=True))


def _densenet121(net: Layers, x: Value) -> list[str]:
    x = net.max_pool(net.conv(x, stride=2), side=3, pad=1)
    for block, depth in enumerate((6, 12, 24, 16)):
        if block:
            narrow = net.conv(net.norm(x), norm=False, relu=False)
            x = net.in_floats("AveragePool", narrow, kernel_shape=(2, 2), strides=(2, 2), ceil_mode=1)
        for _ in range(depth):
            x = net.in_floats("Concat", x, net.conv(net.conv(net.norm(x)), norm=False, relu=False), axis=1)
    return _with_one(net, net.dense(net.in_floats("GlobalAveragePool", net.norm(x)), relu=True))


ARCHITECTURES = {
    "compact": Architecture(_compact, cosine=True),
    "deepcnet": Architecture(_deepcnet, pool=1),
    "cnn": Architecture(_pooled_blocks(2, 2)),
    "vgg16": Architecture(_pooled_blocks(2, 2, 3, 3, 3)),
    "resnet50": Architecture(_resnet50),
    "densenet121": Architecture(_densenet121),
    "crnn": Architecture(_crnn, cosine=True),
}
UNFINISHED = Architecture(_compact_unfinished, cosine=True)
"""The compact network by way of its second head."""
