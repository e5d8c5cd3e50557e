import gzip
import struct
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

import photographs as ph
from folders import store
from inks import records, write_jsonl
from xiezi.data.output import check_file, write_samples
from xiezi.data.records import NO_INK, clean
from xiezi.data.sources import find_sources, read_samples, read_sources
from xiezi.errors import DataError
from xiezi.ink import Sample
from xiezi.pictures import Picture

PIXELS = np.arange(12, dtype=np.uint8).reshape(3, 4) * 20
PNG = ph.saved(PIXELS)
SAMPLE = Sample(NO_INK, picture=Picture(PIXELS))


def gnt(*tags):
    return b"".join(struct.pack("<I2sHH", 22, tag, 4, 3) + PIXELS.tobytes() for tag in tags)


def dgrl(*lines):
    header = struct.pack("<I8s20sHH", 36, b"DGR", b"GB", 2, 8) + struct.pack("<III", 8, 10, len(lines))
    return header + b"".join(
        struct.pack("<I", len(text))
        + b"".join(char.encode("gbk").ljust(2, b"\0") for char in text)
        + struct.pack("<IIII", top, left, 3, 4)
        + PIXELS.tobytes()
        for text, top, left in lines
    )


def labels(*paths):
    return [sample.label for sample in read_samples(*paths)]


@pytest.fixture(params=["set", "set.zip"])
def place(request, tmp_path):
    return tmp_path / request.param


@pytest.mark.parametrize(
    ("name", "writer"), [("1001-c.gnt", "1001"), ("001-F.GNT.gz", "001"), ("mixed-writers.gnt", None)]
)
def test_gnt_gives_labels_pixels_and_casias_writers(tmp_path, name, writer):
    content = gnt("海".encode("gbk"), b"A\0", b"\xff\xff")
    store(tmp_path, {name: gzip.compress(content) if name.endswith("gz") else content})
    samples = list(read_samples(tmp_path))
    assert [(s.label, s.writer) for s in samples] == [("海", writer), ("A", writer), (None, writer)]
    assert np.array_equal(samples[2].picture.pixels, PIXELS) and find_sources([tmp_path])[0].task == "image"


def test_a_dgrl_page_is_pasted_together_or_read_by_lines(tmp_path):
    (source,) = find_sources([store(tmp_path, {"006-P16.dgrl": dgrl(("你好,", 1, 2), ("2天", 3, 2))})])
    (page,) = source.samples()
    assert (page.label, page.writer, page.picture.size) == ("你好,\n2天", "006", (10, 8))
    assert page.picture.pixels[:, 2].tolist() == [255, 0, 80, 0, 80, 160, 255, 255]
    assert [(s.label, s.picture.size) for s in source.by_lines().samples()] == [
        ("你好,", (4, 3)),
        ("2天", (4, 3)),
    ]


@pytest.mark.parametrize(("name", "whole"), [("a.gnt", gnt(b"A\0")), ("a.dgrl", dgrl(("你", 0, 0)))])
def test_no_cut_or_addition_goes_unnoticed(tmp_path, name, whole):
    for content in (*(whole[:size] for size in range(len(whole))), whole + b"?", b"<html>" * 20):
        with pytest.raises(DataError, match=name):
            labels(store(tmp_path, {name: content}))


def test_folders_named_by_a_character_give_labels(place):
    names = ["A/1.png", "photos/x.PNG", "train/海/1.jpg", "z.png", "__MACOSX/海/._1.png"]
    samples = list(read_samples(store(place, dict.fromkeys(names, PNG))))
    assert [sample.label for sample in samples] == ["A", None, "海", None]
    assert (samples[0].source.replace("\\", "/"), samples[0].index) == (f"{place.as_posix()}/A/1.png", 0)


def test_a_folders_name_is_no_label_where_it_may_mean_something_else(tmp_path):
    store(tmp_path, dict.fromkeys(["ids/1/a.png", "ids/10/a.png", "D/a.png", "海/a.png"], PNG))
    assert labels(tmp_path / "ids", tmp_path / "D", tmp_path / "D" / "a.png") == [None] * 4
    assert labels(tmp_path / "海", tmp_path / "海" / "a.png") == ["海"] * 2


def test_names_in_a_zip_are_utf8_whether_it_says_so_or_not(tmp_path):
    path = store(tmp_path / "a.zip", {"QQQ/a.png": PNG})
    path.write_bytes(path.read_bytes().replace(b"QQQ", "海".encode()))
    assert labels(path) == ["海"]


LISTS = [
    ("labels.tsv", 'path\tlabel\nimg/a.png\t"\nimg/b.png\t你好, 海\n'),
    ("labels.tsv", 'img/a.png\t""""\r\n\r\n./img/b.png\t你好, 海'),
    ("truth.CSV", '\ufeffLabel,File Name\r\n"""",img\\a.png\r\n"你好, 海",IMG\\B.PNG\r\n,\r\n'),
    ("mine.csv", 'sep=;\nMy scans;\n\n图片;汉字\nimg/a.png; """"\nimg/b.png;你好, 海\n'),
]


