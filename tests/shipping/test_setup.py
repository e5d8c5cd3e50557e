import shutil
import subprocess
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import SimpleNamespace

import pytest

spec = spec_from_file_location("run", Path(__file__).parents[2] / "run.py")
script = module_from_spec(spec)
spec.loader.exec_module(script)


@pytest.mark.parametrize(
    ("system", "cards", "build"),
    [
        ("linux", "", "cpu"),
        ("win32", "", "pypi"),
        ("darwin", "", "pypi"),
        ("linux", "580.65.06, 8.9", "pypi"),
        ("win32", "580.88, 12.0", "cu130"),
        ("win32", "566.36, 8.6", "cu126"),
        ("linux", "580.65.06, 6.1", "cu126"),  # GTX 10, which CUDA 13 has dropped
        ("win32", "572.16, 12.0", "cu128"),  # RTX 50, which CUDA 12.6 does not know
        ("linux", "580.65.06, 6.1\n580.65.06, 12.0", "pypi"),
        ("linux", "470.256.02, 3.5", "cpu"),
        ("linux", "470.256.02", "cpu"),
        ("linux", "NVIDIA-SMI has failed because it couldn't communicate with the driver.", "cpu"),
    ],
)
def test_the_torch_build_suits_the_card_and_its_driver(monkeypatch, system, cards, build):
    monkeypatch.setattr(shutil, "which", lambda name: bool(cards))
    monkeypatch.setattr(subprocess, "run", lambda *_, **__: SimpleNamespace(stdout=cards))
    assert script.torch_build(system, script.find_card()) == build


def test_a_card_that_cannot_be_used_gets_advice():
    assert "too old" in script.why_unusable(script.Card(3.5, 470))
    assert "525 or newer" in script.why_unusable(script.Card(8.6, 510))


@pytest.fixture
def pip(monkeypatch, tmp_path):
    """Notes each torch that is installed. Its index has no wheel of the tested release, and may be down."""

    def pip(*words):
        is_torch = words[0] == "install" and words[-1].startswith("torch")
        if is_torch and ("==" in words[-1] or ("--index-url" in words and pip.down)):
            return False
        pip.installed += [words[-2].rpartition("/")[2]] * is_torch
        return True

    pip.installed, pip.down = [], False
    for name in ("python", "pip"):
        (tmp_path / name).touch()
    stand_ins = {"pip": pip, "VENV": tmp_path, "PYTHON": tmp_path / "python"}
    for name, value in (stand_ins | {"find_card": lambda: script.Card(6.1, 580)}).items():
        monkeypatch.setattr(script, name, value)
    monkeypatch.setattr(script.platform, "machine", lambda: "arm64")
    return pip


def test_another_release_is_taken_when_the_tested_one_has_no_wheel(pip):
    for extras in ("", "test", ""):
        script.install_packages(extras, retry=True)
    assert pip.installed == ["cu126"]


def test_setup_asks_again_for_a_cuda_build_that_could_not_be_had(pip, capsys):
    pip.down = True
    script.install_packages("", retry=False)
    assert "python run.py setup" in capsys.readouterr().out
    pip.down = False
    script.install_packages("test", retry=False)
    assert "cu126" not in pip.installed
    script.install_packages("", retry=True)
    assert pip.installed[1:] == ["cu126"]


def test_a_quick_run_leaves_out_the_slow_tests(pip, monkeypatch):
    monkeypatch.setattr(script, "install_libraries", lambda wanted: None)
    monkeypatch.setattr(subprocess, "call", lambda command, **_: command[1:])
    assert script.main(["test", "--quick", "-x"]) == ["-m", "pytest", "-m", "not slow", "-x"]


def test_missing_libraries_get_the_systems_own_command(monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda name: name == "dnf")
    assert script.library_command(["libxcb-cursor.so.0"]) == "dnf install -y xcb-util-cursor"
