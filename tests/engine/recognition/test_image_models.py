"""Recognising pictures of characters, and training for it."""

import numpy as np
import pytest
import torch
from safetensors.torch import load_file

from inks import json_lines, records, write_jsonl, written
from scans import scan, write_scans
from xiezi import Recognizer, XieziError
from xiezi.model.stored import StoredModel
from xiezi.pictures import Picture
from xiezi.pictures.cleaning import character_tile
from xiezi.training import loop
from xiezi.training.inputs import Inputs
from xiezi.training.networks import build_network
from xiezi.training.recipe import OPTIMIZERS, Recipe
from xiezi.training.reporter import Reporter
from xiezi.training.run import Plan, Run
from xiezi.training.setup import Setup
from xiezi.training.tasks import parts_for

CHARS = "山水火木人口"
TINY = Recipe(steps=50, batch=16, network={"widths": [8, 16, 16, 32], "depths": [0] * 4, "embedding": 16})


@pytest.fixture(scope="module")
def scans(tmp_path_factory):
    rows = [(char, char, f"w{writer}") for writer in range(8) for char in CHARS]
    return write_scans(tmp_path_factory.mktemp("data") / "scans", rows)


def trained(folder, recipe, *data, parent=None):
    loop.train(Plan(recipe, [*map(str, data)], parent=parent and str(parent)), Run(folder), "cpu")
    return Run(folder).model


@pytest.fixture(scope="module")
def own(tmp_path_factory, scans):
    return trained(tmp_path_factory.mktemp("run"), TINY, scans)


def test_a_path_and_a_pillow_image_give_the_same_candidates(recognizer, tmp_path):
    scan("海").save(tmp_path / "海.png")
    found = recognizer.recognize_image(tmp_path / "海.png", top=3)
    assert (found[0].char, len(found)) == ("海", 3)
    assert found == recognizer.recognize_image(scan("海"), top=3)
    assert recognizer.recognize_image(scan("海").point(lambda _: 240)) == []


def test_the_image_model_knows_every_character_of_the_ink_model(recognizer):
    assert set(recognizer.for_task("image").card.charset) == set(recognizer.card.charset)


def test_mixed_data_keeps_its_order(xiezi, tmp_path):
    scan("写").save(tmp_path / "one.jpg")
    ink = write_jsonl(tmp_path / "ink.jsonl", records("汉字"))
    out = xiezi("recognize", tmp_path / "one.jpg", ink, tmp_path / "one.jpg", "--json").out
    assert "".join(row["candidates"][0]["char"] for row in json_lines(out)) == "写汉字写"


@pytest.mark.slow
def test_a_model_loads_only_when_it_is_needed(monkeypatch):
    loaded, load = [], StoredModel.load
    monkeypatch.setattr(StoredModel, "load", lambda path: loaded.append(path.stem) or load(path))
    recognizer = Recognizer.load(device="cpu")
    recognizer.recognize(written("人"))
    assert loaded == ["ink"]
    for _ in range(2):
        recognizer.recognize_image(scan("人"))
    assert loaded == ["ink", "image"]


@pytest.mark.slow
def test_a_model_replaces_only_that_of_its_own_task(own):
    recognizer = Recognizer.load(own, "cpu")
    assert recognizer.card.task == "image"
    assert "".join(recognizer.recognize_image(scan(char, 99))[0].char for char in CHARS) == CHARS
    assert len(recognizer.recognize_image(scan("海"))) == len(CHARS)
    assert recognizer.recognize(written("海"))[0].char == "海"


@pytest.mark.slow
def test_an_ensemble_averages_over_all_its_characters(own, scans, tmp_path):
    other = trained(tmp_path, TINY.changed({"steps": 5, "templates": "海"}), scans)
    tile = character_tile(Picture.of(scan("水")))
    first, second, both = (
        dict(Recognizer.load(paths, "cpu").examine(tile).candidates) for paths in (own, other, [own, other])
    )
    assert both == pytest.approx({char: (first.get(char, 0) + second[char]) / 2 for char in second}, abs=1e-5)


@pytest.mark.slow
def test_ink_drawn_as_pictures_teaches_an_image_model(tmp_path):
    ink = write_jsonl(tmp_path / "ink.jsonl", records(CHARS, writers=8))
    start = trained(tmp_path / "ink", TINY.changed({"steps": 10}), ink)
    model = trained(tmp_path / "image", TINY.changed({"task": "image", "steps": 70}), ink, parent=start)
    recognizer = Recognizer.load(model, "cpu")
    assert recognizer.card.training.validation["ink"] == "drawn"
    assert "".join(recognizer.recognize_image(scan(char))[0].char for char in CHARS) == CHARS


def test_an_ink_model_cannot_learn_from_pictures(scans):
    with pytest.raises(XieziError, match="holds pictures"):
        Inputs.of(Plan(Recipe(task="ink"), [str(scans)]))


@pytest.mark.parametrize("optimizer", OPTIMIZERS)
@pytest.mark.slow
def test_each_optimiser_learns_and_resumes_exactly(scans, tmp_path, optimizer):
    settings = {"optimizer": optimizer, "steps": 24, "dropout": 0.1, "rotation": 5}
    plan = Plan(TINY.changed(settings), [str(scans)])
    assert plan.recipe.learning_rate == OPTIMIZERS[optimizer]
    whole, broken = Run(tmp_path / "whole"), Run(tmp_path / "broken")
    loop.train(plan, whole, "cpu")
    loop.train(plan, broken, "cpu", listener=lambda event: "step" in event and broken.request_stop())
    loop.train(plan, broken, "cpu", resume=True)
    torch.testing.assert_close(load_file(whole.checkpoint), load_file(broken.checkpoint), atol=0, rtol=0)
    losses = [event["loss"] for event in whole.events()[0] if event["event"] == "step"]
    assert losses[-1] < losses[0]


@pytest.mark.slow
def test_a_step_on_pictures_and_ink_neither_mixes_devices_nor_reads_from_one(scans, tmp_path):
    recipe = TINY.changed({"templates": CHARS, "rotation": 5, "scribbles": 0.2})
    inputs, quiet = Inputs.of(Plan(recipe, [str(scans)])), Reporter(None)
    setup = Setup.of(recipe, inputs, inputs.pack(tmp_path / "pack", False, quiet), quiet)
    batches, trainer, _ = parts_for(setup, torch.device("meta"), quiet)
    assert trainer.step(batches[0], 0).is_meta


@pytest.mark.cuda
def test_cuda_reads_pictures_as_the_cpu_does(recognizer):
    pictures = [Picture.of(scan(char)) for char in CHARS]
    on_card = Recognizer.load(device="cuda", task="image")
    expected = recognizer.for_task("image").probabilities(pictures)
    np.testing.assert_allclose(on_card.probabilities(pictures), expected, atol=0.05)
    assert on_card.device == "cuda"


@pytest.mark.parametrize(
    ("arch", "convolutions"), [("cnn", 4), ("vgg16", 13), ("resnet50", 49 + 4), ("densenet121", 120)]
)
@pytest.mark.slow
def test_the_offline_papers_networks_have_their_depths(arch, convolutions):
    """ResNet-50 has four more on its shortcuts."""
    with torch.device("meta"):
        network = build_network(arch, {"dropout": 0.5}, channels=9, classes=100)
        assert network(torch.zeros(2, 9, 48, 48)).shape == (2, 100)
    assert sum(isinstance(layer, torch.nn.Conv2d) for layer in network.modules()) == convolutions
