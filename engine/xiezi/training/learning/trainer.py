"""One step of training: augment, render, learn. It never waits for the device."""

import ctypes
import platform
import warnings
from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.functional import pad

from xiezi.features.batch import InkBatch
from xiezi.features.maps import maps_of
from xiezi.features.settings import FeatureSettings, PictureSettings
from xiezi.training.learning.camera import Camera
from xiezi.training.learning.capture import CapturedStep
from xiezi.training.learning.loss import CharacterLoss, Objective, SharedRows
from xiezi.training.learning.optimisers import optimisers
from xiezi.training.recipe import Recipe
from xiezi.training.synthesis.augment import augment, hurried
from xiezi.training.synthesis.draw import draw, vary
from xiezi.training.tensors import cached_parts

_TETHER = 0.03  # the share of the way back to its start that a fine-tuned row goes at each step
_POINTS_STEP = 128  # A captured step takes ink padded to a multiple of this many points.
_LOOK_ALIKE_STEPS = 400  # between searches for each class's look-alikes


def has_bfloat16(device: torch.device) -> bool:
    """Whether the device computes in bfloat16 itself. Emulated, it is slower than float32."""
    if device.type == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    return device.type == "cpu" and torch.cpu._is_avx512_bf16_supported()


def keep_freed_memory() -> None:
    """Have glibc reuse large blocks. Otherwise every step maps its tensors anew, a page fault at a time."""
    if platform.libc_ver()[0] == "glibc":
        trim_threshold, most_mappings = -1, -4
        ctypes.CDLL(None).mallopt(trim_threshold, 2**30)
        ctypes.CDLL(None).mallopt(most_mappings, 0)


