"""A network's layers as ONNX operators: in float to measure the activations, then in int8.

Without VNNI, an x86 CPU adds each two products of a byte and a weight in 16 bits, which saturate past
32,767. So what feeds a convolution is scaled to reach only 127 on the probes, and keeps the rest of
its byte for outliers. Signed maps need the whole byte, and their weights are cut to 7 bits instead.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from xiezi.model.stored import StoredModel
from xiezi.runtime.cpu.graph import Graph

_EPSILON = 1e-5  # batch norm's


class Value(NamedTuple):
    """Floats in the graph, or bytes that stand for `(byte - zero) * scale`."""

    name: str
    signed: bool
    scale: float | None = None
    """None for floats, and 0 for floats that the int8 graph will hold as bytes."""

    @property
    def grid(self) -> tuple[np.float32, np.uint8]:
        """The scale and the zero."""
        return np.float32(self.scale), np.uint8(128 * self.signed)


class Layers:
    """Adds layers to a graph. Each takes the next weights of the model, in the order of their names.

    `measured` lists the values that int8 holds as bytes. Without their `peaks`, the graph is float.
    """

    def __init__(self, model: StoredModel, peaks: Sequence[float] | None = None) -> None:
        self.model, self.graph = model, Graph()
        self.measured: list[str] = []
        self._peaks = None if peaks is None else iter(peaks)
        self.turn_to("body")

    def turn_to(self, module: str) -> None:
        """Go on with the first layer of this module."""
        names = [name for name in self.model.tensors if name.startswith(f"{module}.")]
        layers = [name.removesuffix(".weight") for name in names if name.endswith(".weight")]
        self.unused = sorted(layers, key=lambda name: [part.zfill(4) for part in name.split(".")])

    def conv(
        self,
        x: Value,
        stride: int | tuple[int, int] = 1,
        pad: tuple[int, int] | None = None,
        dilation: tuple[int, int] = (1, 1),
        norm: bool = True,
        relu: bool = True,
    ) -> Value:
        """Add a convolution, with the batch norm and ReLU that follow it."""
        weights, steps, bias = self._weights(norm)
        pad = pad or ((weights.shape[2] - 1) // 2,) * 2
        shape = {"strides": np.broadcast_to(stride, 2).tolist(), "pads": pad * 2, "dilations": dilation}
        x = self._bytes(x)
        if not x.scale:
            name = self.graph.node("Conv", x.name, weights * steps[:, None, None, None], bias, **shape)
            return self._measure(Value(self.graph.node("Relu", name) if relu else name, not relu, 0.0))
        if x.signed:
            weights, steps = np.rint(weights * (63 / 127)).astype(np.int8), steps * np.float32(127 / 63)
        y = self._next_grid(not relu)
        # A filter of next to nothing is given a step at which its bias still fits in 32 bits.
        usable = np.maximum(steps, np.abs(bias) / (x.scale * 2**30) + 1e-30)
        if (usable != steps).any():
            weights = np.rint(weights * (steps / usable)[:, None, None, None]).astype(np.int8)
        sums = np.rint(bias / x.scale / usable).astype(np.int32)
        inputs = x.name, *x.grid, weights, usable, np.int8(0), *y.grid, sums
        return self._measure(y._replace(name=self.graph.node("QLinearConv", *inputs, **shape)))

    def dense(self, x: Value, norm: bool = True, relu: bool = False) -> Value:
        """Flatten, and add a dense layer with the batch norm and ReLU that follow it. It gives floats."""
        weights, steps, bias = self._weights(norm)
        x, node = self._bytes(x), self.graph.node
        flat = node("Flatten", x.name)
        if not x.scale:
            name = node("Gemm", flat, weights * steps[:, None], bias, transB=1)
        else:
            scale, zero = x.grid
            inputs = flat, weights.T, scale, steps, zero, np.int8(0), bias
            name = node("com.microsoft.MatMulIntegerToFloat", *inputs)
        return Value(node("Relu", name) if relu else name, not relu)

    def add(self, one: Value, other: Value, relu: bool = False) -> Value:
        one, other, node = self._bytes(one), self._bytes(other), self.graph.node
        signed = not relu and (one.signed or other.signed)
        if not one.scale:
            name = node("Add", one.name, other.name)
            return self._measure(Value(node("Relu", name) if relu else name, signed, 0.0))
        y = self._next_grid(signed)
        inputs = one.name, *one.grid, other.name, *other.grid, *y.grid
        return self._measure(y._replace(name=node("com.microsoft.QLinearAdd", *inputs)))

    def norm(self, x: Value) -> Value:
        """Add a batch norm that follows no convolution, and its ReLU."""
        gain, shift = (values[:, None, None] for values in self._norm())
        node = self.graph.node
        return Value(node("Relu", node("Add", node("Mul", self.floats(x), gain), shift)), False)

    def max_pool(self, x: Value, side: int = 2, pad: int = 0) -> Value:
        shape = {"kernel_shape": (side, side), "strides": (2, 2), "pads": (pad,) * 4}
        return x._replace(name=self.graph.node("MaxPool", x.name, **shape))

    def in_floats(self, operator: str, *inputs: Value, **attributes: object) -> Value:
        """Add an operator that keeps its inputs' sign, such as a mean."""
        name = self.graph.node(operator, *map(self.floats, inputs), **attributes)
        return Value(name, any(x.signed for x in inputs))

    def floats(self, x: Value) -> str:
        return self.graph.node("DequantizeLinear", x.name, *x.grid) if x.scale else x.name

    def _bytes(self, x: Value) -> Value:
        if x.scale is not None:
            return x
        if self._peaks is None:
            return self._measure(x._replace(scale=0.0))
        y = self._next_grid(x.signed)
        return self._measure(y._replace(name=self.graph.node("QuantizeLinear", x.name, *y.grid)))

    def _measure(self, x: Value) -> Value:
        self.measured.append(x.name)
        return x

    def _next_grid(self, signed: bool) -> Value:
        assert self._peaks is not None
        return Value("", signed, max(next(self._peaks), 1e-6) / 127)

    def _weights(self, norm: bool) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """The next layer's whole numbers, steps and bias. Its batch norm changes only their rows' steps."""
        layer = self.unused.pop(0)
        weights, steps = self.model.matrix(f"{layer}.weight")
        bias = self.model.tensors.get(f"{layer}.bias", np.zeros_like(steps))
        if not norm:
            return weights, steps, bias
        gain, shift = self._norm()
        signs = np.sign(gain).astype(np.int8).reshape(-1, *[1] * (weights.ndim - 1))
        return weights * signs, steps * np.abs(gain), bias * gain + shift

    def _norm(self) -> tuple[np.ndarray, np.ndarray]:
        layer, tensors = self.unused.pop(0), self.model.tensors
        gain = tensors[f"{layer}.weight"] / np.sqrt(tensors[f"{layer}.running_var"] + _EPSILON)
        return gain, tensors[f"{layer}.bias"] - tensors[f"{layer}.running_mean"] * gain
