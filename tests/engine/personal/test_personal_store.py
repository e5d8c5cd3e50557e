import json
import subprocess
import sys

import numpy as np
import pytest
from filelock import FileLock

from inks import json_lines, records, write_jsonl, written
from xiezi import XieziError
from xiezi.data.sources import read_samples
from xiezi.ink import Ink
from xiezi.personal import PersonalStore
from xiezi.personal import store as store_module


@pytest.fixture
def store(tmp_path, monkeypatch):
    monkeypatch.setenv("XIEZI_HOME", str(tmp_path / "home"))
    return PersonalStore()


def fill(store, chars="海写字"):
    return [store.add(written(char, seed), char) for seed, char in enumerate(chars)]


def labels(store):
    return "".join(lesson.label for lesson in store.lessons())


def test_an_unused_store_leaves_no_trace(store):
    assert (store.lessons(), store.inks(["a"]), store.clear()) == ((), {}, 0)
    assert not store.folder.parent.exists()


def test_lessons_outlive_the_store_and_are_native_ink(store):
    taught = fill(store)
    again = PersonalStore()
    assert list(again.lessons()) == taught
    assert [(s.label, s.extra["version"]) for s in read_samples(store.folder)] == [(c, 1) for c in "海写字"]
    given = Ink.of(written("写", 1)).points
    given -= given.min(axis=0)
    assert np.allclose(again.inks([taught[1].id])[taught[1].id].points, given / given.max() * 1000, atol=0.51)


def test_deleting_removes_the_ink(store):
    first, second, third = fill(store)
    assert store.delete([second.id, "absent"]) == 1
    assert second.id not in store.path.read_text("utf-8")
    assert store.inks([second.id, third.id]).keys() == {third.id}
    assert PersonalStore().lessons() == (first, third)
    assert (store.clear(), store.path.exists()) == (2, False)


def test_the_same_ink_is_kept_once_under_its_last_label(store):
    fill(store)
    fill(store)
    store.add(written("海"), "悔")
    assert labels(PersonalStore()) == "写字悔"


@pytest.mark.parametrize(
    ("strokes", "label"), [([], "海"), *[([[(0, 0)]], x) for x in ("", "海水", "\n", None)]]
)
def test_what_cannot_be_learnt_is_refused(store, strokes, label):
    with pytest.raises(XieziError):
        store.add(strokes, label)
    assert not store.lessons()


def test_a_sample_and_the_store_are_limited_in_size(store, monkeypatch):
    store.add([np.random.default_rng(0).random((20_000, 2)) * 1e308], "乱")
    assert store.path.stat().st_size < 10_000
    monkeypatch.setattr(store_module, "MAX_SAMPLES", 3)
    with pytest.raises(XieziError, match="at most 3"):
        store.add_many((Ink.of(written(char)), char) for char in "海写字")
    assert labels(store) == "乱"


@pytest.mark.parametrize(
    ("damage", "kept"),
    [
        (lambda good: good[:-20], "海写"),
        (lambda good: good.replace("写".encode(), b"\xff\xfe"), "海字"),
        (lambda good: good.replace(b"]]]", b"]]", 1), "写字"),
        (lambda good: b"\0" * len(good), ""),
    ],
)
def test_a_damaged_file_is_set_aside_and_its_sound_samples_kept(store, damage, kept):
    fill(store)
    damaged = damage(store.path.read_bytes())
    for number in (1, 2):
        store.path.write_bytes(damaged)
        reopened = PersonalStore()
        assert labels(reopened) == kept
        assert f"samples.damaged-{number}" in reopened.notice
    assert [path.read_bytes() for path in store.folder.glob("*damaged*")] == [damaged] * 2
    store.add(written("山"), "山")
    assert [sample.label for sample in read_samples(store.folder)] == [*kept, "山"]


def test_a_file_saved_by_an_editor_is_not_damaged(store):
    taught = fill(store)
    lines = [*store.path.read_text("utf-8").splitlines(), "", json.dumps(records("山")[0])]
    store.path.write_bytes("\r\n".join(lines).encode("utf-8-sig"))
    assert (labels(store), list(store.lessons()[:3]), store.notice) == ("海写字山", taught, None)


def test_a_newer_format_is_left_alone(store):
    fill(store)
    newer = store.path.read_bytes().replace(b'"version":1', b'"version": 2')
    store.path.write_bytes(newer)
    with pytest.raises(XieziError, match="newer"):
        store.add(written("山"), "山")
    assert store.path.read_bytes() == newer


