import pytest
from hypothesis import given
from hypothesis import strategies as st

from inks import json_lines, records, write_jsonl
from xiezi.data.output import write_samples
from xiezi.data.sources import read_samples
from xiezi.errors import DataError
from xiezi.ink import Ink, Sample

SUFFIXES = [".jsonl", ".jsonl.gz", ".xml.bz2", ".pot", ".POT.gz", ".xml", ".s", ".inkml"]
DASH = [[[0, 0], [9, 9]]]


def essence(samples):
    return [(sample.label, [stroke.tolist() for stroke in sample.ink.strokes()]) for sample in samples]


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_every_format_keeps_order_labels_and_points(xiezi, tmp_path, suffix):
    odd = [{"strokes": [[[-7, 3]], *DASH], "label": label} for label in ("<", "&", '"', "𠮷", None)]
    source = write_jsonl(tmp_path / "in.jsonl", [*records("海A學写字山"), *odd, {"strokes": []}])
    outcome = xiezi("convert", source, "--out", tmp_path / f"out{suffix}")
    assert outcome.status == 0 and "Wrote 12 samples" in outcome.err
    assert essence(read_samples(tmp_path / f"out{suffix}")) == essence(read_samples(source))
    keeps_writers = "jsonl" in suffix or suffix == ".inkml"
    assert ("no place for them: writer" in outcome.err) != keeps_writers


coordinates = (
    st.integers(-3, 3) | st.integers(-(2**33), 2**33) | st.floats(allow_nan=False, allow_infinity=False)
)


@pytest.mark.slow
@pytest.mark.parametrize("suffix", [".jsonl", ".pot", ".xml", ".s", ".inkml"])
@given(
    st.lists(st.lists(st.tuples(coordinates, coordinates), min_size=1, max_size=2), max_size=2),
    st.text('丁();<"\x01\0 \ud800', min_size=1, max_size=3).filter(lambda text: text == text.strip()),
)
def test_a_sample_comes_back_the_same_or_is_refused(tmp_path_factory, suffix, strokes, label):
    path, sample = tmp_path_factory.mktemp("out") / f"a{suffix}", Sample(Ink.of(strokes), label)
    try:
        write_samples(path, [sample])
    except DataError:
        assert not list(path.parent.iterdir())
    else:
        assert essence(read_samples(path)) == essence([sample])


def test_json_lines_lose_nothing(xiezi, tmp_path):
    row = {
        "strokes": [[[1, 2.5, 1700000000123, 0.4], [3, 4]]],
        "label": "丁",
        "writer": "w",
        "Pen": {"a": [1]},
    }
    xiezi("convert", write_jsonl(tmp_path / "in.jsonl", [row]), "--out", tmp_path / "out.jsonl")
    assert json_lines((tmp_path / "out.jsonl").read_text(encoding="utf-8")) == [row]


def test_time_and_pressure_pass_through_both_kinds_of_xml(xiezi, tmp_path):
    row = {"strokes": [[[1, 2, 10, 0.4], [3, 4, 20, None]]], "channels": ["x", "y", "time", "pressure"]}
    write_jsonl(tmp_path / "a.jsonl", [row])
    for source, out in (("a.jsonl", "b.xml"), ("b.xml", "c.inkml"), ("c.inkml", "d.jsonl")):
        xiezi("convert", tmp_path / source, "--out", tmp_path / out)
    assert json_lines((tmp_path / "d.jsonl").read_text()) == [row]
    assert "time, pressure" in xiezi("convert", tmp_path / "a.jsonl", "--out", tmp_path / "e.s").err


@pytest.mark.parametrize(
    ("suffix", "row", "message"),
    [
        (".pot", {"strokes": [[[0, 40_000]]]}, "not 40000"),
        (".pot", {"strokes": [[[-1, 0]]]}, "as marks"),
        (".pot", {"strokes": [[[1, 1]] * 17_000]}, "at most"),
        (".pot", {"strokes": DASH, "label": "你好"}, "one GB18030 character"),
        (".s", {"strokes": DASH, "label": "("}, "cannot hold the label"),
        (".xml", {"strokes": [[[0.5, 1]]]}, "not 0.5"),
        (".inkml", {"strokes": DASH, "label": "\x01"}, "XML cannot hold"),
    ],
)
def test_what_a_format_cannot_hold_is_refused_and_the_old_file_stays(xiezi, tmp_path, suffix, row, message):
    source, out = write_jsonl(tmp_path / "in.jsonl", [{"strokes": DASH}, row]), tmp_path / f"out{suffix}"
    out.write_text("old")
    outcome = xiezi("convert", source, "--out", out, "--force")
    assert outcome.status == 1 and "in.jsonl, record 2" in outcome.err and message in outcome.err
    assert out.read_text() == "old" and len(list(tmp_path.iterdir())) == 2


