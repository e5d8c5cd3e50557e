"""Switching the pad's model."""

import pytest

from desktop.devices import HAI, Mouse, Pen
from xiezi.model.card import ModelCard
from xiezi.training.networks.model import Model


@pytest.fixture
def model_file(tmp_path):
    path = tmp_path / "model.safetensors"
    Model.untrained(ModelCard("mine", ("甲", "乙"), "compact", {"widths": [8, 8, 8, 8]})).save(path)
    return path


def test_a_switch_reads_the_ink_again_lasts_and_is_undone_in_one_tap(
    window, open_pad, wait, settle, model_file
):
    Pen(window.pad.canvas).write(HAI)
    shipped = settle(window)
    window.models.adopt(model_file, "mine")
    wait(lambda: window.models.current)
    assert {*filter(None, settle(window))} == {"甲", "乙"}
    window.close()

    again = open_pad()
    wait(again.model_badge.back.isVisible)
    assert again.recognition.model.name == "mine" and "mine" in again.model_badge.label.text()
    Pen(again.pad.canvas).write(HAI)
    settle(again)
    Mouse(again.model_badge.back).tap()
    wait(lambda: not again.models.current)
    assert settle(again)[0] == shipped[0]

    again.menu.model.aboutToShow.emit()
    next(action for action in again.menu.model.actions() if action.text() == "mine").trigger()
    wait(lambda: again.recognition.model.name == "mine")


@pytest.mark.parametrize("fault", ["damaged", "missing"])
def test_a_chosen_model_that_cannot_load_gives_way(window, open_pad, wait, loaded, model_file, fault):
    shipped = window.recognition.model
    window.models.adopt(model_file, "mine")
    wait(lambda: window.models.current)
    window.close()
    window.models.current.write_bytes(b"cut") if fault == "damaged" else window.models.current.unlink()
    del loaded[window.models.current, "cpu"]
    again = open_pad()
    wait(lambda: again.recognition.model)
    assert again.recognition.model == shipped and again.recognition.error is None
    assert "writes with the shipped model" in again.status.message.text()
    assert "mine.safetensors" in again.status.message.text()
    again.models.adopt(model_file, "mine")
    wait(lambda: again.models.current)
    assert not again.status.message.text()


def test_a_choice_saved_with_only_an_ink_model_still_opens(open_pad, wait, pad_home, model_file):
    (pad_home / "models").mkdir(parents=True)
    model_file.rename(pad_home / "models" / "mine.safetensors")
    (pad_home / "models" / "chosen.json").write_text('{"format": 1, "file": "mine.safetensors"}')
    window = open_pad()
    wait(lambda: window.models.current)
    assert window.recognition.model.name == "mine" and window.models.chosen["image"] is None


def test_another_model_of_the_same_name_is_not_replaced(window, wait, model_file):
    window.models.folder.mkdir(parents=True)
    older = window.models.folder / "quick-1.safetensors"
    older.write_bytes(b"older")
    for _ in range(2):
        window.models.adopt(model_file, "quick-1")
    wait(lambda: window.models.current)
    assert older.read_bytes() == b"older" and len(window.models.own()) == 2
