"""Switching the pad's model."""

import json

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLabel

from desktop.devices import HAI, Mouse, Pen
from inks import records, write_jsonl
from xiezi.model.card import ModelCard
from xiezi.training.networks.model import Model
from xiezi_desktop.services.recognition import comparison
from xiezi_desktop.shell import status
from xiezi_desktop.widgets.controls import ButtonKind
from xiezi_resources import MODELS


@pytest.fixture
def model_file(tmp_path):
    path = tmp_path / "model.safetensors"
    Model.untrained(ModelCard("mine", ("甲", "乙"), "compact", {"widths": [8, 8, 8, 8]})).save(path)
    return path


@pytest.mark.slow
def test_a_switch_reads_the_ink_again_lasts_and_is_undone_in_one_tap(
    window, open_pad, wait, settle, model_file, adopt, answer
):
    Pen(window.pad.canvas).write(HAI)
    shipped = settle(window)
    adopt(window, model_file)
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
    answer("Switch anyway")
    wait(lambda: again.recognition.model.name == "mine")


@pytest.mark.slow
@pytest.mark.parametrize("fault", ["damaged", "missing"])
def test_a_chosen_model_that_cannot_load_gives_way(window, open_pad, wait, loaded, model_file, fault, adopt):
    shipped = window.recognition.model
    adopt(window, model_file)
    wait(lambda: window.models.current)
    window.close()
    window.models.current.write_bytes(b"cut") if fault == "damaged" else window.models.current.unlink()
    del loaded[window.models.current, "cpu"]
    again = open_pad()
    wait(lambda: again.recognition.model)
    assert again.recognition.model == shipped and again.recognition.error is None
    assert "writes with the shipped model" in again.status.message.text()
    assert "mine.safetensors" in again.status.message.text()
    adopt(again, model_file)
    wait(lambda: again.models.current)
    assert not again.status.message.text()


def test_a_choice_saved_with_only_an_ink_model_still_opens(open_pad, wait, pad_home, model_file):
    (pad_home / "models").mkdir(parents=True)
    model_file.rename(pad_home / "models" / "mine.safetensors")
    (pad_home / "models" / "chosen.json").write_text('{"format": 1, "file": "mine.safetensors"}')
    window = open_pad()
    wait(lambda: window.models.current)
    assert window.recognition.model.name == "mine" and window.models.chosen["image"] is None


@pytest.mark.slow
def test_another_model_of_the_same_name_is_not_replaced(window, wait, model_file, adopt):
    window.models.folder.mkdir(parents=True)
    older = window.models.folder / "quick-1.safetensors"
    older.write_bytes(b"older")
    for _ in range(2):
        adopt(window, model_file, "quick-1")
    wait(lambda: window.models.current)
    assert older.read_bytes() == b"older" and len(window.models.own()) == 2


def figures(dialog):
    return [float(text[:-1]) for label in dialog.findChildren(QLabel) if (text := label.text()).endswith("%")]


@pytest.mark.slow
def test_a_poor_model_is_shown_beside_the_current_one_and_is_not_the_usual_answer(
    window, question, model_file, pad_home
):
    (pad_home / "samples").mkdir(parents=True)
    write_jsonl(pad_home / "samples" / "ink-me.jsonl", records("山水火"))
    (pad_home / "samples" / "ink-cut.jsonl").write_text("{")
    window.models.compare(model_file, "mine")
    dialog = question()
    current, new, own_current, own_new = figures(dialog)
    assert current > 90 and new < 1 and (own_current, own_new) == (100, 0)
    assert dialog.cancel.kind is ButtonKind.PRIMARY and window.models.current is None
    dialog.cancel.click()
    assert window.models.current is None and not window.models.own()


@pytest.mark.slow
@pytest.mark.parametrize("task", ["ink", "image", "line"])
def test_a_good_model_scores_well_at_its_own_task(task, tmp_path, monkeypatch):
    monkeypatch.setattr(comparison, "CHARACTERS", 20)
    found = comparison.compare_models(task, MODELS[task], "copy", dict.fromkeys(MODELS), tmp_path)
    assert min(found.current.standard, found.new.standard) > 0.8 and found.new.own is None
    assert task == "line" or not found.worse


@pytest.mark.slow
def test_one_tap_goes_back_to_the_model_before_and_then_to_the_shipped_one(window, wait, adopt, model_file):
    for path, name in ((MODELS["ink"], "good"), (model_file, "poor")):
        adopt(window, path, name)
        wait(lambda name=name: window.models.current and window.models.current.stem == name)
    assert window.model_badge.back.toolTip() == "Back to good"
    window.model_badge.back.click()
    wait(lambda: window.models.current.stem == "good")
    window.model_badge.back.click()
    wait(lambda: window.models.current is None)


def test_a_file_that_is_no_model_is_named_and_not_copied(window, wait, tmp_path):
    (tmp_path / "notes.safetensors").write_text("notes")
    window.models.compare(tmp_path / "notes.safetensors", "notes")
    wait(lambda: "notes.safetensors" in window.status.message.text())
    assert not window.models.own() and window.models.current is None


@pytest.mark.slow
def test_a_choice_from_a_newer_release_is_not_overwritten(open_pad, wait, adopt, pad_home, model_file):
    chosen, newer = pad_home / "models" / "chosen.json", json.dumps({"format": 2, "file": ["a", "b"]})
    chosen.parent.mkdir(parents=True)
    chosen.write_text(newer)
    window = open_pad()
    adopt(window, model_file)
    wait(lambda: window.models.current)
    assert chosen.read_text() == newer and "newer Xiezi" in window.status.message.text()
    assert window.close()


def test_a_slow_comparison_is_named_for_as_long_as_it_lasts(open_pad, wait, monkeypatch):
    monkeypatch.setattr(status, "MESSAGE_MS", 0)
    window = open_pad()
    window.status.flash("Something else")
    window.models.comparing.emit("mine")
    later = []
    QTimer.singleShot(1, lambda: later.append(window.status.message.text()))
    wait(lambda: later)
    assert "Comparing mine" in later[0]


@pytest.mark.slow
def test_in_large_print_the_top_of_the_window_still_names_the_model(window, adopt, model_file, wait):
    window.settings.change(large_print=True)
    adopt(window, model_file)
    label = window.model_badge.label
    wait(label.isVisible)
    label.setFixedWidth(label.sizeHint().width() // 2)
    assert label.shown_text.endswith("mine") and label.shown_text != label.text()
