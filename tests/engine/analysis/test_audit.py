"""The audit, label, similar and evaluate --report commands."""

import csv
import gzip
import hashlib
import re
from dataclasses import replace
from pathlib import Path

import pytest

from inks import json_lines, records, write_jsonl, written
from xiezi.analysis.audit.labelling import without_marks
from xiezi.analysis.report.data_sets import data_sets
from xiezi.analysis.tables import write_table
from xiezi.data.sources import find_sources, read_samples
from xiezi.model.card import Calibration
from xiezi.model.stored import StoredModel
from xiezi_resources import INK_MODEL


@pytest.fixture
def data(tmp_path):
    odd = [
        {"strokes": written("谢"), "label": "鼠", "writer": "=1+1"},
        {"strokes": written("山"), "label": "<script>あ", "writer": "<img src=x>"},
        {"strokes": [], "label": "="},
        {"strokes": written("鹿")},
    ]
    return write_jsonl(tmp_path / "ink.jsonl", records("海写字") + odd)


def model_with(path, calibration=None, **training):
    model = StoredModel.load(INK_MODEL)
    card = model.card
    card = replace(
        card, calibration=calibration or card.calibration, training=replace(card.training, **training)
    )
    replace(model, card=card).save(path)
    return path


@pytest.mark.slow
def test_each_sample_gets_a_verdict_in_order(xiezi, data):
    lines = json_lines(xiezi("audit", data, "--json").out)
    assert [(line["source"], line["index"]) for line in lines] == [(str(data), i) for i in range(7)]
    assert [line["verdict"] for line in lines] == [
        *["ok"] * 3,
        "mislabelled",
        "unknown",
        "unclear",
        "unknown",
    ]
    assert [line["proposed"] for line in lines] == [None, None, None, "谢", None, None, None]
    assert [line["reason"] for line in lines[5:]] == ["too few points", "no label"]
    listed = xiezi("audit", data).out
    assert "鼠 → 谢" in listed
    assert "海" not in listed
    assert "3 ok, 1 mislabelled, 1 unclear, 2 unknown" in listed


@pytest.mark.slow
def test_twins_and_near_misses_are_not_called_mislabelled(xiezi, tmp_path):
    pairs = [("一", "-"), ("口", "□"), ("O", "0"), ("己", "已")]
    rows = [{"strokes": written(drawn), "label": label} for drawn, label in pairs]
    lines = json_lines(xiezi("audit", write_jsonl(tmp_path / "twins.jsonl", rows), "--json").out)
    assert [line["verdict"] for line in lines[:2]] == ["ok", "ok"]
    assert {line["verdict"] for line in lines} <= {"ok", "unclear"}


@pytest.mark.slow
def test_audit_files_hold_every_sample(xiezi, data, tmp_path):
    printed = json_lines(xiezi("audit", data, "--json", "--out", tmp_path / "a.jsonl").out)
    assert json_lines((tmp_path / "a.jsonl").read_text(encoding="utf-8")) == printed
    xiezi("audit", data, "--out", tmp_path / "a.CSV")
    content = (tmp_path / "a.CSV").read_bytes()
    assert content.count(b"\xef\xbb\xbf") == content.startswith(b"\xef\xbb\xbf") == 1
    rows = list(csv.DictReader(content.decode("utf-8-sig").splitlines()))
    assert (len(rows), rows[0]["label"], rows[3]["writer"], rows[5]["label"]) == (7, "海", "'=1+1", "'=")


def test_a_spreadsheet_leaves_text_as_text(tmp_path):
    guarded, plain = (
        ["=", "+", "-", "@x", "＝", " =1", "001", "1-2", "1e5"],
        ["海", "0", "1001", ",", '"', "a\nb"],
    )
    write_table(tmp_path / "t.csv", [{"text": text, "number": -1} for text in guarded + plain])
    with (tmp_path / "t.csv").open(encoding="utf-8-sig", newline="") as file:
        _, *rows = csv.reader(file)
    assert rows == [[text, "-1"] for text in [f"'{text}" for text in guarded] + plain]


