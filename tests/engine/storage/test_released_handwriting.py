"""Learnt samples and review decisions of format 1, as the first release wrote them, open whole."""

import shutil
from pathlib import Path

import pytest

from xiezi.analysis.review import Action, Decisions, audit_data
from xiezi.personal import PersonalStore

RELEASED = Path(__file__).parents[2] / "released" / "handwriting"


@pytest.fixture
def folder(tmp_path):
    return Path(shutil.copytree(RELEASED, tmp_path / "copy"))


def test_learnt_samples(folder):
    store = PersonalStore(folder)
    taught = store.lessons()
    assert [sample.label for sample in taught] == ["十", "二", "\ue000", "人"]
    inks = store.inks(sample.id for sample in taught)
    assert [len(ink) for ink in inks.values()] == [4] * 4
    assert inks[taught[0].id].as_lists() == [[[0, 500], [1000, 500]], [[500, 0], [500, 1000]]]
    assert store.notice is None and store.path.read_bytes() == (RELEASED / "samples.jsonl").read_bytes()


def test_review_decisions(folder, recognizer):
    audit = audit_data(recognizer, [folder / "reviewed.jsonl"])
    decisions = Decisions(audit, folder / "decisions.jsonl")
    kept, dropped = {0: (Action.ACCEPT, "十"), 1: (Action.RELABEL, "二")}, (Action.DROP, None)
    assert (decisions.current, decisions.damaged) == (kept | {2: dropped, 4: dropped}, 0)
    assert decisions.undo() == [2, 4]
    assert Decisions(audit, decisions.path).current == kept
    audit.close()
