"""Tegaki and Tomoe XML, Zinnia's s-expressions and InkML, as other programs write them."""

import bz2
import gzip
import zipfile

import numpy as np
import pytest

from xiezi.data.formats.inkml_trace import decode
from xiezi.data.picture_sets.label_lists import layout_of
from xiezi.data.sources import find_sources, read_samples
from xiezi.errors import DataError

STROKES = [[[0, 5], [90, 5]], [[40, 0], [30, 55]]]
POINTS = """<strokes>
 <stroke><point x="0" y="5"/><point x="90" y="5"/></stroke>
 <stroke><point x="40" y="0"/><point x="30" y="55"/></stroke>
</strokes>"""
CHARACTER = f"<character><utf8>丁</utf8><width>100</width><height>80</height>{POINTS}</character>"
TOMOE = f"""<?xml version="1.0" standalone="no"?><!DOCTYPE dictionary SYSTEM "tomoe-dict.dtd">
<dictionary><character><utf8>无</utf8></character><character><utf8>&#x4e01;</utf8>{POINTS}</character></dictionary>"""
SEXP = "(character (value 丁)(width 100)(height 80)(strokes ((0 5)(90 5))((40 0)(30 55))))"
TRUTH = '<annotation type="truth">丁</annotation>'
TRACES = '<trace xml:id="a">0 5, 90 5</trace><trace id="b">40 0,30 55</trace>'


def inkml(body):
    return f'<ink xmlns="http://www.w3.org/2003/InkML">{body}</ink>'


def read(tmp_path, name, content):
    (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return list(read_samples(tmp_path / name))


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("tegaki.xml", CHARACTER),
        ("set.charcol", f'<character-collection><set name="x">{CHARACTER}</set></character-collection>'),
        ("tomoe.XML.gz", gzip.compress(TOMOE.encode())),
        ("saved.xml", '\ufeff\r\n<?xml version="1.0"?>\r\n' + CHARACTER.replace("丁", " 丁 ")),
        ("wide.xml", CHARACTER.encode("utf-16")),
        ("capitals.xml", CHARACTER.upper()),
        ("tegaki.xml.bz2", bz2.compress(CHARACTER.encode())),
        ("one.s", SEXP),
        ("tegaki.sexp", SEXP[:-1]),
        ("typed.sexp", "\ufeff; a comment (\r\n\r\n" + SEXP.upper().replace(")(", ")\r\n\t(")),
        ("whole.inkml", inkml(TRUTH + TRACES)),
        ("named.xml", inkml(TRUTH + TRACES)),
        ("group.inkml", inkml(f"<traceGroup>{TRUTH}{TRACES}</traceGroup>")),
        (
            "views.inkml",
            inkml(
                f'<annotation type="truth">$x$</annotation>{TRACES}'
                f'<traceGroup><annotation type="truth">Segmentation</annotation><traceGroup>{TRUTH}'
                '<traceView traceDataRef="#a"/><traceView traceDataRef="b"/></traceGroup></traceGroup>'
            ),
        ),
        (
            "parts.inkml",
            inkml(
                '<definitions><trace xml:id="t">0 5, 90 5, 7 7, 40 0, 30 55</trace></definitions>'
                f'<traceGroup>{TRUTH}<traceView traceDataRef="#t" to="2"/>'
                '<traceView traceDataRef="#t" from="4"/></traceGroup>'
            ),
        ),
        (
            "channels.inkml",
            inkml(
                '<definitions><context xml:id="other"><traceFormat/></context>'
                '<context xml:id="c"><inkSource><traceFormat><channel name="T"/>'
                '<channel name="Y" orientation="-ve"/><channel name="X"/></traceFormat></inkSource></context>'
                f'</definitions><traceGroup contextRef="#c">{TRUTH}<trace>1 -5 0, 2 -5 90</trace>'
                '<trace type="penUp">3 0 0</trace><trace continuation="begin">4 0 40</trace>'
                '<trace continuation="end">5 -55 30</trace></traceGroup>'
            ),
        ),
    ],
)
def test_each_spelling_gives_the_same_sample(tmp_path, name, content):
    (sample,) = read(tmp_path, name, content)
    assert (sample.label, [stroke.tolist() for stroke in sample.ink.strokes()]) == ("丁", STROKES)
    assert len(list(read_samples(tmp_path))) == 1


