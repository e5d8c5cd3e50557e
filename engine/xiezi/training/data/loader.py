"""Prepare batches ahead of the steps that need them."""

import os
import signal
from collections.abc import Iterable
from typing import Any

import torch
from torch.utils.data import DataLoader, Dataset

from xiezi.devices import core_count

_MOST_WORKERS = 32
_CORES_PER_CPU_WORKER = 8  # Making a batch is about an eighth of a step on the CPU.


def worker_count(device: torch.device) -> int:
    """Return how many loader processes this training process starts, from its share of the cores."""
    cores = core_count() // int(os.environ.get("LOCAL_WORLD_SIZE", 1))
    return max(min(cores - 1 if device.type == "cuda" else cores // _CORES_PER_CPU_WORKER, _MOST_WORKERS), 0)


def load_batches(batches: Dataset[Any], numbers: range, device: torch.device) -> Iterable[Any]:
    """Return these batches in order. For a card they are in pinned memory, so that copies need not block."""
    return DataLoader(
        batches,
        batch_size=None,
        sampler=numbers,
        num_workers=min(worker_count(device), len(numbers)),
        pin_memory=device.type == "cuda",
        worker_init_fn=_ignore_stop_signals,
    )


def _ignore_stop_signals(_: int) -> None:
    """Ctrl-C and SIGTERM can reach the loader's processes too, which must last until the checkpoint."""
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
