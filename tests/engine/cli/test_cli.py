import os
import subprocess
import sys
from pathlib import Path

import pytest

from inks import json_lines, records, write_jsonl, written
from xiezi import Recognizer


@pytest.fixture
def data(tmp_path):
    odd = [{"strokes": written("山"), "label": "あ"}, {"strokes": []}]
    return write_jsonl(tmp_path / "ink.jsonl", records("海写字") + odd)


@pytest.mark.slow
def test_recognize_answers_each_sample_in_order(xiezi, data):
    lines = json_lines(xiezi("recognize", data, "--top", 2, "--json").out)
    assert [(line["source"], line["index"]) for line in lines] == [(str(data), i) for i in range(5)]
    assert [line["candidates"][0]["char"] for line in lines[:4]] == list("海写字山")
    assert [len(line["candidates"]) for line in lines] == [2, 2, 2, 2, 0]
    filtered = xiezi("recognize", data, "--charset", "LATIN")
    assert "海" not in filtered.out
    assert "may hide its best match" in filtered.err
    assert "may hide" not in xiezi("recognize", data, "--charset", "simplified").err


@pytest.mark.slow
def test_evaluate_counts_unknown_and_missing_labels(xiezi, data):
    outcome = xiezi("evaluate", data, "--json")
    (line,) = json_lines(outcome.out)
    assert (line["samples"], line["unknown_labels"], line["top1"], line["top10"]) == (4, 1, 0.75, 0.75)
    assert "no label: 1" in outcome.err
    assert "75.00%" in xiezi("evaluate", data).out


@pytest.mark.slow
def test_similar_and_info(xiezi):
    first, second = json_lines(xiezi("similar", "己日", "--json").out)
    assert (first["char"], second["char"]) == ("己", "日")
    assert "已" in [partner["char"] for partner in first["partners"]]
    (info,) = json_lines(xiezi("info", "--json", "--device", "cpu").out)
    assert info["device"] == "cpu"
    assert "海" in info["charset"]
    assert "non-commercial" in xiezi("info").out
    for task in ("image", "line"):
        assert json_lines(xiezi("info", "--task", task, "--json").out)[0]["task"] == task


@pytest.mark.slow
def test_a_failure_is_one_line_and_no_result(xiezi, data, tmp_path):
    (tmp_path / "cut.jsonl").write_bytes(data.read_bytes()[:-5])
    for arguments, named in [
        (["evaluate", tmp_path / "cut.jsonl"], "cut.jsonl, line 5"),
        (["recognize", tmp_path / "gone.pot"], "gone.pot"),
        (["recognize", data, "--model", data], "ink.jsonl"),
        (["recognize", data, "--top", 0], "--top"),
        (["similar", "あ"], "あ"),
        (["info", "--device", "tpu"], "tpu"),
    ]:
        status, out, err = xiezi(*arguments)
        assert (bool(status), out, err.count("\n")) == (True, "", 1)
        assert named in err


def test_skip_bad_goes_on_and_counts(xiezi, data, tmp_path):
    (tmp_path / "bad.pot").write_bytes(b"junk")
    outcome = xiezi("evaluate", tmp_path, "--skip-bad", "--json")
    assert json_lines(outcome.out)[0]["samples"] == 4
    assert "skipped: 1 of 2" in outcome.err


@pytest.mark.slow
def test_piped_output_is_utf8_in_any_locale(data):
    command = [sys.executable, "-m", "xiezi", "recognize", data]
    assert "海".encode() in subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"})


@pytest.mark.slow
@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("count", [1, 200])
def test_a_full_disk_under_stdout_is_one_line(tmp_path, count):
    data = write_jsonl(tmp_path / "a.jsonl", records("海") * count)
    buffered = os.environ | {"PYTHONUNBUFFERED": ""}
    with Path("/dev/full").open("w") as full:
        command = [sys.executable, "-m", "xiezi", "recognize", data]
        result = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True, env=buffered)
    assert (result.returncode, result.stderr.count("\n")) == (1, 1) and "No space left" in result.stderr


@pytest.mark.slow
def test_recognize_on_ink_loads_no_heavy_library(tmp_path):
    data = write_jsonl(tmp_path / "a.jsonl", records("海"))
    command = [sys.executable, "-X", "importtime", "-m", "xiezi", "recognize", data, "--device", "cpu"]
    result = subprocess.run(command, capture_output=True, encoding="utf-8")
    loaded = {line.split("|")[-1].strip() for line in result.stderr.splitlines()}
    assert "海" in result.stdout and "numpy" in loaded
    assert not loaded & {"torch", "scipy", "jinja2", "charset_normalizer", "rich.progress"}


@pytest.mark.slow
def test_unfinished_is_passed_on(xiezi, tmp_path, monkeypatch):
    asked = []
    monkeypatch.setattr(
        Recognizer, "recognize_samples", lambda *_, unfinished: asked.append(unfinished) or ()
    )
    data = write_jsonl(tmp_path / "a.jsonl", records("海"))
    assert [xiezi("recognize", data, *flag).status for flag in ([], ["--unfinished"])] == [0, 0]
    assert asked == [False, True]