@pytest.mark.slow
@pytest.mark.parametrize("command", ["audit", "evaluate"])
def test_training_data_is_noticed_under_any_name(xiezi, tmp_path, command):
    trained = write_jsonl(tmp_path / "train.jsonl", records("海写", writers=2))
    files = {find_sources([trained])[0].digest(): "train.jsonl"}
    model = model_with(tmp_path / "m.safetensors", files=files, writers=["w0"], validation_writers=["w1"])
    (tmp_path / "renamed.jsonl.gz").write_bytes(gzip.compress(trained.read_bytes()))
    said = xiezi(command, tmp_path / "renamed.jsonl.gz", "--model", model, "--json").err
    assert "2 of 4 samples are in the model's own training set" in said
    assert "2 of 4 samples were kept out" in said
    other = write_jsonl(tmp_path / "other.jsonl", records("字", writers=3))
    outcome = xiezi(command, other, "--model", model)
    assert "1 of 3 samples bear the name" in outcome.err
    assert command == "audit" or "training writer's name: 1;" in outcome.out
    unseen = write_jsonl(tmp_path / "unseen.jsonl", records("字", writers=3)[2:])
    assert "training set" not in xiezi(command, unseen, "--model", model).err


@pytest.mark.slow
def test_label_marks_its_labels_queues_the_rest_and_loses_nothing(xiezi, tmp_path):
    timed = [[[x, y, 7] for x, y in stroke] for stroke in written("谢")]
    rows = [{"strokes": timed, "id": 1}, {"strokes": written("一")}, {"strokes": []}]
    rows.append({"strokes": written("海"), "label": "山"})
    data, out = write_jsonl(tmp_path / "in.jsonl", rows), tmp_path / "out.jsonl"
    model = model_with(tmp_path / "m.safetensors", Calibration(1, 0.6, 1e-6, 0.8, 0.999, 5000))
    outcome = xiezi("label", data, "--out", out, "--model", model, "--json")
    assert json_lines(outcome.out) == [{"labelled": 1, "queued": 2, "kept": 1, "threshold": 0.8}]
    assert "99.90%" in outcome.err
    sure, twin, empty, given = json_lines(out.read_text(encoding="utf-8"))
    assert (sure["label"], sure["model_labelled"], sure["id"], sure["strokes"]) == ("谢", True, 1, timed)
    assert sure["confidence"] > 0.8
    assert (
        sure["model"]
        == f"{StoredModel.load(model).card.name} {hashlib.sha256(model.read_bytes()).hexdigest()[:12]}"
    )
    assert ("label" in twin, twin["queued"], twin["suggestion"], empty["queued"]) == (False, True, "一", True)
    assert given == rows[3]

    xiezi("label", out, "--out", tmp_path / "again.jsonl", "--threshold", 0)
    again = json_lines((tmp_path / "again.jsonl").read_text(encoding="utf-8"))
    assert again[0] == sure
    assert (again[1]["label"], "queued" in again[1], "label" in again[2]) == ("一", False, False)


@pytest.mark.slow
def test_label_keeps_fields_that_are_named_like_its_marks(xiezi, tmp_path):
    own = {"model": "tablet 3", "confidence": "high"}
    data = write_jsonl(tmp_path / "0.jsonl", [{"strokes": written("谢"), **own}])
    for out, threshold in ((tmp_path / "1.jsonl", 1), (tmp_path / "2.jsonl", 0)):
        xiezi("label", data, "--out", out, "--threshold", threshold)
        (sample,), data = read_samples(out), out
        assert (sample.extra["own_model"], sample.extra["own_confidence"]) == ("tablet 3", "high")
        assert without_marks(sample) == own


@pytest.mark.slow
@pytest.mark.parametrize("command", ["audit", "evaluate"])
def test_repeats_and_a_models_labels_are_noticed(xiezi, tmp_path, command):
    first, second = ({**row, "model_labelled": True} for row in records("海写"))
    plain = records("字")
    data = write_jsonl(tmp_path / "a.jsonl", [first, {**second, "reviewed": True}, *plain, *plain, *plain])
    said = xiezi(command, data).err
    assert "1 of 5 samples are model-labelled" in said
    assert "2 of 5 samples repeat" in said


