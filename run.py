"""Set up Xiezi in .venv, then run it.

    python run.py              open the pad
    python run.py test         run the tests
    python run.py app          build the app that needs no Python, in dist/
    python run.py setup        only set up

Further arguments go to the pad, to pytest or to the build. This file needs nothing but Python.
"""

from __future__ import annotations

import ctypes
import hashlib
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
TORCH = "torch==2.13.0"
TORCH_INDEX = "https://download.pytorch.org/whl/"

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


def torch_build(platform: str, nvidia_smi: str | None) -> str:
    """The build to install: a folder of PyTorch's index, or `pypi`."""
    if nvidia_smi is None:
        return "cpu" if platform == "linux" else "pypi"
    if re.search(r"CUDA Version: 1[12]\.", nvidia_smi):
        return "cu126"  # The driver is too old for CUDA 13.
    return "cu130" if platform == "win32" else "pypi"


def ask_nvidia_smi() -> str | None:
    if not shutil.which("nvidia-smi"):
        return None
    answer = subprocess.run(["nvidia-smi"], capture_output=True, text=True, errors="replace")
    return answer.stdout if answer.returncode == 0 else None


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


def install_packages(extras: str) -> None:
    build = torch_build(sys.platform, ask_nvidia_smi())
    project = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamp = VENV / "xiezi-setup.txt"
    before = stamp.read_text().split() if stamp.exists() and PYTHON.exists() else []
    if before[:2] == [build, project] and extras in ("", *before[2:]):
        return
    print("Setting up .venv. The first time takes a few minutes.", flush=True)
    has_pip = PYTHON.exists() and PYTHON.with_name("pip" + PYTHON.suffix).exists()
    if not has_pip and subprocess.call([sys.executable, "-m", "venv", str(VENV)]):
        sys.exit("Python could not make .venv. On Debian or Ubuntu: sudo apt-get install python3-venv")
    if before and before[0] != build:
        pip("uninstall", "-y", "torch")
    if build != "pypi" and not pip(
        "install", "--no-deps", "--retries=1", "--index-url", TORCH_INDEX + build, TORCH
    ):
        print(f"PyTorch's own index has no {build} build to give; taking the one on PyPI.", flush=True)
    if not pip("install", TORCH, "-e", f".[{extras}]" if extras else "."):
        sys.exit("Set-up failed: pip's messages above say why.")
    kept = before[2:] if before[:2] == [build, project] else []
    stamp.write_text(" ".join([build, project, *kept, extras]))


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"Xiezi needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    task = arguments.pop(0) if arguments[:1] in (["test"], ["app"], ["setup"]) else "pad"
    install_libraries([*LIBRARIES, *(APP_NEEDS if task == "app" else ())])
    install_packages(task if task in ("test", "app") else "")
    if task == "setup":
        return 0
    if task == "test":
        return subprocess.call([str(PYTHON), "-m", "pytest", *arguments], cwd=ROOT)
    if task == "app":
        return subprocess.call([str(PYTHON), str(ROOT / "packaging" / "build_app.py"), *arguments])
    return subprocess.call([str(PYTHON), "-m", "xiezi_desktop", *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
