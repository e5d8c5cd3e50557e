"""The processes that share a run under `torchrun`. Without it, there is just one."""

import gc
import importlib
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, TypeVar

import torch
from torch import distributed

from xiezi.errors import XieziError

_Value = TypeVar("_Value")


@dataclass(frozen=True)
class Processes:
    device: torch.device
    rank: int = 0
    size: int = 1

    @property
    def leads(self) -> bool:
        """Whether this is the process that writes files and reports."""
        return self.rank == 0

    def from_leader(self, work: Callable[[], _Value]) -> _Value:
        """Have the leading process do the work, and give every process its result or its error."""
        if self.size == 1:
            return work()
        outcome: list[Any] = [None]
        if self.leads:
            try:
                outcome = [work()]
            except XieziError as error:
                outcome = [error]
        distributed.broadcast_object_list(outcome)
        if isinstance(outcome[0], XieziError):
            raise outcome[0]
        return outcome[0]


def backend_for(device: torch.device) -> str:
    """Return how processes exchange gradients. Torch for Windows has no NCCL."""
    return "nccl" if device.type == "cuda" and distributed.is_nccl_available() else "gloo"


@contextmanager
def joined(device: torch.device) -> Iterator[Processes]:
    if int(os.environ.get("WORLD_SIZE", 1)) == 1:
        if device.type == "cuda":
            torch.cuda.set_device(device)
        yield Processes(device)
        return
    if device.type == "cuda":
        device = torch.device("cuda", int(os.environ["LOCAL_RANK"]))
        torch.cuda.set_device(device)
    # Optimisers import this module, whose default arguments would hold a group that exists by then for good.
    importlib.import_module("torch.distributed.nn")
    # The others wait while the leader packs the data, which can take long.
    distributed.init_process_group(backend_for(device), timeout=timedelta(hours=2))
    try:
        yield Processes(device, distributed.get_rank(), distributed.get_world_size())
    finally:
        gc.collect()  # The group's threads end with its last user, and abort if they outlive Python.
        distributed.destroy_process_group()
