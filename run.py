"""Set up Xiezi in .venv, then run it.

    python run.py              open the pad
    python run.py test         run the tests; with --quick, all but the slow ones
    python run.py app          build the app that needs no Python, in dist/; with --light, without torch
    python run.py setup        only set up

Further arguments go to the pad, to pytest or to the build. This file needs nothing but Python.
"""

from __future__ import annotations

import ctypes
import hashlib
import os
import platform
import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
# The release that is tested, and then any that will do, for a Python or a Mac that it has no wheel for.
TORCH_RELEASES = ("torch==2.13.0", "torch>=2.11")
TORCH_INDEX = "https://download.pytorch.org/whl/"
SUBSTITUTE = "substitute"  # in the stamp, when PyPI's torch stands in for a CUDA build

# What Qt needs from a Linux system, with the package that has it for apt-get, dnf and pacman.
LIBRARIES = {
    "libEGL.so.1": ("libegl1", "libglvnd-egl", "libglvnd"),
    "libGL.so.1": ("libgl1", "libglvnd-glx", "libglvnd"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus-libs", "dbus"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig", "fontconfig"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2", "glib2"),
    "libX11-xcb.so.1": ("libx11-xcb1", "libX11-xcb", "libx11"),
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor", "xcb-util-cursor"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm", "xcb-util-wm"),
    "libxcb-image.so.0": ("libxcb-image0", "xcb-util-image", "xcb-util-image"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms", "xcb-util-keysyms"),
    "libxcb-randr.so.0": ("libxcb-randr0", "libxcb", "libxcb"),
    "libxcb-render-util.so.0": ("libxcb-render-util0", "xcb-util-renderutil", "xcb-util-renderutil"),
    "libxcb-shape.so.0": ("libxcb-shape0", "libxcb", "libxcb"),
    "libxcb-sync.so.1": ("libxcb-sync1", "libxcb", "libxcb"),
    "libxcb-xfixes.so.0": ("libxcb-xfixes0", "libxcb", "libxcb"),
    "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11", "libxkbcommon-x11"),
}
# What building the app needs besides: it brings Wayland's libraries along, and looks inside the others.
APP_NEEDS = {
    "libwayland-client.so.0": ("libwayland-client0", "libwayland-client", "wayland"),
    "libwayland-cursor.so.0": ("libwayland-cursor0", "libwayland-cursor", "wayland"),
    "objdump": ("binutils", "binutils", "binutils"),
}
INSTALLERS = ("apt-get update && apt-get install -y", "dnf install -y", "pacman -S --needed --noconfirm")


class Card(NamedTuple):
    capability: float
    driver: int


def torch_build(system: str, card: Card | None) -> str:
    """Return the build to install: a folder of PyTorch's index, or `pypi`."""
    if card is None or why_unusable(card):
        return "cpu" if system == "linux" else "pypi"
    if card.capability >= 7.5 and card.driver >= 580:  # what CUDA 13 needs
        return "cu130" if system == "win32" else "pypi"
    return "cu128" if card.capability >= 10 else "cu126"  # CUDA 12.6 has code for capabilities 5 to 9.


def why_unusable(card: Card) -> str | None:
    """Say why no build of torch can use this card, and what to do."""
    if 0 < card.capability < 5:
        return "This NVIDIA card is too old for PyTorch, so Xiezi will use the CPU."
    if card.driver < (needed := 570 if card.capability >= 10 else 525):
        return f"Xiezi will use the CPU until the NVIDIA driver is updated to version {needed} or newer."
    return None


def find_card() -> Card | None:
    """Return the newest NVIDIA card. A driver too old to give a compute capability gives 0."""
    for fields in ("driver_version,compute_cap", "driver_version") if shutil.which("nvidia-smi") else ():
        query = ["nvidia-smi", f"--query-gpu={fields}", "--format=csv,noheader"]
        answer = subprocess.run(query, capture_output=True, text=True, errors="replace").stdout
        if found := re.findall(r"^(\d+)\.[\d.]+(?:, (\d+\.\d+))?", answer, re.MULTILINE):
            return max(Card(float(capability or 0), int(driver)) for driver, capability in found)
    return None


