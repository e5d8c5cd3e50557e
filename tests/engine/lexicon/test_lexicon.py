import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from inks import json_lines, templates
from xiezi import XieziError
from xiezi.charsets import hanzi_table, is_hanzi
from xiezi.lexicon import as_components, containing, look_up, stroke_order, words
from xiezi.lexicon.segmentation import MAX_TEXT


def test_an_entry_has_every_fact():
    sea = look_up("海")
    assert (sea.pinyin, sea.jyutping, sea.radical, sea.stroke_count) == (("hǎi",), ("hoi2",), "水", 10)
    assert (sea.code_point, sea.simplified, sea.traditional) == ("U+6D77", (), ())
    assert "sea" in sea.meaning
    assert look_up("行").pinyin[:2] == ("xíng", "háng")
    assert look_up("佢").jyutping == ("keoi5",)


def test_a_japanese_form_has_a_real_reading_or_none():
    assert [sense.pinyin for sense in words("働")[0].senses] == ["dòng"]
    assert look_up("々").pinyin == () and "iteration" in look_up("々").meaning
    assert look_up("𠮷").variants == ("吉",)


def test_counterparts_go_both_ways():
    assert (look_up("学").traditional, look_up("學").simplified) == (("學",), ("学",))
    assert look_up("发").traditional == ("發", "髮")
    assert look_up("后").traditional == ("後", "后")


@pytest.mark.slow
def test_every_everyday_character_is_explained():
    entries = [look_up(char) for char in sorted(hanzi_table(), key=lambda char: ord(char) % 128)]
    everyday = [entry for entry in entries if hanzi_table()[entry.char].everyday]
    assert all(
        entry.jyutping and entry.meaning and entry.radical and entry.stroke_count for entry in everyday
    )
    assert all(entry.pinyin for entry in entries if "gb1" in hanzi_table()[entry.char].sets)


def test_signs_doubles_and_strangers():
    assert (look_up("。").meaning, look_up("。").pinyin) == ("ideographic full stop", ())
    assert look_up("\u2f54").pinyin == ("shuǐ",)
    assert look_up("\ue000").meaning is None
    with pytest.raises(XieziError, match="one character"):
        look_up("海水")


@pytest.mark.slow
def test_stroke_order_comes_from_traced_templates_only():
    for char, (template, *_) in ((char, templates()[char]) for char in [*templates()][::23]):
        ink = stroke_order(char)
        assert (ink is not None) == (template.origin == "traced"), char
        if ink:
            assert np.array_equal(ink.points, template.ink.points)
            assert len(ink.starts) == look_up(char).stroke_count


@pytest.mark.parametrize(
    "split", ["研究 生命 的 起源", "结婚 的 和 尚未 结婚 的", "我們 喜歡 學習 中文", "头发 和 頭髮", "买 T恤"]
)
def test_text_splits_into_its_likeliest_words(split):
    assert [word.text for word in words(split.replace(" ", ""))] == split.split()


def test_words_have_readings_and_meanings():
    bank, green, daughter, all_, rare = words("OK, 銀行: 绿色、女儿。都 𠀀")
    assert (bank.start, bank.senses[0][:3]) == (4, ("银行", "銀行", "yín háng"))
    assert bank.senses[0].meaning.startswith("bank")
    assert [word.senses[0].pinyin for word in (green, daughter, all_, rare)] == [
        "lǜ sè",
        "nǚ ér",
        "dōu",
        "hē",
    ]
    assert [word.senses[0].pinyin for word in words("狗 六 水 小")] == ["gǒu", "liù", "shuǐ", "xiǎo"]
    with pytest.raises(XieziError, match="limit"):
        words("字" * (MAX_TEXT + 1))


@given(st.text(st.sampled_from("中国人民學生水\u2f54𠀀aT恤 。\n\0\ud800"), max_size=20))
@pytest.mark.slow
def test_words_cover_each_hanzi_once(text):
    found = words(text)
    assert all(text[word.start :].startswith(word.text) for word in found)
    assert [*filter(is_hanzi, "".join(word.text for word in found))] == [*filter(is_hanzi, text)]


@pytest.mark.parametrize(
    ("components", "first"),
    [
        *(("氵每", "海"), ("每 氵", "海"), ("水每", "海"), ("⺡每", "海"), ("艹化", "花"), ("女子", "好")),
        *(("讠身", "谢"), ("訁射", "謝"), ("木林", "森"), ("月月", "朋"), ("竹毛", "笔"), ("足包", "跑")),
    ],
)
def test_components_narrow_the_list(components, first):
    assert first in containing(components)[:2]


def test_containing_goes_to_any_depth_commonest_first():
    water = containing("氵")
    assert water.index("没") < water.index("湖") < water.index("涿")
    assert {"落", "范"} < set(water) < set(containing("水"))
    assert "泉" in set(containing("水")) - set(water)
    assert {"想", "箱"} < set(containing("目"))
    assert not {"氵", "冰"} & set(water)
    assert not {"日", "明"} & set(containing("口"))
    assert "村" not in containing("木木")
    assert "肝" in set(containing("月")) - set(containing("月月"))
    assert containing("言射", "traditional") == ["謝"]
    assert containing("") == containing("あ") == containing("氵氵氵氵") == []


def test_candidates_become_components():
    assert as_components(["冫", "?", "三"]) == ["冫", "氵", "三", "彡"]
    assert as_components(["才", "B", "□"]) == ["才", "扌", "阝", "口", "囗"]


@pytest.mark.slow
def test_a_written_component_is_found(recognizer):
    for part in "氵扌亻艹阝讠宀口每":
        read = [candidate.char for candidate in recognizer.recognize(stroke_order(part), top=3)]
        assert part in as_components(read)


@pytest.mark.slow
def test_the_command(xiezi):
    sea, stop = json_lines(xiezi("lookup", "海", "。", "--json").out)
    wanted = {"char": "海", "pinyin": "hǎi", "jyutping": "hoi2", "radical": "水", "stroke_count": 10}
    assert wanted.items() < sea.items()
    assert (stop["pinyin"], stop["code_point"]) == (None, "U+3002")
    assert json_lines(xiezi("lookup", "u+6D77", "--json").out) == [sea]
    assert "学习  xué xí  to learn" in xiezi("lookup", "学习").out
    found = json_lines(xiezi("lookup", "--words", "我们学习", "--json").out)
    assert [(line["word"], line["senses"][0]["pinyin"]) for line in found] == [
        ("我们", "wǒ men"),
        ("学习", "xué xí"),
    ]
    assert xiezi("lookup", "--containing", "氵", "每").out.startswith("海")
    assert xiezi("lookup", "--containing", "あ") == (0, "", "No character contains あ.\n")
    for arguments in ([" "], ["海", "--words", "--containing"], ["海", "--charset", "latin"]):
        status, out, err = xiezi("lookup", *arguments)
        assert (status, out, err.count("\n")) == (1, "", 1)


@pytest.mark.slow
def test_neither_the_lexicon_nor_the_store_imports_torch(tmp_path):
    code = (
        "import sys; from xiezi import lexicon, personal; "
        "personal.PersonalStore(sys.argv[1]).add(lexicon.stroke_order('\\u6d77'), 'a'); "
        "print('torch' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code, tmp_path], text=True).strip() == "False"


@pytest.mark.parametrize("typed", ["氵+每", "氵 + 每", "氵，每", "氵, 每"])
def test_a_sign_between_components_only_separates_them(typed):
    assert containing(typed) == containing("氵每") != []
