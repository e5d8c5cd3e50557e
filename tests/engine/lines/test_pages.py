import numpy as np
import pytest
from PIL import Image, ImageDraw

from assembled_lines import edit_distance
from drawn_pages import SIZE, template_page
from inks import json_lines, write_jsonl, written
from xiezi.errors import PageError, XieziError
from xiezi.lines.page.cutting import Fragments
from xiezi.lines.page.runs import Runs
from xiezi.lines.picture_reader import PictureReader
from xiezi.page.layout import Row, find_rows
from xiezi.page.survey import Sheet
from xiezi.pictures import Picture

POEM = ["春眠不觉晓，处处闻啼鸟。", "夜来风雨声", "白日依山尽，黄河入海流。"]


@pytest.fixture(scope="module")
def reader(recognizer):
    return PictureReader(recognizer)


def rows_of(image):
    return find_rows(Sheet(Picture.of(image)).survey(), image.size)


def texts(lines):
    return [line.text for line in lines]


@pytest.mark.parametrize(
    "look", [{}, {"angle": 8}, {"angle": -8}, {"pitch": 1.0}, {"wave": 0.2}, {"gaps": (1.5, 3)}, {"pen": 7}]
)
@pytest.mark.slow
def test_a_page_is_parted_into_its_rows_from_the_top(look):
    first, short, last = rows = rows_of(template_page(POEM, **look))
    assert short.ink.shape[1] < 0.6 * min(first.ink.shape[1], last.ink.shape[1])
    assert all(len(row.ink) < 1.9 * row.height for row in rows)


def test_touching_rows_are_parted_and_an_underline_is_left_out():
    page = template_page(["我们在中国生活", "他们在中学工作"], pitch=1.15, margin=60)
    ImageDraw.Draw(page).line((250, 90, 250, 160), 0, 3)
    ImageDraw.Draw(page).line((50, page.height - 50, page.width - 50, page.height - 50), 0, 3)
    rows = rows_of(page)
    assert len(rows) == 2
    assert all(len(row.ink) < 1.6 * row.height for row in rows)


def test_characters_that_touch_can_be_cut_apart():
    page = template_page(["口口"], gaps=(0.3, 0.3))
    ImageDraw.Draw(page).line(
        (page.width / 2 - 25, page.height / 2, page.width / 2 + 25, page.height / 2), 0, 3
    )
    fragments = Fragments.of(rows_of(page)[0])
    boxes = [*map(fragments.row.box, Runs.of(fragments).outlines)]
    assert any(box.left < 35 and abs(box.right - page.width / 2) < 0.25 * SIZE for box in boxes)


@pytest.mark.parametrize("method", ["segment", "crnn", "combined"])
@pytest.mark.slow
def test_a_skewed_ruled_page_is_read_with_boxes_in_its_own_pixels(recognizer, method):
    page = template_page(POEM, angle=-6, ruled=True)
    page = page.resize((2 * page.width, 2 * page.height))
    lines = PictureReader(recognizer, method).read_page(page)
    assert len(lines) == 3
    assert edit_distance("".join(texts(lines)), "".join(POEM)) <= 4
    covered = np.zeros(page.size[::-1], bool)
    for line in lines:
        lefts = [character.box.left for character in line.characters]
        assert lefts == sorted(lefts)
        for character in line.characters:
            left, top, right, bottom = map(round, character.box)
            covered[top:bottom, left:right] = True
            assert right - left < 3.2 * SIZE
            assert 0 < sum(confidence for _, confidence in character.candidates) < 1.001
    assert covered[np.asarray(page) < 80].mean() > 0.97


@pytest.mark.parametrize("text", [*"一三川八好吕意", "你好", "一二三", "13800138000"])
def test_a_lone_character_or_a_short_line_is_read(reader, text):
    assert texts(reader.read_page(template_page([text]))) == [text]


@pytest.mark.slow
@pytest.mark.xfail(reason="A pale 中 whose stem runs off both edges is taken for the side of a cell.")
def test_a_line_that_is_cut_close_keeps_its_stems_and_its_pale_characters(reader):
    page = np.array(template_page(["中华人民共和国"], margin=0, pen=2))[5:-5]
    page[:, :SIZE] = 255 - (255 - page[:, :SIZE]) // 3
    assert texts(reader.read_page(Image.fromarray(page))) == ["中华人民共和国"]


def test_letters_that_touch_are_cut_between_the_line_models_peaks():
    ink = np.zeros((40, 60), np.float32)
    ink[10:30, 20:34] = 1
    row = Row(ink, 0 * ink, 0 * ink, 36.0, np.full(60, 20.0), np.eye(3), (60, 40))
    assert len(Fragments.of(row).boxes) == 1
    first, second = Fragments.of(row, np.array([22.0, 32.0])).boxes
    assert 24 < first[2] == second[0] < 30


def test_a_filter_holds_for_every_candidate(reader):
    (line,) = reader.read_page(template_page(["2048"]), "digits")
    assert line.text == "2048"
    assert all(char.isdigit() for character in line.characters for char, _ in character.candidates)


@pytest.mark.parametrize("size", [(1, 1), (300, 200), (4000, 3)])
def test_a_blank_has_no_lines(reader, size):
    assert reader.read_page(Image.new("L", size, 230)) == []


def speckled(side):
    squares = np.random.default_rng(0).random((side // 4, side // 4)) > 0.2
    return Image.fromarray(squares).convert("L").resize((side, side), Image.Resampling.NEAREST)


@pytest.mark.slow
def test_noise_gives_nothing_that_is_sure(reader):
    assert all(one.unsure for line in reader.read_page(speckled(320)) for one in line.characters)


def endless_line():
    return Image.fromarray(np.tile(template_page(["山水"], margin=6).reduce(2), 220))


@pytest.mark.slow
def test_a_line_past_the_limit_is_refused():
    with pytest.raises(PageError, match="longer than 400 characters"):
        rows_of(endless_line())


def test_an_unknown_method_is_named(recognizer):
    with pytest.raises(XieziError, match="segment, crnn"):
        PictureReader(recognizer, "magic")


@pytest.mark.slow
def test_the_command_reads_pictures_and_ink_in_order(xiezi, tmp_path):
    template_page(["你好", "中国"]).save(tmp_path / "a.png")
    write_jsonl(tmp_path / "b.jsonl", [{"strokes": written("水")}])
    Image.new("RGB", (80, 60), "white").save(tmp_path / "c.jpg")
    endless_line().save(tmp_path / "d.png")
    outcome = xiezi("read", *sorted(tmp_path.iterdir()), "--json")
    assert [line["text"] for line in json_lines(outcome.out)] == ["你好\n中国", "水", ""]
    assert outcome.status and "d.png" in outcome.err and outcome.err.count("\n") == 2
    outcome = xiezi("read", tmp_path / "d.png", tmp_path / "a.png", "--method", "CRNN", "--skip-bad")
    assert (outcome.status, outcome.out) == (0, "你好\n中国\n")
    assert "Skipped" in outcome.err
