"""One step of training, on each kind of device."""

from copy import deepcopy

import pytest
import torch

from tiny_runs import CHARS, setup_of
from xiezi.training.learning.capture import CapturedStep
from xiezi.training.learning.selection import select
from xiezi.training.recipe import Recipe
from xiezi.training.reporter import Reporter
from xiezi.training.tasks import parts_for

pytestmark = pytest.mark.slow


def trainer_and_batch(tmp_path, data, arch, device, backprop=1.0):
    recipe = Recipe(templates=CHARS + "林森杜", batch=8, splice=True, emphasis=3, wild=0.5, backprop=backprop)
    recipe = recipe.changed({"arch": arch, "unfinished": 0.25 * (arch == "compact"), "taps": 0.5})
    batches, trainer, _ = parts_for(setup_of(tmp_path, data, recipe), torch.device(device), Reporter(None))
    return trainer, batches[0]


def test_emphasis_shows_simple_characters_oftener_without_favouring_them(tmp_path, data):
    setup = setup_of(tmp_path, data, Recipe(templates="人字海", batch=480, scribbles=0, emphasis=5))
    batches, trainer, _ = parts_for(setup, torch.device("cpu"), Reporter(None))
    batch, objective = batches[0], trainer.objective
    written = batch.classes[~batch.real]
    assert written.bincount().tolist() == [150, 60, 30]

    # Rows that are all alike are already the best answer to ink that says nothing.
    objective._embed = lambda *_: [torch.ones(len(written), objective.network.classes.shape[1])]
    objective.network.classifier = lambda rows: rows
    objective.shared.data.zero_()
    objective.network.classes.data[:3], objective.network.classes.data[3:] = 0, -1
    objective(torch.zeros(0), written, batch.real[~batch.real]).backward()
    assert objective.network.classes.grad.abs().max() < 1e-5


def test_real_samples_meet_classes_without_real_ink_only_late(tmp_path, data):
    recipe = Recipe(
        templates=CHARS + "入", batch=8, steps=10, splice=True, synthetic=0, scribbles=0, all_rivals=0.3
    )
    setup = setup_of(tmp_path, data, recipe)
    batches, trainer, _ = parts_for(setup, torch.device("cpu"), Reporter(None))
    pushed = []
    setup.model.network.classes.register_hook(lambda gradient: pushed.append(bool(gradient[8].any())))
    for step in (6, 7):
        trainer.step(batches[0], step)
    assert pushed == [False, True]


def test_the_prior_follows_how_often_a_character_is_used(tmp_path, data):
    prior = setup_of(tmp_path, data, Recipe(templates="水學峯𠮷䗪", prior=1)).model.prior[:5].tolist()
    assert prior == sorted(prior, reverse=True)
    assert prior[1] > -0.5 and prior[4] < -4
    assert not setup_of(tmp_path, data, Recipe(templates="水䗪")).model.prior.any()


def test_hard_samples_are_always_selected_and_the_others_stand_for_the_rest():
    torch.manual_seed(0)
    losses = torch.tensor([5.0, 3.0] + [0.01] * 38)
    draws = [select(losses, 10) for _ in range(3000)]
    weights = torch.stack([torch.zeros(40).index_put((places,), shares) for places, shares in draws])
    assert (weights[:, :2] == 1).all() and (weights > 0).sum(1).eq(10).all()
    assert weights.mean(0).tolist() == pytest.approx([1] * 40, abs=0.15)


def test_selective_backpropagation_learns_from_part_of_the_batch(tmp_path, data):
    trainer, batch = trainer_and_batch(tmp_path, data, "compact", "cpu", backprop=0.5)
    passes = []
    trainer.objective.network.body[1].register_forward_hook(
        lambda norm, _, maps: passes.append((len(maps), norm.training, maps.requires_grad))
    )
    losses = [trainer.step(batch, step).item() for step in range(40)]
    assert passes[:2] == [(6, False, False), (3 + 2, True, True)]  # Two samples are unfinished.
    assert min(losses[-5:]) < losses[0] / 2


