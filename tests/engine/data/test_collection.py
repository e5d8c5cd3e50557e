import os

import pytest

from xiezi.data.collection import Collection
from xiezi.data.sources import read_samples
from xiezi.errors import DataError

DASH = [[[0, 0, 0.5], [9, 9, 0.25]]]


def test_a_full_disk_leaves_the_earlier_samples_whole(tmp_path, monkeypatch):
    collection = Collection(tmp_path, "Li")
    collection.add("一", DASH)

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(DataError, match="No space"):
        collection.add("二", DASH)
    assert [(s.label, s.ink.recorded) for s in read_samples(tmp_path)] == [("一", DASH)]


def test_taking_back_never_removes_a_sample_of_someone_else(tmp_path):
    mine, theirs = Collection(tmp_path, "a/b"), Collection(tmp_path, "a b")
    mine.add("一", DASH)
    theirs.add("二", DASH)
    with pytest.raises(DataError, match="has changed"):
        mine.take_back()
    assert Collection(tmp_path, "a b").counts.total() == 1
    theirs.take_back()
    mine.take_back()
    assert not list(tmp_path.iterdir())


def test_a_file_whose_last_line_end_was_edited_away_still_grows(tmp_path):
    collection = Collection(tmp_path, "Li")
    collection.add("一", DASH)
    collection.path.write_bytes(collection.path.read_bytes().rstrip())
    collection.add("二", DASH)
    assert [sample.label for sample in read_samples(tmp_path)] == ["一", "二"]
