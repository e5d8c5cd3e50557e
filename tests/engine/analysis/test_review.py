import subprocess
import sys

import pytest

from inks import json_lines, records, write_jsonl, written
from xiezi import Candidate, XieziError
from xiezi.analysis.review import (
    Action,
    Audit,
    Decisions,
    Finding,
    Order,
    Progress,
    Verdict,
    audit_data,
    export,
    outcome,
)
from xiezi.analysis.review.saving import save_labelled, save_pairs, save_report
from xiezi.ink import Ink, Sample

ROWS = [
    *records("海写", writers=2),
    {"strokes": written("谢"), "label": "鼠", "writer": "w1", "id": 4},
    {"strokes": written("鹿"), "queued": True, "suggestion": "鹿"},
    {"strokes": [], "label": "字"},
]


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    monkeypatch.setenv("XIEZI_HOME", str(tmp_path / "home"))


@pytest.fixture
def opened(recognizer, tmp_path):
    audits = []

    def open_rows(rows=ROWS, name="ink.jsonl", **options):
        audits.append(audit_data(recognizer, [write_jsonl(tmp_path / name, rows)], **options))
        return audits[-1]

    yield open_rows
    for audit in audits:
        audit.close()


def test_any_sample_can_be_had_and_filters_combine(opened, tmp_path):
    audit = opened()
    finding = audit[4]
    assert (finding.verdict, finding.predicted, len(finding.candidates)) == ("mislabelled", "谢", 10)
    assert (finding.sample.source, finding.sample.index) == (str(tmp_path / "ink.jsonl"), 4)
    assert finding.sample.ink.as_lists() == ROWS[4]["strokes"]
    assert (audit[-1].candidates, audit[-1].reason) == ([], "too few points")
    assert audit.verdicts() == {"ok": 4, "mislabelled": 1, "unclear": 1, "unknown": 1}
    assert (audit.writers(), audit.labels()["海"]) == ({"w0": 2, "w1": 3}, 2)
    assert audit.select(verdicts=[Verdict.OK], writers=["w1"]).tolist() == [2, 3]
    assert audit.select(labels="海鹿あ").tolist() == [0, 2, 5]
    assert audit.select(confidence=(0, 0.01)).tolist() == [6]
    assert audit.select(writers=["w1"], order=Order.SUSPICION)[0] == 4
    assert audit.select(order=Order.MOST_CONFIDENT)[-1] == 6