def library_command(missing: list[str]) -> str | None:
    """The command that installs these libraries with this system's package manager."""
    for column, installer in enumerate(INSTALLERS):
        if shutil.which(installer.split()[0]):
            return " ".join([installer, *sorted({(LIBRARIES | APP_NEEDS)[name][column] for name in missing})])
    return None


def loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def install_libraries(wanted: list[str]) -> None:
    """Install what Qt lacks when run as root; otherwise stop, and give the command."""
    if sys.platform != "linux":
        return
    missing = [name for name in wanted if not loads(name) and not shutil.which(name)]
    if not missing:
        return
    command = library_command(missing)
    if command is None:
        sys.exit(f"Install these system libraries, then run this again: {', '.join(missing)}")
    if os.geteuid() != 0 or subprocess.call(command, shell=True):
        sys.exit(
            f"Xiezi needs some system libraries. Install them, then run this again:\n  sudo sh -c '{command}'"
        )


def pip(*arguments: str) -> bool:
    return (
        subprocess.call([str(PYTHON), "-m", "pip", "--disable-pip-version-check", *arguments], cwd=ROOT) == 0
    )


def install_torch(build: str) -> bool:
    """Install torch, and return whether it is the build that was asked for."""
    if (sys.platform, platform.machine()) == ("darwin", "x86_64"):
        print("PyTorch has no build for Intel Macs, so Xiezi will do everything but train.", flush=True)
        return True
    index = ("--retries=1", "--index-url", TORCH_INDEX + build)
    if build != "pypi" and any(pip("install", "--no-deps", *index, torch) for torch in TORCH_RELEASES):
        return True
    if build != "pypi":
        print(f"PyTorch's own index has no {build} build to give; taking the one on PyPI.", flush=True)
    if not any(pip("install", "--no-deps", torch) for torch in TORCH_RELEASES):
        sys.exit("No torch could be installed for this Python: pip's messages above say why.")
    return not build.startswith("cu")


def install_packages(extras: str, retry: bool) -> None:
    """Bring .venv up to date. With `retry`, a CUDA build that could not be had is asked for again."""
    card = find_card()
    build = torch_build(sys.platform, card)
    project = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamp = VENV / "xiezi-setup.txt"
    before = stamp.read_text().split() if stamp.exists() and PYTHON.exists() else []
    has_torch = before[:1] == [build] and not (retry and SUBSTITUTE in before)
    if has_torch and before[1:2] == [project] and extras in ("", *before[2:]):
        return
    print("Setting up .venv. The first time takes a few minutes.", flush=True)
    if card and (reason := why_unusable(card)):
        print(reason, flush=True)
    has_pip = PYTHON.exists() and PYTHON.with_name("pip" + PYTHON.suffix).exists()
    if not has_pip and subprocess.call([sys.executable, "-m", "venv", str(VENV)]):
        sys.exit("Python could not make .venv. On Debian or Ubuntu: sudo apt-get install python3-venv")
    kept = [word for word in before[2:] if has_torch and (before[1] == project or word == SUBSTITUTE)]
    if before and not has_torch:
        pip("uninstall", "-y", "torch")
    if not has_torch and not install_torch(build):
        print("That may not suit your card. To try again, run: python run.py setup", flush=True)
        kept.append(SUBSTITUTE)
    if not pip("install", "-e", f".[{extras}]" if extras else "."):
        sys.exit("Set-up failed: pip's messages above say why.")
    stamp.write_text(" ".join([build, project, *kept, extras]))


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"Xiezi needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    task = arguments.pop(0) if arguments[:1] in (["test"], ["app"], ["setup"]) else "pad"
    install_libraries([*LIBRARIES, *(APP_NEEDS if task == "app" else ())])
    install_packages(task if task in ("test", "app") else "", retry=task == "setup")
    if task == "setup":
        return 0
    if task == "test":
        if "--quick" in arguments:
            arguments = ["-m", "not slow", *(word for word in arguments if word != "--quick")]
        return subprocess.call([str(PYTHON), "-m", "pytest", *arguments], cwd=ROOT)
    if task == "app":
        return subprocess.call([str(PYTHON), str(ROOT / "packaging" / "build_app.py"), *arguments])
    return subprocess.call([str(PYTHON), "-m", "xiezi_desktop", *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