@pytest.mark.slow
def test_running_copies_lose_nothing(store):
    code = """
import sys
from xiezi.personal import PersonalStore
store, copy = PersonalStore(), int(sys.argv[1])
for i in range(30):
    lesson = store.add([[(0, 0), (100, copy), (i, 50)]], "ab"[copy])
    if i % 3 == 0:
        store.delete([lesson.id])
"""
    copies = [subprocess.Popen([sys.executable, "-c", code, copy]) for copy in "01"]
    assert [copy.wait() for copy in copies] == [0, 0]
    assert (sorted(labels(store)), store.notice) == (["a"] * 20 + ["b"] * 20, None)


@pytest.mark.parametrize("emptied", [False, True])
def test_forgetting_all_leaves_no_handwriting_in_any_file(xiezi, store, emptied):
    taught = fill(store)
    for name in ("samples.damaged-1", ".samples.jsonl.77.partial", ".samples.damaged-2.77.partial"):
        (store.folder / name).write_bytes(store.path.read_bytes())
    store.cache_path.write_bytes(b"vectors")
    if emptied:
        store.delete(sample.id for sample in taught)
    assert xiezi("teach", "--forget-all").status == 0
    assert not any(path.read_bytes() for path in store.folder.iterdir() if path.name != "lock")


def test_a_deleted_sample_leaves_the_file_that_was_set_aside(store):
    first, second, _ = fill(store)
    store.path.write_bytes(store.path.read_bytes() + b"{cut")
    store.delete([first.id])
    aside = (store.folder / "samples.damaged-1").read_text("utf-8")
    assert first.id not in aside and second.id in aside and aside.endswith("{cut")


@pytest.mark.parametrize("damage", [b"", b"{cut"])
def test_a_read_only_store_can_be_read(xiezi, store, monkeypatch, damage):
    def refuse(*_, **__):
        raise PermissionError(13, "Permission denied")

    taught = fill(store)
    store.path.write_bytes(store.path.read_bytes() + damage)
    monkeypatch.setattr(FileLock, "acquire", refuse)
    assert [line["label"] for line in json_lines(xiezi("teach", "--list", "--json").out)] == [*"海写字"]
    assert len(PersonalStore().inks(sample.id for sample in taught)) == 3
    assert "Permission denied" in xiezi("teach", "--forget", "海").err


def test_a_store_that_cannot_be_had_says_so(store, monkeypatch):
    fill(store)
    monkeypatch.setattr("xiezi.storage.log._LOCK_TIMEOUT", 0)
    with FileLock(store.folder / "lock"), pytest.raises(XieziError, match="another running copy"):
        PersonalStore().lessons()
    with pytest.raises(XieziError, match="cannot be written"):
        PersonalStore(store.path).add(written("山"), "山")


def test_teach_adds_lists_and_forgets(xiezi, store, tmp_path):
    odd = [
        {"strokes": written("山")},
        {"strokes": written("山"), "label": "山水"},
        {"strokes": [], "label": "山"},
    ]
    data = write_jsonl(tmp_path / "mine.jsonl", records("海写字海") + odd)
    outcome = xiezi("teach", data, "--json")
    assert json_lines(outcome.out) == [{"added": 4, "samples": 4, "characters": 3, "path": str(store.path)}]
    assert outcome.err.count("left out") == 3
    assert json_lines(xiezi("teach", data, "--json").out)[0]["added"] == 0
    listed = json_lines(xiezi("teach", "--list", "--json").out)
    assert [line["label"] for line in listed] == list("海写字海")
    xiezi("teach", "--forget", "海", "--forget", listed[1]["id"])
    assert labels(store) == "字"
    xiezi("teach", "--forget-all")
    assert not store.lessons()


def test_a_failed_teach_changes_nothing(xiezi, store, tmp_path):
    fill(store, "a1")
    data = write_jsonl(tmp_path / "mine.jsonl", records("写字"))
    (tmp_path / "cut.jsonl").write_bytes(data.read_bytes()[:-5])
    for arguments, named in [
        ([data, tmp_path / "cut.jsonl"], "cut.jsonl, line 2"),
        ([write_jsonl(tmp_path / "bare.jsonl", [{"strokes": written("山")}])], "no label"),
        (["--forget", "a山"], "山"),
        (["--forget", "a1a1a1a1"], "id"),
        ([data, "--forget-all"], "one of"),
        ([], "one of"),
    ]:
        status, out, err = xiezi("teach", *arguments)
        assert (status, out, err.count("\n"), labels(store)) == (1, "", 1, "a1")
        assert named in err