@pytest.mark.parametrize("name", ["old.jsonl", "old.pot", "old.inkml"])
def test_only_force_replaces_a_file(xiezi, tmp_path, name):
    source, out = write_jsonl(tmp_path / "in.jsonl", records("丁")), tmp_path / name
    out.write_text("old")
    assert "--force" in xiezi("convert", source, "--out", out).err
    with pytest.raises(DataError, match="exists already"):
        write_samples(out, read_samples(source))
    assert out.read_text() == "old"
    assert xiezi("convert", source, "--out", out, "--force").status == 0
    assert essence(read_samples(out)) == essence(read_samples(source))


def test_a_file_that_appears_during_the_work_is_kept(tmp_path):
    def samples():
        yield Sample(Ink.of(DASH))
        (tmp_path / "a.jsonl").write_text("new")

    with pytest.raises(DataError, match="exists already"):
        write_samples(tmp_path / "a.jsonl", samples())
    assert (tmp_path / "a.jsonl").read_text() == "new"


def test_writers_are_not_merged_into_one_pot_file(xiezi, tmp_path):
    source = write_jsonl(tmp_path / "in.jsonl", records("丁", writers=2))
    outcome = xiezi("convert", source, "--out", tmp_path / "all.pot")
    assert outcome.status == 1 and "'w0' and 'w1' would be merged" in outcome.err
    assert list(tmp_path.iterdir()) == [source]


def test_fit_makes_fractions_whole_and_keeps_proportions(xiezi, tmp_path):
    source = write_jsonl(tmp_path / "in.jsonl", [{"strokes": [[[-0.5, 0.1], [0.5, 0.6]]], "label": "一"}])
    assert xiezi("convert", source, "--fit", "--out", tmp_path / "a.pot").status == 0
    assert essence(read_samples(tmp_path / "a.pot")) == [("一", [[[50, 275], [950, 725]]])]


@pytest.mark.parametrize("way", ["itself", "folder", "symlink", "hard link", "linked folder"])
def test_an_input_is_never_replaced(xiezi, tmp_path, way):
    for folder in ("data", "other"):
        (tmp_path / folder).mkdir()
    out = given = source = write_jsonl(tmp_path / "data" / "in.jsonl", records("丁"))
    before = source.read_bytes()
    if way == "folder":
        given = tmp_path
    elif way == "linked folder":
        given = tmp_path / "other"
        (given / "link").symlink_to(source.parent)
    elif way != "itself":
        out = tmp_path / "link.jsonl"
        (out.symlink_to if way == "symlink" else out.hardlink_to)(source)
    outcome = xiezi("convert", given, "--out", out, "--force")
    assert outcome.status == 1 and "one of the inputs" in outcome.err
    assert source.read_bytes() == before


def test_skip_bad_goes_on_but_never_writes_an_empty_file(xiezi, tmp_path):
    good, bad, out = write_jsonl(tmp_path / "a.jsonl", records("丁")), tmp_path / "b.s", tmp_path / "out.xml"
    bad.write_text("(character (")
    assert xiezi("convert", good, bad, "--out", out).status == 1 and not out.exists()
    assert xiezi("convert", bad, "--out", out, "--skip-bad").status == 1 and not out.exists()
    outcome = xiezi("convert", good, bad, "--out", out, "--skip-bad", "--json")
    assert json_lines(outcome.out)[0]["samples"] == 1 and "skipped: 1 of 2" in outcome.err


@pytest.mark.parametrize(("name", "message"), [("a.csv", "must end in"), ("no/a.pot", "cannot be written")])
def test_a_bad_output_name_gets_one_line(xiezi, tmp_path, name, message):
    outcome = xiezi("convert", write_jsonl(tmp_path / "a.jsonl", records("丁")), "--out", tmp_path / name)
    assert outcome.status == 1 and message in outcome.err and outcome.err.count("\n") == 1


@pytest.mark.slow
def test_a_real_pot_file_is_written_back_byte_for_byte(xiezi, tmp_path, real_data):
    source = real_data / "ink" / "olhwdb10-001.pot"
    xiezi("convert", source, "--out", tmp_path / "001.pot")
    assert (tmp_path / "001.pot").read_bytes() == source.read_bytes()
