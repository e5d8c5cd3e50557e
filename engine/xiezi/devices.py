"""Choosing between CUDA, MPS and the CPU, without importing torch."""

import math
import os
import platform
import shutil
import sys
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from xiezi.errors import XieziError

_MOST_THREADS = 8
_CGROUP = Path("/sys/fs/cgroup")
_thread_limit: int | None = None


def choose_device(name: object = None) -> str:
    """Return `cpu`, `mps` or `cuda:N`, present or not. `None` and `auto` mean the best that seems present."""
    text = "auto" if name is None else str(name).strip().lower()
    if text == "auto":
        return _best_device()
    kind, colon, number = text.partition(":")
    if kind not in ("cpu", "cuda", "mps") or (colon and not (number.isdecimal() and int(number) < 128)):
        raise XieziError(f"Unknown device {text!r}: choose auto, cpu, cuda, cuda:N or mps.")
    return f"cuda:{int(number or 0)}" if kind == "cuda" else kind


def why_unusable(device: str) -> str | None:
    """Say why a device cannot be used and what to do about it, as far as that shows without torch."""
    frozen = getattr(sys, "frozen", False)
    if device == "cpu":
        return None
    if not find_spec("torch"):
        return "this is the light app, which runs on the CPU alone" if frozen else "torch is not installed"
    if device == "mps":
        apple = (sys.platform, platform.machine()) == ("darwin", "arm64")
        return None if apple else "MPS needs a Mac with Apple silicon"
    if _torch_has("c10_hip") and Path("/dev/kfd").exists():  # ROCm, which torch calls CUDA
        return None
    if not _has_nvidia_driver():
        if frozen:
            return "no NVIDIA driver was found; an NVIDIA card needs its driver and the CUDA build of Xiezi"
        return "no NVIDIA driver was found; with an NVIDIA card, install its driver and run run.py again"
    if _torch_has("c10_cuda"):
        return None
    if frozen:
        return (
            "this is the CPU build of Xiezi; to make the CUDA build, download Xiezi's source code "
            "to this computer and run “python run.py app” in it"
        )
    return "this torch is a CPU build; run run.py again to get a CUDA build"


def why_card_is_idle() -> str | None:
    """Say what to do if the machine has an NVIDIA card that this installation cannot use."""
    return why_unusable("cuda:0") if _has_nvidia_driver() else None


def limit_threads(count: int) -> None:
    """Share each batch on the CPU among at most this many threads."""
    global _thread_limit
    _thread_limit = count


def thread_count() -> int:
    """Return how many threads share a batch: the limit, or `OMP_NUM_THREADS`, or the cores."""
    asked = os.environ.get("OMP_NUM_THREADS", "")
    return _thread_limit or (int(asked) if asked.isdecimal() else 0) or min(core_count(), _MOST_THREADS)


@cache
def core_count() -> int:
    """Return how many cores this process may really use, by its affinity and its container's quota."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    for names in (["cpu.max"], ["cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us"]):  # cgroup v2, then v1
        with suppress(OSError, ValueError):
            quota, period = map(int, " ".join((_CGROUP / name).read_text() for name in names).split())
            return min(cores, math.ceil(quota / period)) if quota > 0 else cores
    return cores


def _best_device() -> str:
    hidden = os.environ.get("CUDA_VISIBLE_DEVICES") in ("", "-1")
    devices = ("mps", "cpu") if hidden else ("cuda:0", "mps", "cpu")
    return next(device for device in devices if not why_unusable(device))


def _has_nvidia_driver() -> bool:
    return bool(shutil.which("nvidia-smi")) or Path("/dev/nvidiactl").exists()


def _torch_has(library: str) -> bool:
    spec = find_spec("torch")
    folders = (spec and spec.submodule_search_locations) or []
    return any(any(Path(folder, "lib").glob(f"*{library}*")) for folder in folders)
