"""Whole runs: their recipes, their data and what they learn."""

import os
import pickle
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
import torch

from inks import json_lines, records, templates, write_jsonl, written
from tiny_runs import CHARS, setup_of
from xiezi import Recognizer
from xiezi.data.sources import find_sources
from xiezi.errors import TrainingError
from xiezi.model.stored import StoredModel
from xiezi.model.writers import writer_digest
from xiezi.templates import Templates
from xiezi.training import loop
from xiezi.training.data.corpus import gather
from xiezi.training.data.pack import pack
from xiezi.training.inputs import Inputs
from xiezi.training.learning.trainer import Trainer
from xiezi.training.processes import backend_for
from xiezi.training.recipe import Recipe, load_recipe, recipe_names
from xiezi.training.reporter import Reporter
from xiezi.training.run import Plan, Run, State
from xiezi.training.tasks import parts_for
from xiezi_resources import MODELS

pytestmark = pytest.mark.slow


def test_a_tiny_model_learns(finished):
    losses = [event["loss"] for event in finished.events()[0] if event["event"] == "step"]
    assert losses[-1] < losses[0] / 4
    recognizer = Recognizer.load(finished.model)
    assert "".join(recognizer.recognize(written(char, seed=777))[0].char for char in CHARS) == CHARS
    assert finished.state() == (State.FINISHED, "")
    training = recognizer.card.training
    assert training.validation_writers
    assert sorted(training.writers + training.validation_writers) == sorted(
        writer_digest(f"w{i}") for i in range(12)
    )
    assert "w11" not in str(training) and "ink.jsonl" not in str(training)
    assert all(recognizer.partners(char) for char in CHARS)


def test_divergence_and_lack_of_memory_say_what_to_change(tmp_path, plan, monkeypatch):
    wild = Plan(plan.recipe.changed({"learning_rate": 1e6}), plan.data)
    with pytest.raises(TrainingError, match="lower learning_rate"):
        loop.train(wild, Run(tmp_path / "wild"), "cpu")
    monkeypatch.setattr(Trainer, "step", lambda *_: torch.empty(2**60, dtype=torch.uint8))
    with pytest.raises(TrainingError, match=r"Out of memory.*--batch 12"):
        loop.train(plan, Run(tmp_path / "big"), "cpu")


def in_two_processes(*arguments):
    torchrun = [sys.executable, "-m", "torch.distributed.run", "--nproc-per-node=2", "--rdzv-backend=c10d"]
    loopback = ["--rdzv-endpoint=127.0.0.1:0", "--local-addr=127.0.0.1"]
    environment = os.environ | ({"GLOO_SOCKET_IFNAME": "lo"} if sys.platform == "linux" else {})
    return subprocess.check_output([*torchrun, *loopback, *arguments], text=True, env=environment)


def test_two_processes_train_one_model(tmp_path, data, recipe):
    train = ["-m", "xiezi", "train", data, "--recipe", recipe, "--out", tmp_path, "--device", "cpu", "--json"]
    lines = json_lines(in_two_processes(*train))
    assert [line["event"] for line in lines].count("finished") == 1
    assert lines[-1]["top1"] > 0.8
    assert Recognizer.load(Run(tmp_path).model).card.training.samples_seen == 2 * 60 * 24


def test_the_process_group_is_gone_before_python_exits(tmp_path):
    script = tmp_path / "group.py"
    script.write_text(
        "import weakref, torch\n"
        "from xiezi.training.processes import joined\n"
        "with joined(torch.device('cpu')):\n"
        "    group = weakref.ref(torch.distributed.group.WORLD)\n"
        "    torch.optim.AdamW(torch.nn.Linear(1, 1).parameters())\n"
        "print('gone' if group() is None else 'alive')\n"
    )
    assert in_two_processes(script).count("gone") == 2


def test_fine_tuning_adds_a_character_and_forgets_none(xiezi, tmp_path, finished):
    heart = [{"strokes": written("心", seed), "label": "♥"} for seed in range(5)]
    mine = write_jsonl(tmp_path / "mine.jsonl", heart)
    outcome = xiezi("train", mine, "--from", finished.model, "--out", tmp_path / "run", "--batch", 16)
    assert outcome.status == 0
    tuned = Recognizer.load(Run(tmp_path / "run").model)
    assert "".join(tuned.recognize(written(char, seed=777))[0].char for char in CHARS + "心") == CHARS + "♥"


def test_a_file_given_twice_counts_once_and_val_files_only_validate(tmp_path, data, plan):
    (tmp_path / "copy.jsonl").write_bytes(data.read_bytes())
    val = write_jsonl(tmp_path / "val.jsonl", records("山水", first_seed=5))
    inputs = Inputs.of(Plan(plan.recipe, [str(data), str(tmp_path)], [str(val)]))
    corpus = gather(
        plan.recipe, inputs.pack(tmp_path / "pack", False, Reporter(None)), Templates([]), validation_files=1
    )
    assert (len(corpus.train), len(corpus.validation)) == (12 * len(CHARS), 2)


def test_kept_out_characters_lose_their_real_ink(tmp_path, data):
    packed = pack({source.digest(): source for source in find_sources([data])}, tmp_path / "pack")
    corpus = gather(Recipe(templates=CHARS, kept_out=3), packed, templates())
    assert (len(corpus.charset), corpus.inked.sum()) == (8, 5)


