"""A model on the CPU, in int8."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np

from xiezi.devices import thread_count
from xiezi.features.gradients import strip_maps
from xiezi.features.maps import maps_of, padded
from xiezi.features.settings import SIZE, PictureSettings
from xiezi.ink import Ink
from xiezi.model.stored import StoredModel
from xiezi.runtime.cpu.architectures import ARCHITECTURES, UNFINISHED, Architecture
from xiezi.runtime.cpu.graph import Graph, Session
from xiezi.runtime.cpu.layers import Layers, Value
from xiezi.runtime.probes import probes

_EMBEDDED_AT_ONCE, _CLASSIFIED_AT_ONCE = 8, 16


class OnnxBackend:
    name = "CPU"

    def __init__(self, model: StoredModel) -> None:
        self._model = model
        with model.refusing():
            if model.card.arch not in ARCHITECTURES:
                raise ValueError(f"there is no network called {model.card.arch!r}")
            self._architecture = ARCHITECTURES[model.card.arch]
        self._body = self._quantized(self._architecture)
        with model.refusing():
            self._classifier = _classifier(model, self._architecture.cosine)
        # The class rows are most of a model, and a second head needs only their width.
        self._model = replace(
            model, tensors={**model.tensors, "classes": model.tensors["classes"][:0].copy()}
        )

    def embed(self, writings: Sequence[Ink | np.ndarray], unfinished: bool) -> np.ndarray:
        body = self._unfinished_body if unfinished else self._body
        return _in_parts(lambda part: body(maps=self.maps(part))[0], writings, _EMBEDDED_AT_ONCE)

    def frames(self, strip: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        embeddings, presences = self._body(maps=self.maps([strip]))
        return embeddings, presences[:, 0]

    def classify(self, embeddings: np.ndarray, temperature: float) -> np.ndarray:
        divisor = np.array(temperature, np.float32)
        return _in_parts(
            lambda part: self._classifier(embeddings=part, temperature=divisor)[0],
            embeddings,
            _CLASSIFIED_AT_ONCE,
        )

    def maps(self, writings: Sequence[Ink | np.ndarray]) -> np.ndarray:
        """Return the network's input."""
        card = self._model.card
        if card.task == "line":
            assert isinstance(card.features, PictureSettings)
            return strip_maps(padded(writings), card.features)
        return maps_of(padded(writings), card.features, self._architecture.pool)

    @cached_property
    def _unfinished_body(self) -> Session:
        return self._quantized(UNFINISHED)

    def _quantized(self, architecture: Architecture) -> Session:
        """Run the network in float on the probes, and build it again in int8 for the peaks that it shows."""
        with self._model.refusing():
            net, outputs = build(self._model, architecture)
            peaks = [net.graph.node("ReduceMax", net.graph.node("Abs", x), keepdims=0) for x in net.measured]
            trial = net.graph.session([outputs[0], *peaks], optimise=False)
            del net
            found = []
            for probe in probes(self._model.card.task):
                embeddings, *seen = trial(maps=self.maps([probe]))
                found.append(seen)
            if (
                embeddings.shape[-1] != self._model.tensors["classes"].shape[1]
                or not np.isfinite(found).all()
            ):
                raise ValueError("its weights do not fit its network")
            del trial
            net, outputs = build(self._model, architecture, np.max(found, axis=0).tolist())
            return net.graph.session(outputs)


def build(
    model: StoredModel, architecture: Architecture, peaks: Sequence[float] | None = None
) -> tuple[Layers, list[str]]:
    """Return a network's graph and its outputs: in int8 if the activations' peaks are given."""
    net, card, side = Layers(model, peaks), model.card, SIZE // architecture.pool
    width = "width" if card.task == "line" else side
    maps = net.graph.input("maps", "batch", len(card.features.channels), side, width)
    outputs = architecture.forward(net, Value(maps, signed=card.task == "ink"))
    if net.unused or (len(outputs) == 2) != (card.task == "line"):
        raise ValueError("its weights do not fit its network")
    return net, outputs


def _classifier(model: StoredModel, cosine: bool) -> Session:
    """Embeddings to probabilities. Each is rounded to 7 bits by a step of its own, and cannot saturate."""
    graph, (rows, steps) = Graph(), model.matrix("classes")
    node = graph.node
    embeddings, temperature = graph.input("embeddings", "batch", rows.shape[1]), graph.input("temperature")
    offsets: Any = model.prior
    if cosine:
        steps = np.einsum("ij,ij->i", rows, rows, dtype=np.float32).clip(1) ** -0.5
    else:
        offsets = node("Add", node("Div", rows[:, -1] * steps, temperature), offsets)
        embeddings, rows = node("Slice", embeddings, [0], [-1], [1]), rows[:, :-1]
    step = node("Max", node("Div", node("ReduceMax", node("Abs", embeddings), axes=[1]), 63.0), 1e-20)
    zero = np.uint8(64)
    rounded = node("QuantizeLinear", node("Div", embeddings, step), 1.0, zero)
    sums = node("com.microsoft.MatMulIntegerToFloat", rounded, rows.T, 1.0, steps, zero)
    logits = node("Add", node("Mul", sums, node("Div", step, temperature)), offsets)
    return graph.session([node("Softmax", logits)], optimise=False)


def _in_parts(work: Callable[[Any], np.ndarray], items: Sequence[Any] | np.ndarray, size: int) -> np.ndarray:
    """Work on parts that are small enough for the CPU's cache, on as many threads as are allowed."""
    if len(items) <= size:
        return work(items)
    parts = [items[start : start + size] for start in range(0, len(items), size)]
    if (threads := thread_count()) == 1:
        return np.concatenate([*map(work, parts)])
    with ThreadPoolExecutor(threads, "xiezi-cpu") as pool:
        return np.concatenate([*pool.map(work, parts)])
