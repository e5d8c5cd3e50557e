"""Fetch a batches's load_batches ahead of the steps that need them."""

import os
import signal
from collections.abc import Iterable
from typing import Any

import torch
from torch.utils.data import DataLoader, Dataset


def load_batches(batches: Dataset[Any], numbers: range, device: torch.device) -> Iterable[Any]:
    """These load_batches in order. For a card, other processes prepare them ahead."""
    on_card = device.type == "cuda"
    workers = min(12, max((os.cpu_count() or 1) // torch.cuda.device_count() - 1, 0)) if on_card else 0
    return DataLoader(
        batches,
        batch_size=None,
        sampler=numbers,
        num_workers=workers,
        pin_memory=on_card,
        worker_init_fn=_ignore_interrupts,
    )


def _ignore_interrupts(_: int) -> None:
    """Ctrl-C reaches the loader's processes too, and they must outlive the step in hand."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