def test_a_batch_worked_in_parts_has_the_same_loss(tmp_path, data, monkeypatch):
    trainer, batch = trainer_and_batch(tmp_path, data, "compact", "cpu", backprop=0.5)
    in_parts = deepcopy(trainer)
    torch.manual_seed(0)
    whole = trainer.step(batch, 0).item()
    monkeypatch.setattr("xiezi.training.tensors._CACHED", 2)
    torch.manual_seed(0)
    assert in_parts.step(batch, 0).item() == pytest.approx(whole, rel=1e-4)


@pytest.mark.parametrize(
    ("arch", "backprop"), [("compact", 1), ("compact", 0.5), ("deepcnet", 1), ("crnn", 1)]
)
def test_a_step_neither_mixes_devices_nor_reads_from_one(tmp_path, data, arch, backprop):
    """A meta tensor has no values, so any wait for the device is an error."""
    trainer, batch = trainer_and_batch(tmp_path, data, arch, "meta", backprop)
    assert trainer.step(batch, 0).is_meta
    assert all(weight.is_meta for weight in trainer.objective.state_dict().values())


@pytest.mark.cuda
@pytest.mark.parametrize("arch", ["compact", "deepcnet", "crnn"])
def test_cuda_learns_without_waiting_for_the_host(tmp_path, data, arch):
    trainer, batch = trainer_and_batch(tmp_path, data, arch, "cuda")
    first = trainer.step(batch, 0)
    torch.cuda.set_sync_debug_mode("error")
    try:
        losses = [trainer.step(batch, step) for step in range(1, 100)]
    finally:
        torch.cuda.set_sync_debug_mode("default")
    assert torch.stack(losses[-10:]).mean() < first / 2


@pytest.mark.cuda
@pytest.mark.parametrize("arch", ["compact", "deepcnet", "crnn"])
def test_cuda_learns_from_a_captured_step(tmp_path, data, arch):
    (trainer, batch), notes = trainer_and_batch(tmp_path, data, arch, "cuda"), []
    trainer.capture(notes.append)
    losses = torch.stack([trainer.step(batch, step) for step in range(100)])
    assert not notes
    assert losses[-10:].mean() < losses[0] / 2


def test_a_failed_capture_says_so_and_training_goes_on(tmp_path, data, monkeypatch):
    def refuse(*_):
        raise RuntimeError("operation not permitted when stream is capturing\nand so on")

    monkeypatch.setattr(CapturedStep, "_capture", refuse)
    (trainer, batch), notes = trainer_and_batch(tmp_path, data, "compact", "cpu"), []
    trainer.capture(notes.append)
    losses = [trainer.step(batch, step).item() for step in range(25)]
    assert len(notes) == 1 and "plain steps" in notes[0] and "(operation not permitted" in notes[0]
    assert min(losses[-5:]) < losses[0] / 2


@pytest.mark.parametrize("arch", ["compact", "crnn"])
def test_a_cpu_with_bfloat16_learns_in_it(tmp_path, plan, monkeypatch, arch):
    monkeypatch.setattr(torch.cpu, "_is_avx512_bf16_supported", lambda: True)
    settings = {"arch": arch, "network": plan.recipe.network, "templates": CHARS, "batch": 4, "steps": 20}
    setup = setup_of(tmp_path, plan.data[0], plan.recipe.changed(settings))
    batches, trainer, _ = parts_for(setup, torch.device("cpu"), Reporter(None))
    kinds, batch = set(), batches[0]
    setup.model.network.body[0].register_forward_hook(lambda *call: kinds.add(call[2].dtype))
    losses = [trainer.step(batch, step).item() for step in range(8)]
    assert kinds == {torch.bfloat16} and losses[-1] < losses[0]