def schedule(step: int, steps: int) -> float:
    """A short warm-up, a plateau, and a straight fall to nothing over the last 70%."""
    return min((step + 1) / min(50, 1 + steps // 10), 1.0, (1 - step / steps) / 0.7)


class Trainer:
    """With `only`, just those classes' rows are trained, and the first `known` stay near their start."""

    def __init__(
        self,
        objective: Objective,
        recipe: Recipe,
        features: FeatureSettings | PictureSettings,
        device: torch.device,
        only: Tensor | None = None,
        known: int = 0,
        prior: Tensor | None = None,
        camera: Camera | None = None,
    ) -> None:
        self.objective = objective.to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        self._recipe, self._features, self._device = recipe, features, device
        self._only = None if only is None else only.to(device)[:, None]
        self._prior = None if prior is None else prior.to(device)
        self._camera = camera
        self._half = has_bfloat16(device)
        if isinstance(objective, CharacterLoss):
            objective.winograd = device.type == "cpu" and not self._half
        self._has_look_alikes = False
        network = objective.network
        self._start = network.classes.detach()[:known].clone()
        objective.train(only is None).requires_grad_(only is None)
        if isinstance(objective, SharedRows):
            objective.shared.requires_grad_(only is None and len(objective.shared) > 0)
        network.classes.requires_grad_(len(network.classes) > 0)

        layers = nn.ModuleList(
            part for name, part in network.named_children() if name in ("body", "unfinished")
        )
        self._optimisers = optimisers(objective, layers, recipe, device, decay=only is None)
        self._loss: nn.Module = objective
        self._tether = torch.zeros((), device=device)
        self._captured: CapturedStep | None = None

    def capture(self, say: Callable[[str], None]) -> None:
        """Replay steps as CUDA graphs from now on, or `say` why that cannot be."""

        def fall_back(reason: str) -> None:
            self.objective.zero_grad()
            say(f"Training goes on with plain steps, which are slower: a CUDA graph failed ({reason}).")

        self._captured = CapturedStep(self._learn, fall_back)

    def distribute(self) -> None:
        """Average gradients over the process group from now on."""
        with warnings.catch_warnings(
            action="ignore", category=FutureWarning
        ):  # Torch 2.11 has no newer option.
            self._loss = nn.parallel.DistributedDataParallel(self.objective, broadcast_buffers=False)

    def step(self, batch: Any, step: int) -> Tensor:
        """Learn from one batch, and return its loss, still on the device."""
        due = step % _LOOK_ALIKE_STEPS == 0 or not self._has_look_alikes
        if due and isinstance(self.objective, CharacterLoss):
            self.objective.find_look_alikes()
            self._has_look_alikes = True
        late = step >= (1 - self._recipe.all_rivals) * self._recipe.steps
        if late and self._prior is not None and isinstance(self.objective, CharacterLoss):
            self.objective.admit_all_rivals(self._prior)
        rate = schedule(step, self._recipe.steps)
        self._tether.fill_(_TETHER * rate)
        for optimiser, share in self._optimisers:
            for group in optimiser.param_groups:
                if isinstance(group["lr"], Tensor):
                    group["lr"].fill_(share * self._recipe.learning_rate * rate)
                else:
                    group["lr"] = share * self._recipe.learning_rate * rate
        return (self._captured or self._learn)(*self._sent(batch))

    def _sent(self, batch: Any) -> list[Tensor]:
        """The batch's tensors on the device, in the order that `_inputs` takes them."""
        tiles, ink, classes, real = batch
        tiles, classes, real, *ink = map(self._send, (tiles, classes, real, *(ink or ())))
        if ink and self._captured:
            points, down, lengths = ink
            more = -down.shape[1] % _POINTS_STEP
            ink = [pad(points, (0, more), mode="replicate"), pad(down, (0, more)), lengths]
        return [tiles, classes, real, *ink]

    def _send(self, tensor: Tensor) -> Tensor:
        return tensor.to(self._device, non_blocking=self._device.type == "cuda")

    @torch.no_grad()
    def _inputs(self, *tensors: Tensor) -> tuple[Tensor, ...]:
        """The objective's arguments: the maps of the augmented batch, and what is known of its samples."""
        tiles, classes, real, *strokes = tensors
        recipe, pool = self._recipe, self.objective.network.pool
        pen = isinstance(self._features, FeatureSettings)
        ink = (
            augment(InkBatch(*strokes), recipe.augment, recipe.rotation, pen, recipe.wild)
            if strokes
            else None
        )
        if ink and pen:
            maps = [
                maps_of(ink.part(some), self._features, pool)
                for some in cached_parts(len(classes), self._device)
            ]
            return torch.cat(maps), classes, real
        if ink and recipe.hurried:
            ink = hurried(ink, recipe.hurried)
        pictures = [vary(tiles, recipe.augment, recipe.rotation)] if len(tiles) else []
        tiles = torch.cat([*pictures, *([draw(ink)] if ink else [])])
        return (
            maps_of(self._camera(tiles, classes) if self._camera else tiles, self._features, pool),
            classes,
            real,
        )

    def _learn(self, *tensors: Tensor) -> Tensor:
        """All of a step that runs on the device."""
        inputs, rows = self._inputs(*tensors), self.objective.network.classes
        kind = "cuda" if self._device.type == "cuda" else "cpu"
        with torch.autocast(kind, torch.bfloat16, enabled=self._half, cache_enabled=False):
            loss = self._loss(*inputs)
        loss.backward()
        if self._only is not None:
            rows.grad.mul_(self._only)
        for optimiser, _ in self._optimisers:
            optimiser.step()
            optimiser.zero_grad()
        rows.data[: len(self._start)].lerp_(self._start, self._tether)
        return loss.detach()

    def state(self) -> dict[str, Tensor]:
        tensors = dict(self.objective.state_dict())
        for number, (optimiser, _) in enumerate(self._optimisers):
            for weight, state in optimiser.state_dict()["state"].items():
                tensors |= {f"optimiser.{number}.{weight}.{key}": value for key, value in state.items()}
        return tensors

    def restore(self, tensors: dict[str, Tensor]) -> None:
        self.objective.restore({k: v for k, v in tensors.items() if not k.startswith("optimiser.")})
        self._has_look_alikes = "look_alikes" in tensors
        for number, (optimiser, _) in enumerate(self._optimisers):
            state: dict[int, dict[str, Tensor]] = {}
            for name, value in tensors.items():
                if name.startswith(f"optimiser.{number}."):
                    _, _, weight, key = name.split(".")
                    layout = torch.channels_last if value.dim() == 4 else torch.contiguous_format
                    state.setdefault(int(weight), {})[key] = value.contiguous(memory_format=layout)
            optimiser.load_state_dict(optimiser.state_dict() | {"state": state})
