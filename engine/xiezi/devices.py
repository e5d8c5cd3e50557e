"""Choosing between CUDA, MPS and the CPU."""

import shutil
import sys

import torch

from xiezi.errors import XieziError

CPU = torch.device("cpu")


def available_devices() -> list[torch.device]:
    """Best first."""
    cards = range(torch.cuda.device_count() if torch.cuda.is_available() else 0)
    apple = [torch.device("mps")] if torch.backends.mps.is_available() else []
    return [*(torch.device("cuda", card) for card in cards), *apple, CPU]


def parse_device(name: str | torch.device | None) -> torch.device:
    """The device of that name, whether or not it is present. `None` and `auto` mean the best one."""
    text = "auto" if name is None else str(name).strip().lower()
    if text == "auto":
        return available_devices()[0]
    kind, colon, number = text.partition(":")
    if kind not in ("cpu", "cuda", "mps") or (colon and not (number.isdecimal() and int(number) < 128)):
        raise XieziError(f"Unknown device {text!r}: choose auto, cpu, cuda, cuda:N or mps.")
    return torch.device(kind, int(number or 0)) if kind == "cuda" else torch.device(kind)


def why_absent(device: torch.device) -> str | None:
    """Why this device cannot be used and what to do about it, or None if it can."""
    if device in available_devices():
        return None
    if device.type == "mps":
        return "MPS needs a Mac with Apple silicon"
    if torch.cuda.is_available():
        return f"there is no card {device.index}; the cards count from 0 to {torch.cuda.device_count() - 1}"
    frozen = getattr(sys, "frozen", False)
    if not shutil.which("nvidia-smi"):
        if frozen:
            return "no NVIDIA driver was found; an NVIDIA card needs its driver and the CUDA build of Xiezi"
        return "no NVIDIA driver was found; with an NVIDIA card, install its driver and run run.py again"
    if not torch.backends.cuda.is_built():
        if frozen:
            return (
                "this is the CPU build of Xiezi; to make the CUDA build, download Xiezi's source code "
                "to this computer and run “python run.py app” in it"
            )
        return "this torch is a CPU build; run run.py again to get a CUDA build"
    return "torch cannot use the NVIDIA driver; update the driver"


def why_card_is_idle() -> str | None:
    """What to do if the machine has an NVIDIA card that this torch cannot use."""
    return why_absent(torch.device("cuda", 0)) if shutil.which("nvidia-smi") else None


def describe(device: torch.device) -> str:
    if device.type == "cuda":
        return torch.cuda.get_device_name(device)
    return "Apple GPU" if device.type == "mps" else "CPU"


def limit_threads(count: int) -> None:
    """One character is too little work to share out, and idle threads spin."""
    torch.set_num_threads(count)
