"""Ink in every layout, and what a pad asks of the reader while it is being written."""

import numpy as np
import pytest

from assembled_lines import edit_distance, placed
from desktop.devices import HAI
from inks import templates, written
from xiezi import XieziError
from xiezi.lines.reader import LineReader
from xiezi.results import Layout, Move
from xiezi.training.messages.assembly import assemble, printed_box
from xiezi.training.messages.hands import read_hands

TEXT = "明天我们去北京"
STEPS = {Layout.OVERLAPPED: (0, 0), Layout.ACROSS: (115, 0), Layout.DOWNWARDS: (0, 118)}


@pytest.fixture
def reader(recognizer):
    return LineReader(recognizer)


def at(char, x, y):
    """A hanzi's strokes, about 100 across, around this point."""
    strokes = written(char)
    scale = 100 / np.ptp(np.concatenate(strokes), axis=0).max()
    return placed(strokes, x - scale * np.ptp(np.concatenate(strokes)[:, 0]) / 2, y, scale)


def laid_out(text, places):
    return [stroke for char, place in zip(text, places, strict=False) for stroke in at(char, *place)]


def typeset(text):
    """Strokes in a row, each character as high as the font has it."""
    strokes, left = [], 0
    for char in text:
        if char != " ":
            start, top, end, bottom = 110 * printed_box(char)
            sides = np.ptp(np.concatenate(written(char)), axis=0)
            strokes += placed(
                written(char), left, (top + bottom) / 2, max(end - start, bottom - top) / sides.max()
            )
        left = np.concatenate(strokes)[:, 0].max() + (60 if char == " " else 12)
    return strokes


@pytest.mark.parametrize("layout", STEPS)
def test_the_layout_is_found(reader, layout):
    strokes = laid_out(TEXT, np.outer(range(7), STEPS[layout]))
    (line,) = reader.read_page(strokes)
    assert (line.text, line.layout, reader.read(strokes).text) == (TEXT, layout, TEXT)


def test_the_layout_may_change_from_one_character_to_the_next(reader):
    line = reader.read(
        laid_out(TEXT, [(0, 0), (115, 0), (230, 0), (230, 0), (230, 0), (230, 118), (230, 236)])
    )
    assert (line.text, line.layout, line.settled) == (TEXT, Layout.MIXED, 4)
    assert [one.move for one in line.characters[1:]] == [Move.RIGHT] * 2 + [Move.OVER] * 2 + [Move.DOWN] * 2


def test_rows_and_columns_are_one_text_or_a_line_each(reader):
    rows, columns = (
        [(115 * (i % 4), 140 * (i // 4)) for i in range(7)],
        [(-140 * (i // 4), 118 * (i % 4)) for i in range(7)],
    )
    for places, layout in ((rows, Layout.ROWS), (columns, Layout.DOWNWARDS)):
        line = reader.read(laid_out(TEXT, places))
        assert (line.text, line.layout) == (TEXT, layout)
        assert [line.text for line in reader.read_page(laid_out(TEXT, places))] == [TEXT[:4], TEXT[4:]]


@pytest.mark.parametrize("char", "好明林昌吕意川八引化")
def test_a_character_alone_stays_whole_whatever_the_pause(reader, char):
    strokes = at(char, 0, 0)
    times = [
        (i + 5 * (i >= len(strokes) / 2), i + 0.7 + 5 * (i >= len(strokes) / 2)) for i in range(len(strokes))
    ]
    line = reader.read(strokes, times=times)
    assert (line.text, line.layout) == (char, Layout.SINGLE)


@pytest.mark.parametrize(
    "text",
    [
        "31",
        "40",
        "3",
        "下午3:30开会",
        "电话13805710246",
        "hello world",
        "li@qq.com",
        "用Word写，好。",
        "共25.5元",
    ],
)
def test_digits_latin_spaces_and_signs(reader, text):
    assert reader.read(typeset(text)).text == text


def test_an_i_may_be_dotted_after_its_word(reader):
    strokes = typeset("time")
    dot = strokes.pop(np.argmin([np.ptp(stroke, axis=0).max() for stroke in strokes]))
    assert reader.read([*strokes, dot]).text == "time"


def test_a_pin_holds_its_strokes_together_and_its_neighbours_follow(reader):
    strokes = laid_out("女子", [(0, 0), (150, 0)])
    assert reader.read(strokes).text == "女子"
    (joined,) = reader.read(strokes, pinned={tuple(range(len(strokes))): "好"}).characters
    assert (joined.char, joined.candidates[0].confidence, len(joined.candidates)) == (
        "好",
        pytest.approx(1),
        10,
    )
    assert reader.read(strokes, pinned={(0, 1, 2): "あ"}).text == "あ子"
    for wrong in ({(0, 99): "好"}, {(0,): "好", (0, 1): "好"}, {(): "好"}, {(0,): "好的"}):
        with pytest.raises(XieziError, match="pinned"):
            reader.read(strokes, pinned=wrong)


def test_other_cuts_are_offered(reader):
    strokes = [stroke + np.array([25 * (i > 2), 0]) for i, stroke in enumerate(at("好", 0, 0))]
    assert reader.read(strokes).text == "好"
    assert [((0, 1, 2), "女"), ((3, 4, 5), "子")] in reader.recuts(0)


@pytest.mark.slow
def test_an_unfinished_character_is_completed(reader):
    first, begun = at("图", 0, 0) + at("书", 115, 0), at("馆", 230, 0)[:4]
    line = reader.read(first + begun, completions=5)
    assert ("馆", tuple(range(len(first), len(first) + 4))) in [(c.char, c.strokes) for c in line.completions]
    assert not reader.read(first + begun).completions


def test_times_must_fit_the_strokes_but_need_not_ascend(reader):
    strokes = at("人", 0, 0)
    assert reader.read(strokes, times=[(9, 10), (0, 0)]).text == "人"
    with pytest.raises(XieziError, match="every stroke"):
        reader.read(strokes, times=[(0, 1)])


@pytest.mark.slow
def test_stroke_by_stroke_the_result_is_that_of_a_fresh_reader(reader, recognizer):
    strokes = [tuple(map(tuple, stroke.tolist())) for stroke in laid_out(TEXT[:4], [(0, 0)] * 4)]
    for end in range(1, len(strokes) + 1):
        line = reader.read(strokes[:end])
        assert end % 4 or line.text == LineReader(recognizer).read(strokes[:end]).text


@pytest.mark.slow
def test_real_handwriting_in_each_layout(reader, real_data):
    (hand,), rng = read_hands([real_data / "ink" / "olhwdb10-001.pot"]), np.random.default_rng(0)
    text = "我们明天上午去图书馆借几本关于历史的书然后一起吃饭再回学校上课"
    for layout in (*STEPS, Layout.ROWS, Layout.MIXED):
        assert edit_distance(text, reader.read(assemble(text, hand, layout, rng).ink).text) <= 3


@pytest.mark.slow
@pytest.mark.parametrize("char", "𠮷頔騔磲")
def test_a_clear_rare_character_is_neither_split_nor_replaced_after_text(reader, char):
    assert reader.read(templates()[char][0].ink, context="我的名字是").text == char


@pytest.mark.xfail(reason="A hanzi that reads as well without its last dot can give it up to a 、.")
def test_a_last_dot_stays_in_its_character(reader):
    *rest, dot, bar = HAI
    assert reader.read([*rest, bar, dot], guide=(0, 100)).text == "海"
