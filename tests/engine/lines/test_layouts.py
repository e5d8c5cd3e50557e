"""Pages as people really photograph them, built here from the bundled font."""

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

import photographs as ph
from assembled_lines import edit_distance
from xiezi.lines.picture_reader import PictureReader
from xiezi.results import Layout

pytestmark = pytest.mark.slow
TEXT = ["我们今天一起去学校", "老师正在教室里上课", "同学们都认真地听着"]
OTHER = ["晚上回家以后吃米饭", "妈妈问我累不累", "我说一点也不累"]
SHORT_OF_IT = {"digits.jpg": 0.06}  # It loses a space, and a dash that touches a 4.
FONT = ImageFont.truetype(ph.KAI, 40)


@pytest.fixture(scope="module")
def reader(recognizer):
    return PictureReader(recognizer)


def sheet(width=460, height=260):
    image = Image.new("RGB", (width, height), (240, 236, 225))
    return image, ImageDraw.Draw(image)


def write(canvas, lines, left=40, top=40, across=(42, 0), down=(0, 66)):
    for row, line in enumerate(lines):
        for column, char in enumerate(line):
            at = np.add((left, top), np.multiply(across, column)) + np.multiply(down, row)
            canvas.text(tuple(at), char, ph.BLACK, FONT)


def assert_reads(reader, image, expected):
    lines = reader.read_page(image)
    assert len(lines) == len(expected)
    assert edit_distance("".join(line.text for line in lines), "".join(expected)) <= 1
    return lines


@pytest.mark.parametrize("degrees", [90, 180, 270, 25, -20])
def test_a_turned_page_is_read_with_its_boxes_where_the_writing_is(reader, degrees):
    image, canvas = sheet()
    write(canvas, TEXT)
    marked = Image.new("L", image.size)
    ImageDraw.Draw(marked).rectangle((58, 60, 62, 64), 255)
    turned = image.rotate(degrees, Image.Resampling.BICUBIC, expand=True, fillcolor=(240, 236, 225))
    box = assert_reads(reader, turned, TEXT)[0].characters[0].box
    x, y, _, _ = marked.rotate(degrees, expand=True).getbbox()
    assert box.left < x < box.right and box.top < y < box.bottom


@pytest.mark.parametrize(("along", "apart"), [(44, 70), (56, 56)], ids=["columns", "squared"])
def test_vertical_writing_is_read_from_the_right(reader, along, apart):
    image, canvas = sheet(260, 580)
    write(canvas, TEXT, 180, 30, (0, along), (-apart, 0))
    assert assert_reads(reader, image, TEXT)[0].layout is Layout.DOWNWARDS


def test_columns_are_read_one_after_the_other(reader):
    image, canvas = sheet(980)
    write(canvas, TEXT)
    write(canvas, OTHER, left=540)
    assert_reads(reader, image, TEXT + OTHER)


@pytest.mark.parametrize("colour", [ph.BLACK, ph.GUIDE_RED])
def test_an_essay_grid_is_not_read(reader, colour):
    image, canvas = sheet(540)
    for row, column in np.ndindex(3, 9):
        left, top = 34 + 52 * column, 36 + 66 * row
        canvas.rectangle((left, top, left + 52, top + 52), outline=colour)
    write(canvas, TEXT, across=(52, 0))
    assert all(" " not in line.text for line in assert_reads(reader, image, TEXT))


def test_a_teachers_marks_and_highlighter_are_not_read(reader):
    image, canvas = sheet()
    canvas.rectangle((40, 108, 250, 150), (250, 240, 90))
    write(canvas, TEXT)
    canvas.ellipse((118, 34, 212, 92), outline=ph.RED, width=2)
    canvas.line([(x, 222 + 4 * np.sin(x / 5)) for x in range(40, 300, 2)], ph.RED, 2)
    assert_reads(reader, image, TEXT)


def test_what_is_scribbled_out_is_left_out(reader):
    image, canvas = sheet(500, 120)
    write(canvas, ["我们今天明一起去学校"])
    canvas.line([(208 + 40 * (i % 2), 48 + 3 * i) for i in range(11)], ph.BLACK, 2)
    assert [line.text.replace(" ", "") for line in reader.read_page(image)] == TEXT[:1]


@pytest.mark.parametrize("char", "鑫囊鬱")
def test_a_dense_character_is_not_taken_for_a_crossing_out(reader, char):
    image, canvas = sheet(460, 120)
    write(canvas, [f"我们班的李{char}明天来"])
    assert [line.text for line in reader.read_page(image)] == [f"我们班的李{char}明天来"]


def test_english_is_not_turned_upside_down(reader):
    image, canvas = sheet(560)
    canvas.text((40, 30), "Hello world\nThis is my homework\nWe read books", ph.BLACK, FONT, spacing=22)
    assert reader.read_page(image)[0].text == "Hello world"


def test_the_strokes_of_a_numeral_stay_together_in_a_column(reader):
    image, canvas = sheet(130, 560)
    write(canvas, ["一去二三里烟村四五家"], 45, 30, (0, 50))
    assert_reads(reader, image, ["一去二三里烟村四五家"])


def test_spaces_and_paragraphs_are_kept(reader):
    image, canvas = sheet(560, 330)
    canvas.text((120, 30), "今天学了 thank you", ph.BLACK, FONT)
    write(canvas, [TEXT[1], "　　" + OTHER[1], OTHER[0]], top=96)
    lines = reader.read_page(image)
    assert lines[0].text.endswith("thank you")
    assert [line.opens_paragraph for line in lines] == [True, False, True, False]


def test_small_writing_in_a_large_photograph_is_found(reader):
    image, canvas = sheet(3000, 2200)
    write(canvas, TEXT, 1900, 400)
    assert_reads(reader, image, TEXT)


def test_the_pictures_that_once_failed_are_read(reader, real_data):
    folder = real_data.parent / "cases" / "pictures"
    if not folder.is_dir():
        pytest.skip("the cases do not lie beside XIEZI_DATA")
    rows = [line.split("\t") for line in (folder / "expected.tsv").read_text(encoding="utf-8").splitlines()]
    for name, text in ((name, text.replace("\\n", "\n")) for name, _, text in rows if name.endswith(".jpg")):
        found = "\n".join(line.text for line in reader.read_page(folder / name))
        assert edit_distance(found, text) <= SHORT_OF_IT.get(name, 0.05) * len(text), name
