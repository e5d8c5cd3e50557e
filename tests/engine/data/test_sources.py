import gzip
import json
import zipfile

import pytest

from inks import pot_record
from xiezi.data.sources import find_sources, read_samples, read_sources
from xiezi.errors import DataError

STROKES = [[[0, 5], [90, 5]], [[40, 0], [40, 60], [30, 55]]]
LINE = json.dumps({"strokes": STROKES, "label": "丁", "writer": "w1"}, ensure_ascii=False)
POT = pot_record("丁", STROKES) + pot_record("A", STROKES)


def read(tmp_path, name, content):
    (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return list(read_samples(tmp_path / name))


def test_pot_gives_labels_writer_and_strokes(tmp_path):
    samples = read(tmp_path, "1001-c.POT", POT)
    assert [(s.label, s.writer, s.index) for s in samples] == [("丁", "1001", 0), ("A", "1001", 1)]
    assert [stroke.tolist() for stroke in samples[1].ink.strokes()] == STROKES


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.jsonl", f"{LINE}\n{LINE}"),
        ("a.JSONL", f"\ufeff{LINE}\r\n\r\n  \r\n{LINE}\r\n"),
        ("a.ndjson", f"{LINE}\r{LINE.replace('label', 'Label').replace('丁', ' 丁 ')}"),
        ("a.Jsonl.GZ", gzip.compress(f"{LINE}\n{LINE}\n".encode())),
    ],
)
def test_json_lines_as_people_save_them(tmp_path, name, content):
    samples = read(tmp_path, name, content)
    assert [(s.label, s.writer, s.index) for s in samples] == [("丁", "w1", 0), ("丁", "w1", 1)]
    assert [stroke.tolist() for stroke in samples[1].ink.strokes()] == STROKES


def test_folders_and_zips_pass_over_stray_files(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.ZIP", "w", zipfile.ZIP_LZMA) as archive:
        for name in ("README.txt", "__MACOSX/in/._b.pot", "in/._b.pot"):
            archive.writestr(name, "not ink")
        archive.writestr("in/b.pot", POT)
    (tmp_path / "README").write_text("not ink")
    (tmp_path / "._c.jsonl").write_text("not ink")
    (tmp_path / "sub").mkdir()
    (tmp_path / "sub" / "c.jsonl").write_text(LINE, encoding="utf-8")
    member = f"{tmp_path / 'a.ZIP'}/in/b.pot"
    expected = [(member, 0), (member, 1), (str(tmp_path / "sub" / "c.jsonl"), 0)]
    assert [(sample.source, sample.index) for sample in read_samples(tmp_path)] == expected


def test_a_file_has_one_digest_however_it_is_packed(tmp_path):
    (tmp_path / "a.pot").write_bytes(POT)
    (tmp_path / "b.pot.gz").write_bytes(gzip.compress(POT))
    with zipfile.ZipFile(tmp_path / "c.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("d.pot", POT)
    first, *others = (source.digest() for source in find_sources([tmp_path]))
    assert others == [first, first]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("cut.pot", POT[:-3], r"cut.pot, record 2: it is cut short"),
        ("text.pot", b"<html>Not found</html>", r"text.pot, record 1: .*not CASIA"),
        ("empty.pot", b"", r"empty.pot: the file is empty"),
        ("cut.jsonl", f"{LINE}\n\n{LINE[:30]}", r"cut.jsonl, line 3: this is not one whole JSON"),
        ("nan.jsonl", f"{LINE}\n{LINE.replace('60', 'NaN')}", r"nan.jsonl, line 2: stroke 2, point 2 is NaN"),
        ("other.jsonl", '{"text": "hello"}', r'other.jsonl, line 1: .*"strokes"'),
        ("gbk.jsonl", LINE.encode("gbk"), r"gbk.jsonl, line 1: this is not UTF-8"),
        ("wide.jsonl", LINE.encode("utf-16"), r"wide.jsonl, line 1: this is not UTF-8"),
        (
            "cut.jsonl.gz",
            gzip.compress(LINE.encode() + b"\n")[:-9],
            r"cut.jsonl.gz, record \d: cannot be read",
        ),
        ("fake.zip", b"not a zip", r"fake.zip: cannot be read"),
        ("notes.doc", b"hello", r"notes.doc: .* nor a picture.* must end in .tsv"),
    ],
)
def test_damage_is_named_with_its_file_and_record(tmp_path, name, content, message):
    with pytest.raises(DataError, match=message):
        read(tmp_path, name, content)


def test_no_cut_within_a_record_goes_unnoticed(tmp_path):
    for size in set(range(len(POT))) - {len(POT) // 2}:
        with pytest.raises(DataError):
            read(tmp_path, "a.pot", POT[:size])


def test_every_damaged_file_is_named_or_skipped_whole(tmp_path):
    for name, content in (("a.pot", POT[:-1]), ("b.pot", POT), ("c.zip", b"?")):
        (tmp_path / name).write_bytes(content)
    with pytest.raises(DataError, match=r"2 files are damaged.*a\.pot.*c\.zip"):
        list(read_samples(tmp_path))
    skipped = []
    samples = list(read_sources(find_sources([tmp_path]), skipped=skipped))
    assert [sample.writer for sample in samples] == ["b", "b"]
    assert len(skipped) == 2


def test_a_real_casia_file(real_data):
    labels = [sample.label for sample in read_samples(real_data / "ink" / "olhwdb10-001.pot")]
    assert len(labels) == 3866 + 171
    assert {"啊", "海", "座"} <= set(labels)


@pytest.mark.parametrize("axes", [2, 3])
def test_strokes_saved_axis_by_axis_are_not_taken_for_points(tmp_path, axes):
    path, strokes = tmp_path / "a.jsonl", [[[*range(9)]] * axes, [[5, 6]] * axes]
    path.write_text(json.dumps({"strokes": strokes}))
    with pytest.raises(DataError, match=r"line 1: .* write them as \[\[x1, y1\]"):
        list(read_samples(path))
    path.write_text(json.dumps({"strokes": strokes, "channels": [*"xyabcdefg"]}))
    assert len(next(read_samples(path)).ink) == 2 * axes


def test_a_pack_is_named_for_what_it_is(tmp_path):
    (tmp_path / "a.xzpack").touch()
    with pytest.raises(DataError, match="only for training"):
        list(read_samples(tmp_path / "a.xzpack"))