@pytest.mark.parametrize(("name", "text"), LISTS)
def test_lists_as_people_save_them(place, name, text):
    store(place, {name: text} | dict.fromkeys(["img/a.png", "img/b.png", "img/c.png"], PNG))
    assert labels(place) == ['"', "你好, 海", None]


def test_a_list_that_is_named_gives_its_own_pictures_in_its_own_order(tmp_path):
    rows = f"path,label,writer,pen\n../b.png,乙,w2,3\n{tmp_path / 'a.png'},甲\n"
    store(tmp_path, {"lists/val.csv": rows, "a.png": PNG, "b.png": PNG, "c.png": PNG})
    found = [(s.label, s.writer, s.extra) for s in read_samples(tmp_path / "lists" / "val.csv")]
    assert found == [("乙", "w2", {"pen": 3}), ("甲", None, {})]
    assert labels(tmp_path) == ["甲", "乙", None]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("path,label\na.png,甲\ngone.png,乙\n", r"missing: gone.png \(line 3\)"),
        ("path,label\nhttps://example.invalid/a.png,甲\n", "line 2: .*network address"),
        ("path,label\na.png,甲\na.png,乙\n", "line 3: a.png is listed already"),
        ("path,label\na.png,你好,海\n", "line 2: .*more cells"),
        ('path,label\na.png,"\n', "line 2: a quote is left open"),
        ('path,label\na.png,"\na.png,"\n', "line 2: .*more cells"),
        ("path,label\n,甲\n", "line 2: .*no path"),
        (b"path,label\na.png,\xff\n", "not UTF-8 text.*--encoding"),
        ("a.png,甲,w1\n", "needs the columns path and label"),
    ],
)
def test_a_faulty_list_is_named_with_its_line(place, text, message):
    with pytest.raises(DataError, match=rf"labels\.csv.*{message}"):
        labels(store(place, {"labels.csv": text, "a.png": PNG}))


def test_skipping_leaves_out_only_what_is_damaged(place):
    files = {
        "labels.tsv": "a.png\t甲\nb.png\t乙\nc.png\t丙\n",
        "a.png": PNG,
        "b.png": PNG[:40],
        "d.heic": b"1234ftyp",
    }
    skipped = []
    samples = list(read_sources(find_sources([store(place, files)]), skipped=skipped))
    assert [sample.label for sample in samples] == ["甲"] and len(skipped) == 3


def test_the_pages_of_a_tiff_are_samples(tmp_path):
    pages = ph.saved(PIXELS, "TIFF", save_all=True, append_images=[Image.fromarray(PIXELS.T)])
    store(tmp_path, {"a.tif": pages, "海/b.tif": pages})
    assert [(s.index, s.picture.size) for s in read_samples(tmp_path / "a.tif")] == [(0, (4, 3)), (1, (3, 4))]
    with pytest.raises(DataError, match="several pages, and one label"):
        labels(tmp_path / "海")


def test_screenshots_and_results_do_not_disturb_a_folder(tmp_path, caplog):
    ink = store(tmp_path / "ink", {"1/shot.png": PNG, "packed.alz": b"ALZ", "notes.pdf": b"%PDF-"})
    write_jsonl(ink / "1" / "a.jsonl", records("丁"))
    assert [source.task for source in find_sources([ink])] == ["ink"] and "passed over" in caplog.text
    result = "source,index,label,predicted\n海/a.png,0,每,海\n"
    scans = store(tmp_path / "scans", {"海/a.png": PNG, "audit.csv": result, "report.html": ""})
    assert labels(scans) == ["海"]
    check_file(scans / "audit.csv", [scans], force=True)
    with pytest.raises(DataError, match="one of the inputs"):
        check_file(store(scans, {"l.csv": "海/a.png,海"}) / "l.csv", [scans], force=True)


def test_alz_names_the_tool_that_opens_it(place):
    with pytest.raises(DataError, match="unar"):
        labels(store(place, {"HWDB1.1trn_gnt.alz": b"ALZ\1"}))


def test_a_pictures_digest_follows_its_content_and_label(tmp_path):
    inner = store(tmp_path / "a.zip", {"海/b.png": PNG})
    store(tmp_path / "set", {"每/a.png": PNG, "海/a.png": PNG})
    paths = [tmp_path / "set", store(tmp_path / "outer.zip", {"a.zip": inner.read_bytes()})]
    other, one, zipped = (source.digest() for source in find_sources(paths))
    assert other != one == zipped


def test_gnt_goes_to_png_and_back_unchanged(xiezi, tmp_path, place):
    content = gnt(*(char.encode("gbk").ljust(2, b"\0") for char in '/Aa."\\=海'), b"\xff\xff")
    source = store(tmp_path, {"1001-c.gnt": content}) / "1001-c.gnt"
    assert xiezi("convert", source, "--out", place).status == 0
    samples = list(read_samples(place))
    assert len({sample.source.lower() for sample in samples}) == 9
    assert all(sample.source.endswith(".png") and sample.writer == "1001" for sample in samples)
    assert [sample.extra["original_path"] for sample in samples] == [f"1001-c.gnt:{n}" for n in range(9)]
    assert "for them: writer.\n" in xiezi("convert", place, "--out", tmp_path / "back.gnt").err
    assert (tmp_path / "back.gnt").read_bytes() == content


