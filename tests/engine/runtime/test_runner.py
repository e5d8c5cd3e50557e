"""Choosing a device, and the CPU's taking over. Torch on the CPU stands in for a card."""

import threading

import pytest
import torch

from inks import written
from xiezi import Recognizer, XieziError, devices
from xiezi.runtime import runner
from xiezi.runtime.gpu import backend
from xiezi.runtime.gpu import devices as torch_devices


@pytest.fixture
def card(monkeypatch):
    class Card(backend.TorchBackend):
        powered = threading.Event()

        def __init__(self, model, device):
            assert self.powered.wait(60)
            super().__init__(model, "cpu")
            self.name = "A card"

    monkeypatch.setattr(backend, "TorchBackend", Card)
    monkeypatch.setattr(runner, "why_unusable", lambda device: None)
    return Card


def test_the_best_device_is_chosen(monkeypatch):
    monkeypatch.delenv("CUDA_VISIBLE_DEVICES", raising=False)
    monkeypatch.setattr(devices.sys, "platform", "linux")
    monkeypatch.setattr(devices, "_has_nvidia_driver", lambda: True)
    monkeypatch.setattr(devices, "_torch_has", lambda library: False)
    assert devices.choose_device() == "cpu"
    assert "CPU build" in devices.why_card_is_idle()
    monkeypatch.setattr(devices, "_torch_has", lambda library: library == "c10_cuda")
    assert (devices.choose_device(" Auto"), devices.why_card_is_idle()) == ("cuda:0", None)
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "")
    assert devices.choose_device() == "cpu"
    monkeypatch.setattr(devices.sys, "platform", "darwin")
    monkeypatch.setattr(devices.platform, "machine", lambda: "arm64")
    assert devices.choose_device() == "mps"
    monkeypatch.setattr(devices, "find_spec", lambda name: None)
    assert devices.choose_device() == "cpu"
    assert "torch is not installed" in devices.why_card_is_idle()
    with pytest.raises(XieziError, match="Unknown device"):
        devices.choose_device("tpu")


@pytest.mark.parametrize(
    ("files", "cores"),
    [
        ({}, 16),
        ({"cpu.max": "max 100000"}, 16),
        ({"cpu.max": "250000 100000"}, 3),
        ({"cpu/cpu.cfs_quota_us": "-1", "cpu/cpu.cfs_period_us": "100000"}, 16),
        ({"cpu/cpu.cfs_quota_us": "400000", "cpu/cpu.cfs_period_us": "100000"}, 4),
    ],
)
def test_the_cores_follow_a_container_s_quota(monkeypatch, tmp_path, files, cores):
    (tmp_path / "cpu").mkdir()
    for name, text in files.items():
        (tmp_path / name).write_text(f"{text}\n")
    monkeypatch.setattr(devices, "_CGROUP", tmp_path)
    monkeypatch.setattr(devices.os, "sched_getaffinity", lambda _: range(16), raising=False)
    assert devices.core_count.__wrapped__() == cores


def test_an_absent_card_falls_back_and_says_so(caplog):
    recognizer = Recognizer.load(device="cuda:99")
    assert recognizer.device == "cpu"
    assert "CUDA" in recognizer.notice
    assert recognizer.notice in caplog.text


def test_the_cpu_answers_until_the_card_is_ready(card):
    recognizer = Recognizer.load(device="cuda", wait=False)
    early = recognizer.recognize(written("海"))[0]
    assert (recognizer.device, recognizer.device_name, early.char) == ("cpu", "CPU", "海")
    card.powered.set()
    for thread in threading.enumerate():
        if thread.name == "xiezi-gpu-start":
            thread.join()
    assert (recognizer.device, recognizer.device_name, recognizer.notice) == ("cuda", "A card", None)
    assert recognizer.recognize(written("海"))[0] == ("海", pytest.approx(early.confidence, abs=0.02))


def test_a_card_that_fails_in_use_falls_back_and_says_so(card):
    card.powered.set()
    recognizer = Recognizer.load(device="cuda")
    assert (recognizer.device, recognizer.notice) == ("cuda", None)

    def fail(*_):
        raise RuntimeError("CUDA error: device lost\nDetails follow")

    card.embed = fail
    assert recognizer.recognize(written("海"))[0].char == "海"
    assert recognizer.device == "cpu"
    assert recognizer.notice == "Running on the CPU, because CUDA failed: CUDA error: device lost."


def test_a_card_without_kernels_says_what_to_do(monkeypatch):
    def fail(*_, **__):
        raise RuntimeError("CUDA error: no kernel image is available for execution on the device")

    monkeypatch.setattr(torch_devices, "available_devices", lambda: [torch.device("cuda", 0)])
    monkeypatch.setattr(torch, "ones", fail)
    assert "no code for this card; “python run.py setup”" in torch_devices.why_absent(torch.device("cuda", 0))


@pytest.mark.cuda
def test_cuda_answers_as_the_cpu_does(recognizer):
    on_card = Recognizer.load(device="cuda")
    for char in "海永鬱一":
        ours, theirs = on_card.recognize(written(char))[0], recognizer.recognize(written(char))[0]
        assert ours == (theirs.char, pytest.approx(theirs.confidence, abs=0.03))
    assert on_card.device == "cuda"