def test_inkml_keeps_unlabelled_ink_and_hands_the_writer_down(tmp_path):
    group = "<traceGroup>{}<trace>1 1</trace></traceGroup>"
    body = '<annotation type="writer">Li</annotation>' + group.format(TRUTH) + group.format("") + TRACES
    found = [(s.label, s.writer, len(s.ink)) for s in read(tmp_path, "a.inkml", inkml(body))]
    assert found == [("丁", "Li", 1), (None, "Li", 1), (None, "Li", 4)]


@pytest.mark.parametrize("gap", ["", "\n"])
def test_tegakis_export_lacks_each_last_bracket(tmp_path, gap):
    text = gap.join([SEXP[:-1], SEXP[:-1].replace("丁", "None"), SEXP[:-1].replace("丁", "十")])
    assert [(s.label, len(s.ink)) for s in read(tmp_path, "a.s", text)] == [("丁", 4), (None, 4), ("十", 4)]


def office(context, groups):
    text = f"""<ink xmlns:inkml="http://www.w3.org/2003/InkML"><definitions>{context}</definitions>
    <traceGroup><annotationXML/><traceGroup><traceGroup>{groups}</traceGroup></traceGroup></traceGroup></ink>"""
    return text.replace("<", "<inkml:").replace("<inkml:/", "</inkml:")


def word(points):
    return f'<traceGroup><annotationXML/><trace contextRef="#c">{points}</trace></traceGroup>'


def resolutions(x, y, y_units="1/cm"):
    return f"""<context xml:id="c"><inkSource>
    <traceFormat><channel name="X"/><channel name="Y"/></traceFormat>
    <channelProperties><channelProperty channel="X" name="resolution" value="{x}" units="1/cm"/>
    <channelProperty channel="Y" name="resolution" value="{y}" units="{y_units}"/>
    </channelProperties></inkSource></context>"""


def transform(matrix, kind="affine"):
    mapping = f'<mapping type="{kind}"><affine>{matrix}</affine></mapping>'
    return f'<canvasTransform id="t">{mapping}</canvasTransform><context id="c" canvasTransformRef="#t"/>'


def test_offices_words_are_samples_and_its_regions_are_pages(tmp_path):
    samples = read(tmp_path, "ink1.xml", office(resolutions(1000, 1000), word("0 0,'5'5") + word("9 9")))
    assert [sample.ink.points.tolist() for sample in samples] == [[[0, 0], [5, 5]], [[9, 9]]]
    (page,) = find_sources([tmp_path])[0].by_pages().samples()
    assert len(page.ink.starts) == 2


@pytest.mark.parametrize(
    ("context", "expected"),
    [
        (resolutions(100, 400), [10, 20]),
        (resolutions(100, 254, "1/in"), [10, 80]),
        (transform("0 -1 100, 1 0 0,"), [20, 10]),
        (transform("2 0 0, 0 0.5 1"), [20, 41]),
    ],
)
def test_inkml_resolutions_and_canvas_transforms(tmp_path, context, expected):
    (sample,) = read(tmp_path, "a.inkml", office(context, word("10 80")))
    assert np.allclose(sample.ink.points, [expected])


@pytest.mark.parametrize("context", [transform("1 0"), transform("", "mathml")])
def test_a_transform_that_cannot_be_applied_is_refused(tmp_path, context):
    with pytest.raises(DataError, match="canvas transform"):
        read(tmp_path, "a.inkml", office(context, word("10 80")))


def test_inkml_differences():
    assert decode("""100 200,'10'-5,"1"2,1-1,* *,!7 !#A""") == [
        [100, 200],
        [110, 195],
        [121, 192],
        [133, 188],
        [146, 183],
        [7, 10],
    ]
    assert decode("1.5e1 .5 T, 2 3 ?,") == [[15, 0.5, 1], [2, 3, None]]