TEXTS = st.text("海\"\\\t\n,=-1' ", min_size=1, max_size=5) | st.sampled_from(
    ["CON", "TRUE", "null", "a.png"]
)
VALUES = TEXTS | st.booleans() | st.none() | st.floats(0, 1) | st.lists(TEXTS, max_size=2)


@pytest.mark.slow
@given(TEXTS.map(clean), TEXTS.map(clean), st.dictionaries(st.sampled_from(["confidence", "text"]), VALUES))
def test_labels_writers_and_fields_come_back_and_no_cell_is_a_formula(tmp_path_factory, label, writer, extra):
    out = tmp_path_factory.mktemp("out")
    write_samples(out, [replace(SAMPLE, label=label, writer=writer, extra=extra), SAMPLE])
    found = [(s.label, s.writer, s.extra) for s in read_samples(out)]
    assert found == [(label, writer, extra), (None, None, {})]
    cells = (out / "labels.tsv").read_text(encoding="utf-8").replace("\n", "\t").split("\t")
    assert not any(len(cell) > 1 and cell.lstrip('"').startswith("=") for cell in cells)


@pytest.mark.parametrize(
    ("given", "origins"),
    [
        (["a/set"], ["=1+1.png", "一/19.png"]),
        (["a/../b/set"], ["一/19.png"]),
        (["c.zip"], ["二/7.png"]),
        (["b/set/一/19.png"], ["19.png"]),
        (["b/set", "c.zip"], ["set/一/19.png", "c.zip/二/7.png"]),
        (["a/set", "b/set"], ["a/set/=1+1.png", "a/set/一/19.png", "b/set/一/19.png"]),
        (["lists/val.tsv"], ["../b/set/一/19.png", "=1+1.png"]),
    ],
)
@pytest.mark.parametrize("absolute", [False, True])
def test_copies_and_their_copies_keep_the_first_path(xiezi, tmp_path, monkeypatch, given, origins, absolute):
    listed = f"../b/set/一/19.png\t一\n{tmp_path / 'a/set/=1+1.png'}\t二\n"
    pictures = dict.fromkeys(["a/set/一/19.png", "a/set/=1+1.png", "b/set/一/19.png"], PNG)
    monkeypatch.chdir(store(tmp_path, pictures | {"lists/val.tsv": listed}))
    store(tmp_path / "c.zip", {"二/7.png": PNG})
    xiezi(
        "convert",
        *(tmp_path / name if absolute else name for name in given),
        "--out",
        "copy.zip",
        "--allow-outside",
    )
    xiezi("convert", "copy.zip", "--out", "again")
    assert [sample.extra["original_path"] for sample in read_samples("again")] == origins
    assert "\t=" not in (tmp_path / "again" / "labels.tsv").read_text(encoding="utf-8")


def test_photos_are_copied_byte_for_byte(xiezi, tmp_path):
    photo = ph.saved(PIXELS, "JPEG")
    xiezi("convert", store(tmp_path / "in", {"海/IMG 7.jpeg": photo}), "--out", tmp_path / "out")
    assert (tmp_path / "out" / "images" / "0000000-IMG_7.jpg").read_bytes() == photo


@pytest.mark.parametrize(
    ("source", "out", "message"),
    [
        ("a.gnt", "out.jsonl", "this is a picture"),
        ("a.jsonl", "out.gnt", "this is pen ink"),
        ("a.jsonl", "out", "this is pen ink"),
        ("a.dgrl", "out.gnt", "one GBK character"),
        ("a.gnt", "out.png", "folder or .zip"),
        ("a.gnt", "out.dgrl", "must end in"),
        ("a.gnt", "full", "exists already"),
        ("a.gnt", "old.zip", "exists already"),
        ("cut.gnt", "out", "cut short"),
        ("cut.gnt", "out.zip", "cut short"),
    ],
)
def test_a_refusal_leaves_everything_as_it_was(xiezi, tmp_path, source, out, message):
    files = {"a.gnt": gnt(b"A\0"), "cut.gnt": gnt(b"A\0", b"B\0")[:-1], "a.dgrl": dgrl(("你好", 0, 0))}
    write_jsonl(store(tmp_path, files | {"full/mine.txt": "", "old.zip": ""}) / "a.jsonl", records("丁"))
    before = sorted(tmp_path.rglob("*"))
    outcome = xiezi("convert", tmp_path / source, "--out", tmp_path / out)
    assert outcome.status == 1 and message in outcome.err and outcome.err.count("\n") == 1
    assert sorted(tmp_path.rglob("*")) == before


def test_real_casia_scans(real_data):
    characters = labels(real_data / "scans" / "hwdb11-100-classes.zip")
    assert (len(characters), len(set(characters))) == (3000, 100)
    (text,) = labels(real_data / "scans" / "006-P16.dgrl")
    assert [len(text.split("\n")), len(text.replace("\n", ""))] == [10, 278]