@pytest.mark.slow
def test_skipping_every_file_keeps_the_old_output_and_the_report_names_the_skipped(xiezi, data, tmp_path):
    cut, old = tmp_path / "cut.jsonl", tmp_path / "old.jsonl"
    cut.write_bytes(data.read_bytes()[:-5])
    old.write_text("old")
    for command in ("audit", "label"):
        assert xiezi(command, cut, "--out", old, "--skip-bad").status
        assert old.read_text() == "old"
    xiezi("evaluate", data, cut, "--skip-bad", "--report", tmp_path / "r.html")
    assert re.search("Skipped as damaged: .*cut.jsonl", (tmp_path / "r.html").read_text(encoding="utf-8"))


def test_data_sets_are_the_inputs_or_the_entries_of_a_lone_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert data_sets(["."])("a/b.zip/c.pot") == data_sets([tmp_path])("a/d.pot") == "a"
    assert data_sets(["x/b.zip"])("x/b.zip/c.pot") == "b.zip"
    assert data_sets(["x", "x/y"])("x/y/c.pot") == "y"
    assert data_sets(["x/test", "y/test"])("y/test/c.pot") == str(Path("y/test"))


@pytest.mark.slow
def test_a_model_without_measured_thresholds_says_so(xiezi, data, tmp_path):
    model = model_with(tmp_path / "m.safetensors", Calibration())
    assert "precision is unknown" in xiezi("label", data, "--out", tmp_path / "o.jsonl", "--model", model).err
    assert "was not measured" in xiezi("audit", data, "--model", model).err


@pytest.mark.slow
def test_similar_mines_and_exports(xiezi, tmp_path):
    files = [
        write_jsonl(tmp_path / f"{i}.jsonl", records(chars, 4)) for i, chars in enumerate(("己已", "谢"))
    ]
    lines = json_lines(xiezi("similar", "--data", *files, "--json", "--out", tmp_path / "pairs.csv").out)
    assert {lines[0]["char"], lines[0]["partners"][0]["char"]} <= set("己已巳")
    assert lines[-1]["char"] == "谢"
    rows = list(csv.DictReader((tmp_path / "pairs.csv").read_text(encoding="utf-8-sig").splitlines()))
    assert [(row["char"], row["partner"]) for row in rows] == [
        (line["char"], partner["char"]) for line in lines for partner in line["partners"]
    ]
    assert "海  (no sample was read as this)" in xiezi("similar", "海", "--data", files[0]).out


@pytest.mark.slow
def test_the_report_is_one_safe_page_with_the_whole_study(xiezi, data, tmp_path):
    more = write_jsonl(tmp_path / "more.jsonl", records("己已", writers=2))
    outcome = xiezi("evaluate", data, more, "--report", tmp_path / "r.html", "--json")
    page = (tmp_path / "r.html").read_text(encoding="utf-8")
    assert not re.search(r"<script|<img|<link|https?:|url\(", page)
    sections = {
        name: re.sub(r"(<[^>]*>|\s)+", " ", text)
        for name, text in re.findall(r'(?s)id="(\w+)">(.*?)</section', page)
    }
    assert "ink.jsonl 6 1 50.00" in sections["accuracy"]
    assert f"Overall 10 1 {100 * json_lines(outcome.out)[0]['top1']:.2f}" in sections["accuracy"]
    counts = re.findall(r"\[[\d.]+, [\d.]+[)\]] (\d+)", sections["confidence"])
    assert (len(counts), sum(map(int, counts))) == (16, 10)
    assert "鼠 1 0.0" in sections["classes"]
    assert "鼠 → 谢" in sections["least"]
    assert "已" in sections["pairs"]
    assert "&lt;img src=x&gt; 1" in sections["writers"]
    assert "&lt;script&gt;あ × 1" in sections["unknown"]
    assert "no label: 1" in page


