from copy import deepcopy
from dataclasses import replace

import numpy as np
import pytest
import torch
from safetensors.torch import load_file

from drawn_pages import template_page
from inks import json_lines, records, write_jsonl
from tiny_runs import setup_of
from xiezi.errors import TrainingError
from xiezi.training import loop
from xiezi.training.line.ctc import ctc_losses
from xiezi.training.line.texts import Texts, read_text
from xiezi.training.networks.compact import Compact
from xiezi.training.networks.crnn import CRNN
from xiezi.training.networks.model import Model
from xiezi.training.recipe import Recipe, load_recipe
from xiezi.training.reporter import Reporter
from xiezi.training.run import Plan, Run, State
from xiezi.training.tasks import parts_for

pytestmark = pytest.mark.slow
CHARS = "山水火一"
NETWORK = {"widths": [8, 16, 16, 16], "depths": [0, 0, 0, 0], "embedding": 16}
TINY = Recipe().changed({"arch": "crnn", "templates": CHARS, "steps": 2, "batch": 2, "network": NETWORK})


def trained(folder, plan, **options):
    run = Run(folder / "run")
    loop.train(plan, run, "cpu", **options)
    return run


def test_a_crnn_with_a_character_models_weights_sees_what_that_does():
    compact, crnn = Compact(9, 5).eval(), CRNN(9, 5).eval()
    own = crnn.state_dict()
    crnn.load_state_dict(own | {k: v.reshape(own[k].shape) for k, v in compact.state_dict().items()})
    maps = torch.rand(2, 9, 48, 48)
    torch.testing.assert_close(crnn.embed(maps)[:, 2], compact.embed(maps), atol=1e-3, rtol=0)


def test_the_ctc_loss_is_torchs():
    torch.manual_seed(0)
    logits = torch.randn(5, 6, 4, requires_grad=True)
    targets = torch.tensor([[0, 1, 2, -1], [1, 1, -1, -1], [-1] * 4, [2, 2, 2, 2], [0, 1, 0, 1]])
    ours = ctc_losses(logits.log_softmax(2), targets)
    lengths = torch.full((5,), 6), (targets >= 0).sum(1)
    theirs = torch.nn.functional.ctc_loss(
        logits.log_softmax(2).transpose(0, 1), targets.clamp_min(0), *lengths, 3, "none", zero_infinity=True
    )
    torch.testing.assert_close(ours, theirs)
    torch.testing.assert_close(*(torch.autograd.grad(losses.sum(), logits) for losses in (ours, theirs)))


def test_every_batch_of_written_lines_has_the_same_shapes(tmp_path, data):
    batches = parts_for(setup_of(tmp_path, data, TINY), torch.device("cpu"), Reporter(None)).batches
    assert len({tuple(tensor.shape for tensor in batches[number]) for number in range(5)}) == 1


def test_a_resumed_run_keeps_the_teacher_that_it_began_with(tmp_path, data):
    def trainer(seed):
        setup = setup_of(tmp_path, data, TINY)
        card = replace(setup.model.card, task="image", arch="compact")
        torch.manual_seed(seed)
        return parts_for(replace(setup, parent=Model.untrained(card)), torch.device("cpu"), Reporter(None))

    (batches, first, _), (_, upgraded, _) = trainer(0), trainer(1)
    upgraded.restore(deepcopy(first.state()))
    losses = []
    for one in (first, upgraded):
        torch.manual_seed(0)
        losses.append(one.step(batches[0], 0).item())
    assert losses[0] == losses[1]


def test_a_tiny_crnn_learns_and_reads_a_page(xiezi, tmp_path):
    run = trained(tmp_path, Plan(replace(TINY, templates="山水一", steps=80, batch=4, augment=0.5)))
    assert run.events()[0][-1]["top1"] > 0.85
    template_page(["山水一山山", "一山一水"]).save(tmp_path / "page.png")
    assert xiezi("read", tmp_path / "page.png", "--model", run.model).out == "山水一山山\n一山一水\n"
    assert "cannot be averaged" in xiezi("read", tmp_path / "page.png", *["--model", run.model] * 2).err


