"""Oversize ink is refused from its bytes, before it is parsed."""

import pytest

from xiezi.data import limits
from xiezi.data.sources import read_samples
from xiezi.errors import DataError

# The start of a sample, one point, its end, and what holds the samples.
FORMS = {
    ".jsonl": ('{"strokes": [[[0,0]', ", [1, 2]", "]]}\n", "{}"),
    ".s": ("(character (strokes ((0 0)", "\n(1 2)", ")))", "{}"),
    ".xml": (
        '<character><strokes><stroke><point x="0" y="0"/>',
        '<point x="1" y="2"/>',
        "</stroke></strokes></character>",
        "<character-collection>{}</character-collection>",
    ),
    ".inkml": ("<traceGroup><trace>0 0", ", 1 2", "</trace></traceGroup>", "<ink>{}</ink>"),
}


@pytest.mark.parametrize(
    ("suffix", "encoding"), [*((suffix, "utf-8") for suffix in FORMS), (".xml", "utf-16")]
)
def test_the_limit_is_exact_and_holds_for_each_sample(tmp_path, monkeypatch, suffix, encoding):
    monkeypatch.setattr(limits, "MAX_POINTS", 100)
    monkeypatch.setattr(limits, "_CHUNK", 61)
    start, point, end, whole = FORMS[suffix]
    path, full = tmp_path / f"a{suffix}", start + point * 99 + end
    path.write_text(whole.format(full * 3), encoding)
    assert [len(sample.ink) for sample in read_samples(path)] == [100] * 3
    path.write_text(whole.format(full + start + point * 100 + end), encoding)
    with pytest.raises(DataError, match=r"record \d: the ink has more than 100 points"):
        list(read_samples(path))


@pytest.mark.parametrize(("stroke", "what"), [("[[1,2]],", "strokes"), ("1,", "further values")])
def test_the_rest_of_an_oversize_sample_is_never_read(tmp_path, monkeypatch, stroke, what):
    monkeypatch.setattr(limits, "MAX_POINTS", 30_000)
    (tmp_path / "a.jsonl").write_bytes(b'{"strokes": [' + stroke.encode() * 200_000 + b"\xff")
    with pytest.raises(DataError, match=what):
        list(read_samples(tmp_path / "a.jsonl"))


def test_groups_within_one_inkml_sample_count_together(tmp_path, monkeypatch):
    monkeypatch.setattr("xiezi.data.formats.inkml.MAX_POINTS", 100)
    groups = "<traceGroup><trace>1 2, 3 4</trace></traceGroup>" * 5000
    (tmp_path / "a.inkml").write_text(f'<ink><annotation type="truth">a</annotation>{groups}<cut')
    with pytest.raises(DataError, match="100 points"):
        list(read_samples(tmp_path / "a.inkml"))