@pytest.mark.slow
def test_an_audit_grows_and_tells_copies_apart():
    audit = Audit()
    for i in range(3000):
        sample = Sample(Ink.of([[(0, 0.1), (i // 3, 1)]]), "一", index=i)
        audit.add(Finding(sample, [Candidate("一", 0.5)], 0.5, Verdict.UNCLEAR))
    assert len(audit) == len({audit.key(i) for i in range(3000)}) == 3000
    assert audit[2999].sample.ink.as_lists() == [[[0, 0.1], [999, 1]]]
    assert audit[5].sample.index == 5
    audit.close()


def test_a_cancelled_audit_keeps_what_it_has_and_is_not_exported(opened, tmp_path):
    heard = []
    audit = opened(ROWS * 20, progress=lambda *now: heard.append(now), cancelled=lambda: bool(heard))
    assert (len(audit), audit.complete, heard[0][1]) == (64, False, 64)
    assert 0 < heard[0][0] < 1
    with pytest.raises(XieziError, match="cancelled"):
        export(audit, Decisions(audit), tmp_path / "out.jsonl")


def test_decisions_follow_the_content_and_can_be_undone_next_time(opened):
    decisions = Decisions(opened())
    decisions.relabel([4])
    decisions.drop([0, 1])
    decisions.relabel([0], " 山 ")
    assert decisions.accept([2, 5, 6]) == decisions.undo() == [2, 5, 6]

    moved = opened([ROWS[4], ROWS[0], ROWS[2], ROWS[1] | {"label": "与"}], "other.jsonl")
    later = Decisions(moved)
    assert later.current == {0: (Action.RELABEL, "谢"), 1: (Action.RELABEL, "山")}
    assert later.undo() == [1]
    assert later.current == Decisions(moved).current == {0: (Action.RELABEL, "谢"), 1: (Action.DROP, None)}
    with pytest.raises(XieziError, match="one character"):
        later.relabel([0], "山水")


@pytest.mark.slow
def test_the_tabs_files_replace_nothing_unless_forced_and_never_an_input(opened, tmp_path):
    audit = opened()
    decisions = Decisions(audit)
    savers = {
        "a.jsonl": lambda path, force: export(audit, decisions, path, force=force),
        "b.jsonl": lambda path, force: save_labelled(audit, decisions, 0.9, "m", path, Progress(), force),
        "c.csv": lambda path, force: save_pairs(audit, path, Progress(), force),
        "d.html": lambda path, force: save_report(audit, path, Progress(), force),
    }
    for name, save in savers.items():
        (tmp_path / name).write_text("old")
        with pytest.raises(XieziError, match="exists already"):
            save(tmp_path / name, False)
        with pytest.raises(XieziError, match="one of the inputs"):
            save(tmp_path / "ink.jsonl", True)
        save(tmp_path / name, True)
        assert (tmp_path / name).read_bytes() != b"old"


def test_a_log_cut_anywhere_loses_only_its_last_step(opened):
    audit = opened()
    decisions = Decisions(audit)
    decisions.drop([0])
    first = decisions.path.stat().st_size
    decisions.drop([1])
    whole = decisions.path.read_bytes()
    for end in range(first, len(whole) - 1, 23):
        decisions.path.write_bytes(whole[:end])
        Decisions(audit).drop([2])
        assert set(Decisions(audit).current) == {0, 2}
    decisions.path.write_text('{"format_version": 2}')
    with pytest.raises(XieziError, match="newer release"):
        Decisions(audit)


def test_a_decision_that_cannot_be_saved_is_not_made(opened, tmp_path):
    decisions = Decisions(opened())
    (tmp_path / "home").write_text("a file")
    with pytest.raises(XieziError, match="cannot be written"):
        decisions.drop([0])
    assert not decisions.current
    assert not decisions.can_undo


@pytest.mark.slow
def test_export_writes_a_corrected_copy_and_its_accuracy(opened, tmp_path, xiezi):
    audit, out = opened(), tmp_path / "out.jsonl"
    source = (tmp_path / "ink.jsonl").read_bytes()
    decisions = Decisions(audit)
    decisions.relabel([4])
    decisions.accept([0, 5])
    decisions.drop([6])
    decisions.relabel([1], "与")
    assert export(audit, decisions, out, cancelled=lambda: True) is None
    assert not out.exists()
    result = export(audit, decisions, out)
    assert result == outcome(audit, decisions)
    assert (result.samples, result.accepted, result.relabelled, result.dropped) == (6, 2, 2, 1)
    assert (result.accuracy_before, result.accuracy_after) == (4 / 6, 5 / 6)
    assert json_lines(xiezi("evaluate", out, "--json").out)[0]["top1"] == result.accuracy_after
    rows = json_lines(out.read_text(encoding="utf-8"))
    assert rows[2:4] == ROWS[2:4]
    assert rows[4] == ROWS[4] | {"label": "谢", "reviewed": True, "previous_label": "鼠"}
    assert (rows[5]["label"], "queued" in rows[5]) == ("鹿", False)
    with pytest.raises(XieziError, match="one of the inputs"):
        export(audit, decisions, tmp_path / "ink.jsonl")
    assert (tmp_path / "ink.jsonl").read_bytes() == source


@pytest.mark.slow
def test_the_pad_can_import_it_without_torch():
    code = "import sys, xiezi.analysis.review, xiezi.analysis.differences; print('torch' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
