import runpy
import shutil
from pathlib import Path

import pytest

script = runpy.run_path(str(Path(__file__).parents[1] / "run.py"))


@pytest.mark.parametrize(
    ("platform", "nvidia_smi", "build"),
    [
        ("linux", None, "cpu"),
        ("win32", None, "pypi"),
        ("darwin", None, "pypi"),
        ("linux", "Driver Version: 580.65  CUDA Version: 13.0", "pypi"),
        ("win32", "Driver Version: 580.88  CUDA Version: 13.0", "cu130"),
        ("win32", "Driver Version: 566.36  CUDA Version: 12.7", "cu126"),
    ],
)
def test_the_torch_build_suits_the_driver(platform, nvidia_smi, build):
    assert script["torch_build"](platform, nvidia_smi) == build


def test_missing_libraries_get_the_systems_own_command(monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda name: name == "dnf")
    assert script["library_command"](["libxcb-cursor.so.0"]) == "dnf install -y xcb-util-cursor"
