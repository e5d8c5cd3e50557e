import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assembled_lines import placed
from inks import json_lines, write_jsonl, written
from xiezi import XieziError
from xiezi.lines.reader import MAX_LINE_STROKES, LineReader
from xiezi.personal import PersonalRecognizer, PersonalStore

SMALL = dict.fromkeys("，。、", (22, 35))  # size and drop


@pytest.fixture
def reader(recognizer):
    return LineReader(recognizer)


def characters(text, gap=15, middle=0, climb=0):
    """Each character's strokes, in a line 100 high."""
    found, left = [], 0
    for char in text:
        strokes, (size, drop) = written(char), SMALL.get(char, (100, 0))
        scale = size / np.ptp(np.concatenate(strokes), axis=0).max()
        found.append(
            [stroke.tolist() for stroke in placed(strokes, left, middle + drop - climb * left, scale)]
        )
        left = np.concatenate(found[-1])[:, 0].max() + gap
    return found


def line(text, **layout):
    return [stroke for strokes in characters(text, **layout) for stroke in strokes]


@pytest.mark.parametrize("gap", [-3, 0, 15, 60])
@pytest.mark.parametrize("text", ["明天我们去北京", "我們學習中文", "好朋友"])
def test_a_line_is_read_whatever_its_gaps(reader, text, gap):
    assert reader.read(line(text, gap=gap)).text == text


@pytest.mark.parametrize("text", ["你好，我很好。", "苹果、香蕉", "今年是2024年", "一二三", "好", "一", "三"])
def test_size_and_place_settle_marks_and_digits(reader, text):
    assert [found.text for found in reader.read_page(line(text))] == [text]


def test_a_guide_tells_a_lone_full_stop(reader):
    assert reader.read(line("。"), context="共100", guide=(-70, 70)).text == "。"
    assert reader.read(line("0"), context="共100", guide=(-70, 70)).text == "0"


def test_a_new_line_opens_as_no_text_does(reader):
    fresh, below = (reader.read(line("三"), context=text).characters[0].candidates for text in ("", "\n"))
    assert fresh == below
    assert fresh[0].confidence > 0.95


@pytest.mark.parametrize("sign", "①②⑤⑧⑩℃")
def test_a_sign_of_several_strokes_stays_whole(reader, sign):
    assert reader.read(line(sign)).text == sign


def test_a_tick_outside_every_row_and_column_is_left_out(reader):
    strokes, tick = line("中国"), [(400, 200), (402, 202)]
    assert reader.read([*strokes, tick]).text == reader.read([tick, *strokes]).text == "中国"
    assert reader.read([*strokes, tick], pinned={(len(strokes),): "，"}).text == "中国，"
    assert reader.read(line("中国，", gap=90)).text == "中国，"


def test_each_character_has_its_strokes_box_and_candidates(reader):
    first, second = characters("中国")
    found = reader.read([*first, [], *second]).characters
    assert [character.strokes for character in found] == [
        tuple(range(len(first))),
        tuple(range(len(first) + 1, len(first) + len(second) + 1)),
    ]
    points = np.concatenate(second)
    assert found[1].box == pytest.approx((*points.min(axis=0), *points.max(axis=0)))
    confidences = [candidate.confidence for candidate in found[1].candidates]
    assert (len(confidences), confidences) == (10, sorted(confidences, reverse=True))
    assert 0.5 < sum(confidences) < 1.0001


def test_a_late_dot_joins_its_character(reader):
    first, *rest = characters("太阳出来")
    strokes = [*first[:-1], *(stroke for strokes in rest for stroke in strokes), first[-1]]
    found = reader.read(strokes)
    assert found.text == "太阳出来"
    assert len(strokes) - 1 in found.characters[0].strokes


@pytest.mark.slow
def test_only_new_groups_are_scored_and_the_result_is_that_of_a_fresh_reader(reader, recognizer, monkeypatch):
    strokes, scored, score = line("明天我们去北京看朋友"), [], recognizer.probabilities
    monkeypatch.setattr(recognizer, "probabilities", lambda inks: scored.extend(inks) or score(inks))
    reader.read(strokes[:-1])
    at_first = len(scored)
    for changed in (strokes, strokes[:-1], strokes[:9] + strokes[10:]):
        scored.clear()
        text = reader.read(changed).text
        assert len(scored) < at_first / 2
        assert text == LineReader(recognizer).read(changed).text


@pytest.mark.slow
def test_a_character_taught_meanwhile_is_read(tmp_path):
    recognizer = PersonalRecognizer.load(device="cpu", store=PersonalStore(tmp_path))
    reader, strokes = LineReader(recognizer), line("明天")
    assert reader.read(strokes).text == "明天"
    for _ in range(3):
        recognizer.teach(line("天"), "𪜀")
    assert "𪜀" in [candidate.char for candidate in reader.read(strokes).characters[-1].candidates]


def test_a_filter_holds(reader):
    assert reader.read(line("学习"), charset="digits").text.isdigit()
    assert reader.read(line("学习")).text == "学习"


@pytest.mark.parametrize("climb", [0, 0.07])
def test_rows_are_read_from_the_top(reader, climb):
    texts = ["明天我们去北京看朋友", "今天天气很好", "再见"]
    rows = [line(text, middle=125 * i, climb=climb) for i, text in enumerate(texts)]
    assert [found.text for found in reader.read_page(rows[1] + rows[0] + rows[2])] == texts


@settings(max_examples=25)
@given(
    st.lists(st.lists(st.tuples(st.integers(0, 60), st.integers(0, 20)), min_size=1, max_size=4), max_size=9),
    st.sampled_from([1e-300, 1, 1e306]),
)
@pytest.mark.slow
def test_every_stroke_of_any_ink_is_used_once(recognizer, strokes, scale):
    lines = LineReader(recognizer).read_page([np.array(stroke) * float(scale) for stroke in strokes])
    found = [character for row in lines for character in row.characters]
    assert sorted(i for character in found for i in character.strokes) == [*range(len(strokes))]
    assert all(0 <= character.candidates[0].confidence <= 1 for character in found)


def test_too_long_a_line_is_refused(reader):
    with pytest.raises(XieziError, match="2,000 strokes"):
        reader.read([[(i, 0), (i, 1)] for i in range(MAX_LINE_STROKES + 1)])


@pytest.mark.slow
def test_the_read_command(xiezi, tmp_path):
    inks = [line("中国"), [], line("今天天气") + line("很好", middle=140)]
    data = write_jsonl(tmp_path / "lines.jsonl", [{"strokes": strokes} for strokes in inks])
    records = json_lines(xiezi("read", data, "--json").out)
    assert [(record["source"], record["index"], record["text"]) for record in records] == [
        (str(data), i, text) for i, text in enumerate(["中国", "", "今天天气\n很好"])
    ]
    assert xiezi("read", data).out == "中国\n\n今天天气\n很好\n"
