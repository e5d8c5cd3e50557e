"""One step of training: augment, render, learn. It never waits for the device."""

import ctypes
import platform
from typing import Any

import torch
from torch import Tensor, nn

from xiezi.features.maps import maps_of
from xiezi.features.settings import FeatureSettings, PictureSettings
from xiezi.training.data.batches import Batch
from xiezi.training.learning.loss import CharacterLoss, SharedRows
from xiezi.training.learning.optimisers import optimisers
from xiezi.training.recipe import Recipe
from xiezi.training.synthesis.augment import augment
from xiezi.training.synthesis.draw import draw, vary

_TETHER = 0.03  # the share of the way back to its start that a fine-tuned row goes at each step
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
        objective: SharedRows,
        recipe: Recipe,
        features: FeatureSettings | PictureSettings,
        device: torch.device,
        only: Tensor | None = None,
        known: int = 0,
    ) -> None:
        self.objective = objective.to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        self._recipe, self._features, self._device = recipe, features, device
        self._only = None if only is None else only.to(device)[:, None]
        self._half = has_bfloat16(device)
        if isinstance(objective, CharacterLoss):
            objective.winograd = device.type == "cpu" and not self._half
        self._has_look_alikes = False
        network = objective.network
        self._start = network.classes.detach()[:known].clone()
        objective.train(only is None).requires_grad_(only is None)
        objective.shared.requires_grad_(only is None and len(objective.shared) > 0)
        network.classes.requires_grad_(True)

        layers = nn.ModuleList(
            part for name, part in network.named_children() if name in ("body", "unfinished")
        )
        self._optimisers = optimisers(objective, layers, recipe, device, decay=only is None)
        self._loss: nn.Module = objective

    def distribute(self) -> None:
        """Average gradients over the process group from now on."""
        self._loss = nn.parallel.DistributedDataParallel(self.objective, broadcast_buffers=False)

    @torch.no_grad()
    def maps(self, batch: Batch) -> Tensor:
        recipe, pool = self._recipe, self.objective.network.pool
        pen = isinstance(self._features, FeatureSettings)
        ink = batch.ink and augment(
            batch.ink.to(self._device), recipe.augment, recipe.rotation, pen, recipe.wild
        )
        if ink and pen:
            return maps_of(ink, self._features, pool)
        tiles = (
            [vary(batch.tiles.to(self._device), recipe.augment, recipe.rotation)] if len(batch.tiles) else []
        )
        return maps_of(torch.cat([*tiles, *([draw(ink)] if ink else [])]), self._features, pool)

    def inputs(self, batch: Batch) -> tuple[Tensor | int, ...]:
        """The objective's arguments."""
        return self.maps(batch), *(
            part.to(self._device, non_blocking=self._device.type == "cuda") for part in batch[2:]
        )

    def step(self, batch: Any, step: int) -> Tensor:
        """Learn from one batch, and return its loss, still on the device."""
        if isinstance(self.objective, CharacterLoss) and not (
            step % _LOOK_ALIKE_STEPS and self._has_look_alikes
        ):
            self.objective.find_look_alikes()
            self._has_look_alikes = True
        inputs = self.inputs(batch)
        with torch.autocast(
            "cuda" if self._device.type == "cuda" else "cpu", torch.bfloat16, enabled=self._half
        ):
            loss = self._loss(*inputs)
        loss.backward()
        if self._only is not None:
            self.objective.network.classes.grad.mul_(self._only)
        rate = schedule(step, self._recipe.steps)
        for optimiser, share in self._optimisers:
            for group in optimiser.param_groups:
                group["lr"] = share * self._recipe.learning_rate * rate
            optimiser.step()
            optimiser.zero_grad()
        self.objective.network.classes.data[: len(self._start)].lerp_(self._start, _TETHER * rate)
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
