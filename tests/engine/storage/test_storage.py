import json
import os
import subprocess
import sys

import pytest

from xiezi import files
from xiezi.storage import Fault, Log, Record, StorageError


def full_disk(*_):
    raise OSError(28, "No space left on device")


def test_a_record_keeps_what_another_copy_saved(tmp_path):
    path = tmp_path / "new" / "settings.json"
    assert Record(path).read() == {}
    Record(path).update(grid=False)
    Record(path).update(theme="dark")
    assert json.loads(path.read_bytes()) == {"format": 1, "grid": False, "theme": "dark"}


@pytest.mark.parametrize(("content", "fault"), [('{"format": 2}', Fault.NEWER), ("{", Fault.DAMAGED)])
def test_a_newer_or_damaged_record_is_not_overwritten(tmp_path, content, fault):
    path = tmp_path / "run.json"
    path.write_text(content)
    with pytest.raises(StorageError) as raised:
        Record(path).update(grid=True)
    assert (raised.value.fault, path.read_text()) == (fault, content)


def test_a_damaged_record_can_be_set_aside(tmp_path):
    path, aside = tmp_path / "text.json", []
    path.write_text('{"format": 1}')
    record = Record(path, lambda fields: fields["text"], on_set_aside=aside.append)
    record.update(text="字")
    assert [(p.name, p.read_text()) for p in aside] == [("text.damaged-1.json", '{"format": 1}')]
    assert record.read()["text"] == "字"


def test_a_failed_save_is_reported_and_can_be_retried(tmp_path, monkeypatch):
    record = Record(tmp_path / "text.json")
    record.update(text="一")
    with monkeypatch.context() as patch, pytest.raises(StorageError, match="No space") as raised:
        patch.setattr(os, "fsync", full_disk)
        record.update(text="一二")
    assert (raised.value.fault, record.read()["text"]) == (Fault.UNSAVED, "一")
    record.update()
    assert (record.read()["text"], record.unsaved) == ("一二", {})


def test_a_log_reads_on_past_a_line_that_a_crash_cut_short(tmp_path):
    log = Log(tmp_path / "events.log", tmp_path / "lock")
    log.path.write_bytes(b'{"a": 1}\n{"b"')
    assert log.read() == ([{"a": 1}], 9, 1)
    offset = log.append({"c": 3})
    assert log.read(9) == ([{"c": 3}], log.path.stat().st_size, 1)
    assert next(log.lines(offset))[1] == b'{"c": 3}\n'


def test_a_failed_append_leaves_the_log_as_it_was(tmp_path, monkeypatch):
    log = Log(tmp_path / "events.log")
    log.append({"a": 1})
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(StorageError, match="No space"):
        log.append({"b": 2})
    assert log.path.read_bytes() == b'{"a": 1}\n'


def test_a_write_removes_abandoned_partial_files_but_not_one_in_use(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "_open_unnamed", lambda _: None)
    path = tmp_path / "ink.jsonl"
    (tmp_path / ".ink.jsonl.77.partial").write_text("left")
    with files.atomic_write(path) as slow:
        with files.atomic_write(path) as quick:
            quick.write(b"first")
        slow.write(b"last")
    assert (os.listdir(tmp_path), path.read_text()) == (["ink.jsonl"], "last")  # noqa: PTH208


@pytest.mark.slow
def test_a_killed_write_leaves_nothing(tmp_path):
    if not (probe := files._open_unnamed(tmp_path)):
        pytest.skip("this file system has no unnamed files")
    probe.close()
    code = (
        "import os, pathlib, sys; from xiezi.files import atomic_write\n"
        "with atomic_write(pathlib.Path(sys.argv[1])) as f: f.write(b'ink'); f.flush(); os._exit(9)"
    )
    assert subprocess.run([sys.executable, "-c", code, tmp_path / "ink.jsonl"]).returncode == 9
    assert not list(tmp_path.iterdir())
