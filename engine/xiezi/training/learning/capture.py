"""Replay a training step as a CUDA graph: one launch in place of a thousand."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import torch
from torch import Tensor

_WARM_UP = 3  # plain steps of each shape, in which cuDNN chooses kernels and the optimisers make their state
_MOST_GRAPHS = 6


class _Graph(NamedTuple):
    graph: torch.cuda.CUDAGraph
    inputs: list[Tensor]
    loss: Tensor


class CapturedStep:
    """Runs `step` with a graph for each set of shapes that keeps coming.

    If a capture fails, `on_failure` is told why, and every later step is a plain one.
    """

    def __init__(self, step: Callable[..., Tensor], on_failure: Callable[[str], None]) -> None:
        self._step, self._on_failure = step, on_failure
        self._seen: dict[tuple[torch.Size, ...], int] = {}
        self._graphs: dict[tuple[torch.Size, ...], _Graph] = {}
        self._failed = False

    def __call__(self, *tensors: Tensor) -> Tensor:
        shapes = tuple(tensor.shape for tensor in tensors)
        self._seen[shapes] = self._seen.get(shapes, 0) + 1
        if self._seen[shapes] == _WARM_UP + 1 and len(self._graphs) < _MOST_GRAPHS and not self._failed:
            try:
                self._graphs[shapes] = self._capture(tensors)
            except RuntimeError as error:
                self._failed, self._graphs = True, {}
                self._on_failure(str(error).strip().partition("\n")[0])
        if (found := self._graphs.get(shapes)) is None:
            return self._step(*tensors)
        for fixed, tensor in zip(found.inputs, tensors, strict=True):
            fixed.copy_(tensor)
        found.graph.replay()
        return found.loss.clone()

    def _capture(self, tensors: Sequence[Tensor]) -> _Graph:
        """Record the step without running it. The graphs never run at once, so they share their memory."""
        inputs, graph = [tensor.clone() for tensor in tensors], torch.cuda.CUDAGraph()
        pool = next((found.graph.pool() for found in self._graphs.values()), None)
        # A failed capture leaves its own stream current, and the random generator in capture mode.
        generator = torch.cuda.default_generators[torch.cuda.current_device()]
        stream, state = torch.cuda.current_stream(), generator.clone_state()
        try:
            # The loader pins memory on another thread meanwhile.
            with torch.cuda.graph(graph, pool, capture_error_mode="thread_local"):
                return _Graph(graph, inputs, self._step(*inputs))
        except RuntimeError:
            torch.cuda.set_stream(stream)
            generator.graphsafe_set_state(state)
            raise