@pytest.mark.slow
def test_a_report_of_nothing_but_unknown_labels(xiezi, tmp_path):
    write_jsonl(tmp_path / "kana.jsonl", [{"strokes": [[[1, 1]]], "label": "あ"}])
    assert xiezi("evaluate", tmp_path, "--report", tmp_path / "r.html").status == 0
    page = (tmp_path / "r.html").read_text(encoding="utf-8")
    assert ">kana.jsonl<" in page
    assert 'd="M50 50h0"' in page  # A dot is drawn as a dot.


@pytest.mark.slow
def test_a_refusal_is_one_line_and_changes_no_file(xiezi, data, tmp_path):
    (tmp_path / "cut.jsonl").write_bytes(data.read_bytes()[:-5])
    (tmp_path / "old.csv").write_text("old")
    (tmp_path / "old.html").write_text("old")
    other = write_jsonl(tmp_path / "other.jsonl", records("山"))
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    for arguments, named in [
        (["audit", data, "--out", data], "one of the inputs"),
        (["audit", data, "--out", tmp_path / "a.xlsx"], ".csv"),
        (["audit", tmp_path / "cut.jsonl", "--out", tmp_path / "old.csv", "--force"], "line 7"),
        (["audit", data, "--out", other], "--force"),
        (["similar", "--data", data, "--out", other], "--force"),
        (["label", data, "--out", other], "--force"),
        (["evaluate", data, "--report", tmp_path / "old.html"], "--force"),
        (["label", tmp_path, "--out", data, "--force"], "one of the inputs"),
        (["label", data, "--out", tmp_path / "a.pot"], ".jsonl"),
        (["label", data, "--out", tmp_path / "a.jsonl", "--threshold", 99], "0 to 1"),
        (["evaluate", data, "--report", data], "one of the inputs"),
        (["evaluate", data, "--report", tmp_path / "gone" / "r.html"], "no such folder"),
        (["similar", "--data", data, "--out", data], "one of the inputs"),
        (["similar", "--data", data, tmp_path / "gone.pot"], "gone.pot"),
        (["similar"], "--data"),
    ]:
        status, out, err = xiezi(*arguments)
        assert (bool(status), out, err.count("\n")) == (True, "", 1)
        assert named in err
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


@pytest.mark.slow
def test_evaluate_keeps_training_samples_and_duplicates_out_of_the_headline(xiezi, tmp_path):
    trained = write_jsonl(tmp_path / "train.jsonl", records("海写字"))
    model = model_with(tmp_path / "m.safetensors", files={find_sources([trained])[0].digest(): "train.jsonl"})
    right, wrong = records("山", first_seed=9)[0], {"strokes": written("谢"), "label": "鼠"}
    guessed = {**records("水")[0], "model_labelled": True}
    new = write_jsonl(
        tmp_path / "new.jsonl", [{"strokes": right["strokes"]}, right, wrong, right, right, guessed]
    )
    report = tmp_path / "r.html"
    (result,) = json_lines(
        xiezi("evaluate", trained, new, "--model", model, "--json", "--report", report).out
    )
    assert (result["headline"], result["samples"], result["top1"]) == ("held_out", 2, 0.5)
    assert (result["unlabelled"], result["in_training_set"]) == (1, 3)
    apart = {name: each["samples"] for name, each in result["apart"].items()}
    assert apart == {"training": 3, "duplicates": 2, "model_labelled": 1}
    assert "duplicates of earlier samples: 2" in report.read_text("utf-8")
    only = xiezi("evaluate", trained, "--model", model)
    assert "no held-out samples" in only.err and "Samples            3" in only.out


@pytest.mark.slow
@pytest.mark.parametrize(
    ("label", "cause"), [("ѧ", "--encoding"), ("37", "class numbers"), ("hai", "column"), ("??", "CSV UTF-8")]
)
def test_mostly_unknown_labels_get_a_likely_cause(xiezi, tmp_path, label, cause):
    data = write_jsonl(tmp_path / "a.jsonl", [{"strokes": written("海"), "label": label}])
    assert cause in xiezi("evaluate", data).err and cause in xiezi("audit", data).err