BOMB = '<!DOCTYPE character [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;">]>' + CHARACTER.replace("丁", "&b;")


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("bomb.xml", BOMB, "XML with its own entities is refused"),
        ("skipped.xml", TOMOE.replace("&#x4e01;", "&fromdtd;"), "undefined entity"),
        ("cut.xml", CHARACTER[:-20], r"cut.xml, line \d: this is not whole XML"),
        (
            "gbk.xml",
            f'<?xml version="1.0" encoding="GBK"?>{CHARACTER}'.encode("gbk"),
            "save the file as UTF-8",
        ),
        ("pom.xml", "<project><name/></project>", "<project> is not Tegaki"),
        ("deep.xml", "<character>" * 100, "nested more than"),
        ("comma.xml", CHARACTER.replace('"90"', '"90,5"'), "record 1: a point's x is '90,5', not a number"),
        ("nan.xml", CHARACTER.replace('"90"', '"nan"'), "not a number"),
        ("other.xml", CHARACTER.replace("point", "p"), "must hold <point"),
        ("cut.s", f"{SEXP}\n{SEXP[:-3]}", "line 2: the character is cut short"),
        ("open.s", f"{SEXP[:-3]}\n{SEXP}", "line 1: a bracket is not closed"),
        ("title.s", f"My ink\n{SEXP}", "line 1: .* was expected, not 'My'"),
        ("flat.s", "(character (strokes (1 2)))", r"list of \(x y\) points"),
        ("words.s", SEXP.replace("丁", "a b"), "must be one word"),
        ("spaces.inkml", inkml("<trace>0 5 90 5</trace>"), "commas between"),
        ("commas.inkml", inkml("<trace>0,5 90,5</trace>"), "lacks X or Y"),
        ("start.inkml", inkml("<trace>'1 '2</trace>"), "starts with a difference"),
        ("away.inkml", inkml('<traceView traceDataRef="b.inkml#t"/>'), "not in this file"),
        (
            "ring.inkml",
            inkml(f'<traceGroup>{TRUTH}<traceView id="v" traceDataRef="v"/></traceGroup>'),
            "itself",
        ),
        ("contexts.inkml", inkml('<context id="c" contextRef="c"/>'), "in a ring"),
        ("blank.inkml", inkml(""), "holds no ink"),
    ],
)
def test_damage_is_named(tmp_path, name, content, message):
    with pytest.raises(DataError, match=message):
        read(tmp_path, name, content)


def test_nothing_outside_the_file_is_read(tmp_path):
    secret = tmp_path / "secret.txt"
    secret.write_text("秘", encoding="utf-8")
    doctype = f'<!DOCTYPE character [<!ENTITY e SYSTEM "{secret.as_uri()}">]>'
    with pytest.raises(DataError, match="refused"):
        read(tmp_path, "a.xml", doctype + CHARACTER.replace("丁", "&e;"))


def test_stray_files_with_ink_extensions_are_passed_over_and_damaged_ink_is_not(tmp_path):
    strays = {
        "pom.xml": "<project><!-- <character><stroke> --></project>",
        "words.xml": "<dictionary><word>a</word></dictionary>",
        "laughs.xml": '<!DOCTYPE l [<!ENTITY a "aa">]><l>&a;</l>',
        "empty.xml": "",
        "start.s": "mov eax, 1",
    }
    with zipfile.ZipFile(tmp_path / "a.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in {**strays, "ink.xml": CHARACTER}.items():
            archive.writestr(name, text)
            (tmp_path / name).write_text(text, encoding="utf-8")
    assert [sample.label for sample in read_samples(tmp_path)] == ["丁", "丁"]
    (tmp_path / "ink.xml").write_text(CHARACTER[:-30], encoding="utf-8")
    with pytest.raises(DataError, match=r"ink\.xml, line"):
        list(read_samples(tmp_path))


def test_a_zip_within_a_zip(tmp_path):
    with zipfile.ZipFile(tmp_path / "inner.zip", "w", zipfile.ZIP_BZIP2) as archive:
        archive.writestr("a.xml", CHARACTER)
    with zipfile.ZipFile(tmp_path / "outer.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.write(tmp_path / "inner.zip", "inner.zip")
    assert [sample.label for sample in read_samples(tmp_path / "outer.zip")] == ["丁"]


def test_tegakis_word_for_no_label_is_no_label(tmp_path):
    strokes = '<strokes><stroke><point x="1" y="2"/><point x="5" y="2"/></stroke></strokes>'
    (tmp_path / "a.xml").write_text(f"<character><utf8>None</utf8>{strokes}</character>")
    assert [sample.label for sample in read_samples(tmp_path / "a.xml")] == [None]


def test_a_column_of_hanzi_wins_over_a_column_of_remarks():
    assert [*layout_of("文件名,标签,汉字\n0.png,清晰,海\n1.png,模糊,人\n").columns] == [
        "path",
        "标签",
        "label",
    ]
