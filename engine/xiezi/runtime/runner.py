"""One model on the best device that works."""

import logging
import threading
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Protocol, TypeVar

import numpy as np

from xiezi.devices import choose_device, why_unusable
from xiezi.errors import XieziError
from xiezi.ink import Ink
from xiezi.model.stored import StoredModel
from xiezi.runtime.probes import probes

_Result = TypeVar("_Result")
_log = logging.getLogger("xiezi")
# A torch built without CUDA raises AssertionError, and one with a missing library OSError.
_GPU_ERRORS = (RuntimeError, AssertionError, ImportError, OSError)


class Backend(Protocol):
    """What the CPU and a GPU both do. All arrays are numpy's."""

    name: str

    def embed(self, writings: Sequence[Ink | np.ndarray], unfinished: bool) -> np.ndarray: ...

    def frames(self, strip: np.ndarray) -> tuple[np.ndarray, np.ndarray]: ...

    def classify(self, embeddings: np.ndarray, temperature: float) -> np.ndarray: ...


class Runner:
    """Runs a model. If its GPU is absent or fails, the CPU takes over.

    Without `wait`, a GPU is made ready on another thread, and the CPU answers until then.
    """

    def __init__(self, model: StoredModel, device: object = None, wait: bool = True) -> None:
        self.card = model.card
        self.width = model.tensors["classes"].shape[1]
        """The length of an embedding."""
        self._model: StoredModel | None = model
        self.target = choose_device(device)
        """The device that was asked for, or `cpu` once that has failed."""
        self.notice: str | None = None
        """Says why the CPU took over."""
        self._gpu: Backend | None = None
        if reason := why_unusable(self.target):
            self._fall_back(reason)
        if self.target != "cpu" and wait:
            self._start_gpu(model)
        if self._gpu is None:
            _ = self._cpu  # A model that cannot run is refused now.
            if self.target != "cpu":
                threading.Thread(target=self._start_gpu, args=[model], name="xiezi-gpu-start").start()

    @property
    def device(self) -> str:
        """Return where it runs now: `cuda`, `mps` or `cpu`."""
        return self.target.partition(":")[0] if self._gpu else "cpu"

    @property
    def device_name(self) -> str:
        return (self._gpu or self._cpu).name

    def embed(self, writings: Sequence[Ink | np.ndarray], unfinished: bool = False) -> np.ndarray:
        """Return an embedding for each tidy ink or tile, none of them blank."""
        return self._run(lambda backend: backend.embed(writings, unfinished))

    def frames(self, strip: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Return a line model's embedding of each frame, and the probability that a character is there."""
        return self._run(lambda backend: backend.frames(strip))

    def classify(self, embeddings: np.ndarray, unfinished: bool = False) -> np.ndarray:
        """Return each embedding's probability for every class, with the temperature and the prior."""
        calibration = self.card.calibration
        if not unfinished:
            return self._run(lambda backend: backend.classify(embeddings, calibration.temperature))
        # The power undoes the added temperature, and leaves the prior counted that many times.
        power = calibration.unfinished_prior
        rows = self._run(
            lambda backend: backend.classify(embeddings, power * calibration.unfinished_temperature)
        )
        rows **= power
        return rows / rows.sum(1, keepdims=True)

    @cached_property
    def _cpu(self) -> Backend:
        from xiezi.runtime.cpu.backend import OnnxBackend

        assert self._model is not None
        backend, self._model = OnnxBackend(self._model), None  # It has its own copy of the weights.
        return backend

    def _start_gpu(self, model: StoredModel) -> None:
        try:
            from xiezi.runtime.gpu.backend import TorchBackend

            gpu, probe = TorchBackend(model, self.target), probes(self.card.task)[0]
            # The first call is slow, and shows whether the card works.
            if self.card.task == "line":
                gpu.classify(gpu.frames(np.asarray(probe))[0], 1.0)
            else:
                gpu.classify(gpu.embed([probe], False), 1.0)
            self._gpu = gpu
        except (*_GPU_ERRORS, XieziError) as error:
            self._fall_back(str(error))

    def _run(self, work: Callable[[Backend], _Result]) -> _Result:
        if gpu := self._gpu:
            try:
                return work(gpu)
            except _GPU_ERRORS as error:
                self._fall_back(str(error))
        return work(self._cpu)

    def _fall_back(self, reason: str) -> None:
        kind, reason = self.target.partition(":")[0].upper(), reason.strip().partition("\n")[0]
        self.notice = f"Running on the CPU, because {kind} failed: {reason.rstrip('.')}."
        self.target, self._gpu = "cpu", None
        _log.warning(self.notice)