def test_several_processes_do_without_nccl_where_torch_has_none(monkeypatch):
    for present, backend in ((True, "nccl"), (False, "gloo")):
        monkeypatch.setattr(torch.distributed, "is_nccl_available", lambda present=present: present)
        assert backend_for(torch.device("cuda")) == backend


def test_a_saved_pack_trains_without_its_files(xiezi, tmp_path, data, recipe, finished):
    copy, packed = Path(shutil.copy(data, tmp_path)), tmp_path / "ink.xzpack"
    assert xiezi("pack", copy, "--out", packed).status == 0
    assert "--force" in xiezi("pack", copy, "--out", packed).err
    assert packed.stat().st_size < copy.stat().st_size / 3
    copy.unlink()
    val = write_jsonl(tmp_path / "val.jsonl", records(CHARS, first_seed=500))
    outcome = xiezi("train", packed, "--val", val, "--recipe", recipe, "--out", tmp_path / "run")
    card = Recognizer.load(Run(tmp_path / "run").model).card
    assert outcome.status == 0 and card.training.validation["top1"] > 0.8
    assert card.training.files == Recognizer.load(finished.model).card.training.files
    packed.write_bytes(packed.read_bytes()[:-40])
    assert "damaged, cut short" in xiezi("train", packed, "--out", tmp_path / "other").err


def test_loader_processes_are_sent_paths_and_make_the_same_batches(tmp_path, data):
    setup = setup_of(tmp_path, data, Recipe(templates=CHARS + "林森杜", batch=16, splice=True))
    batches = parts_for(setup, torch.device("cpu"), Reporter(None)).batches
    sent = pickle.dumps(batches)
    assert len(sent) < (tmp_path / "pack" / "points").stat().st_size / 3
    torch.testing.assert_close(pickle.loads(sent)[3], batches[3])


def test_the_second_head_names_a_character_from_its_beginning(tmp_path, plan):
    chars, run = "海明林好", Run(tmp_path)
    loop.train(Plan(plan.recipe.changed({"templates": chars, "unfinished": 0.4, "steps": 180})), run, "cpu")
    recognizer = Recognizer.load(run.model)
    assert (
        "".join(recognizer.recognize(written(c, haste=0)[:4], unfinished=True)[0].char for c in chars)
        == chars
    )


@pytest.mark.parametrize("task", ["line", "page"])
def test_selective_backpropagation_is_refused_where_it_does_nothing(task):
    with pytest.raises(TrainingError, match=f"A {task} model cannot be trained with backprop"):
        Inputs.of(Plan(load_recipe(task).changed({"backprop": 0.5}), []))


@pytest.mark.parametrize("name", recipe_names())
def test_bundled_recipes_are_sound(name):
    recipe = load_recipe(name.upper())
    assert recipe.about
    assert recipe.templates == "all" or set("".join(recipe.templates.split())) <= set(templates())


@pytest.mark.parametrize(("task", "name"), [("ink", "refine"), ("image", "image"), ("line", "line")])
def test_the_shipped_models_were_made_by_the_bundled_recipes(task, name):
    recipe, used = load_recipe(name), StoredModel.load(MODELS[task]).card.training.recipe
    unshared = {"name": name, "about": recipe.about, "task": recipe.task, "font": recipe.font}
    assert Recipe().changed(used | unshared) == recipe


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("stepz = 3", "no setting called 'stepz'"),
        ("steps = 'many'", "steps must be a whole number"),
        ("synthetic = 2", "synthetic must be from 0 to 1"),
        ("arch = 'vit'", "compact, deepcnet"),
        ("steps: 3", "line 1"),
    ],
)
def test_a_wrong_recipe_is_refused_with_the_cause(tmp_path, text, message):
    Path(tmp_path / "r.toml").write_text(text)
    with pytest.raises(TrainingError, match=rf"r\.toml: .*{message}"):
        load_recipe(str(tmp_path / "r.toml"))


def test_fine_tuning_trains_on_every_writer_and_spares_look_alikes(xiezi, tmp_path, recognizer):
    mine = write_jsonl(tmp_path / "mine.jsonl", records("人大", writers=2))
    run = Run(tmp_path / "run")
    xiezi("train", mine, "--recipe", "finetune", "--steps", 40, "--out", run.folder)
    tuned = Recognizer.load(run.model)
    assert {writer_digest("w0"), writer_digest("w1")} <= set(tuned.card.training.writers)
    assert tuned.partners("人") == recognizer.partners("人")
    assert "".join(tuned.recognize(written(char, haste=0))[0].char for char in "人入大太犬") == "人入大太犬"


@pytest.mark.skipif(sys.platform != "linux", reason="reads the process's maps")
def test_the_pack_is_unmapped_before_it_is_deleted(tmp_path, plan, monkeypatch):
    """Windows would otherwise leave it there."""
    run, mapped, rmtree = Run(tmp_path / "run"), [], shutil.rmtree

    def remove(path, **options):
        if path == run.pack:
            mapped.append(str(run.pack) in Path("/proc/self/maps").read_text())
        rmtree(path, **options)

    monkeypatch.setattr(shutil, "rmtree", remove)
    loop.train(Plan(replace(plan.recipe, steps=2), plan.data), run, "cpu")
    assert mapped == [False] and not run.pack.exists()