def test_a_run_on_real_ink_resumes_to_the_same_weights_and_only_with_the_same_text(tmp_path):
    data, text = write_jsonl(tmp_path / "ink.jsonl", records(CHARS, writers=6)), tmp_path / "text.txt"
    text.write_text("山水，火一", encoding="utf-8")
    plan = Plan(replace(TINY, steps=6, splice=True, text=str(text)), [str(data)])
    whole, parted = trained(tmp_path / "whole", plan), trained(tmp_path, plan, minutes=1e-9)
    assert parted.state()[0] is State.STOPPED
    assert any("cannot be written: 1 (，)" in event.get("message", "") for event in whole.events()[0])
    text.write_text("一火", encoding="utf-8")
    with pytest.raises(TrainingError, match="has changed"):
        trained(tmp_path, plan, resume=True)
    text.write_text("山水，火一", encoding="utf-8")
    trained(tmp_path, plan, resume=True)
    torch.testing.assert_close(load_file(whole.checkpoint), load_file(parted.checkpoint), atol=0, rtol=0)
    training = Model.load(whole.model).card.training
    assert (training.recipe["text"], training.validation["ink"]) == ("text.txt", "drawn")


def test_a_font_writes_the_characters_of_the_text_that_it_has(tmp_path):
    (tmp_path / "text.txt").write_text("你好😀", encoding="utf-8")
    (tmp_path / "font.toml").write_text(
        'task = "line"\ntext = "text.txt"\nfont = "Bundled"\nsteps = 2\nbatch = 2'
    )
    run = trained(tmp_path, Plan(replace(load_recipe(str(tmp_path / "font.toml")), network=NETWORK)))
    assert Model.load(run.model).card.charset == ("你", "好")


def test_labelled_lines_alone_train_and_validate(tmp_path):
    for name, labels in {"train": ["山水火", "一山"], "val": ["水一水"]}.items():
        (tmp_path / name).mkdir()
        for i, label in enumerate(labels):
            template_page([label]).save(tmp_path / name / f"{i}.png")
        listed = "".join(f"{i}.png\t{label}\n" for i, label in enumerate(labels))
        (tmp_path / name / "labels.tsv").write_text(f"path\tlabel\n{listed}", encoding="utf-8")
    plan = Plan(replace(TINY, templates=""), [str(tmp_path / "train")], [str(tmp_path / "val")])
    card = Model.load(trained(tmp_path, plan).model).card
    assert set(card.charset) == set(CHARS)
    assert (card.training.validation["ink"], card.training.validation["samples"]) == ("real", 3)


def test_the_network_implies_the_task_and_starts_from_the_image_model(xiezi, tmp_path, recognizer):
    outcome = xiezi("train", "--arch", "crnn", "--out", tmp_path, "--batch", 2, "--minutes", 1e-9, "--json")
    assert json_lines(outcome.out)[-1]["event"] == "stopped"
    card = Model.load(tmp_path / "model.safetensors").card
    assert (card.task, card.partners) == ("line", {})
    assert card.training.files.keys() == recognizer.for_task("image").card.training.files.keys()
    assert (tmp_path / "model.safetensors").stat().st_size < 7e6
    assert len(card.charset) == 12_000 and {*"的，a龍"} < set(card.charset)


def test_made_up_prose_is_likelier_than_random_characters():
    chars, rng = [*"我们的是一个中国人踌呕蝎砧魔赠颐剁磕"], np.random.default_rng(0)
    prose, jumble = (Texts(chars, "", random).line(300, rng) for random in (0, 1))
    assert sum(map(prose.count, chars[9:])) < 20 < 100 < sum(map(jumble.count, chars[9:]))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gbk"])
def test_a_text_is_the_same_however_it_was_saved(tmp_path, encoding):
    (tmp_path / "text.txt").write_bytes("山 水\r\n\r\n火\u3000一\r".encode(encoding))
    assert read_text(tmp_path / "text.txt") == CHARS


@pytest.mark.parametrize(
    ("content", "arguments", "message"),
    [
        ("你好".encode("gbk"), ["--text", "given", "--encoding", "utf-8"], "not UTF-8"),
        (b" \n", ["--text", "given"], "the text is empty"),
        (b"", ["--text", "absent"], "cannot be read"),
        (b"no font", ["--font", "given"], "cannot be read as a font"),
        (b"", ["--recipe", "line", "--arch", "cnn"], "only with each other"),
        (b"abc", ["--recipe", "quick", "--text", "given"], "Only a line model"),
    ],
)
def test_bad_input_gets_one_clear_line(xiezi, tmp_path, monkeypatch, content, arguments, message):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "given").write_bytes(content)
    outcome = xiezi("train", "--out", "run", "--steps", 1, *arguments)
    assert outcome.status and message in outcome.err and outcome.err.count("\n") == 1
