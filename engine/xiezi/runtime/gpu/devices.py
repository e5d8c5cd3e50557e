"""The devices as torch sees them, for training and for recognition on a GPU."""

import torch

from xiezi.devices import choose_device, why_unusable

CPU = torch.device("cpu")


def available_devices() -> list[torch.device]:
    """Return the devices that are present, best first."""
    cards = range(torch.cuda.device_count() if torch.cuda.is_available() else 0)
    apple = [torch.device("mps")] if torch.backends.mps.is_available() else []
    return [*(torch.device("cuda", card) for card in cards), *apple, CPU]


def parse_device(name: str | torch.device | None) -> torch.device:
    """Return the device of that name, whether or not it is present. `None` and `auto` mean the best one."""
    if name is None or str(name).strip().lower() == "auto":
        return available_devices()[0]
    return torch.device(choose_device(name))


def why_absent(device: torch.device) -> str | None:
    """Say why this device cannot be used and what to do about it, or return None if it can."""
    if device in available_devices():
        return _why_no_kernels(device) if device.type == "cuda" else None
    if device.type == "mps":
        return why_unusable("mps") or "torch cannot use this Mac's GPU; update macOS"
    if torch.cuda.is_available():
        return f"there is no card {device.index}; the cards count from 0 to {torch.cuda.device_count() - 1}"
    return why_unusable(str(device)) or "torch cannot use the NVIDIA driver; update the driver"


def describe(device: torch.device) -> str:
    if device.type == "cuda":
        return torch.cuda.get_device_name(device)
    return "Apple GPU" if device.type == "mps" else "CPU"


def _why_no_kernels(device: torch.device) -> str | None:
    """Catch CUDA's "no kernel image" before it happens, with the smallest of computations."""
    try:
        torch.ones(1, device=device).add_(1).item()
    except RuntimeError as error:
        if "no kernel image" in str(error):
            return "this build of torch has no code for this card; “python run.py setup” gets one that has"
    return None
