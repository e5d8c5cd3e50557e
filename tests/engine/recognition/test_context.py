from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from inks import written
from xiezi import Recognizer, XieziError
from xiezi.charsets import Charset, hanzi_table
from xiezi.decoding.look_alikes import shares
from xiezi.errors import ModelError
from xiezi.language.model import LanguageModel, Vocabulary, shipped_model
from xiezi_resources import LANGUAGE

CIRCLE = [[(np.sin(-angle), -np.cos(angle)) for angle in np.linspace(0, 2 * np.pi, 40)]]
RARE = [char for char, entry in hanzi_table().items() if not entry.everyday and char not in "囗丨丶"]
TEXTS = st.sampled_from(["自", "中华人民共和", "我們", "佢", "20", "OK", "。"]) | st.text(min_size=1)


def weighed(recognizer, shape, context):
    context_model = recognizer.context_model
    row = np.zeros(len(context_model.chars), np.float32)
    row[[context_model.columns[char] for char in shape]] = [*shape.values()]
    return recognizer.rank(context_model.in_context(row, context), 2)


@pytest.mark.parametrize(
    ("context", "wanted", "other"),
    [
        ("我自", "己", "已"),
        ("我们早", "已", "己"),
        ("周", "末", "未"),
        ("這個問", "題", "题"),
        ("這裡的學", "校", "枝"),
        ("这个问", "题", "題"),
        ("佢", "哋", "吔"),
        ("我唔", "係", "徐"),
    ],
)
def test_context_settles_a_close_call(recognizer, context, wanted, other):
    first, second = weighed(recognizer, {other: 0.55, wanted: 0.45}, context)
    assert first.char == wanted
    assert first.confidence + second.confidence == pytest.approx(1, abs=1e-3)


@given(st.sampled_from(RARE), st.floats(0.61, 1), st.sampled_from("己国们哋0"), TEXTS)
@pytest.mark.slow
def test_a_clear_rare_character_stays_first(recognizer, rare, confidence, rival, context):
    assert weighed(recognizer, {rare: confidence, rival: 1 - confidence}, context)[0].char == rare


def test_a_clear_everyday_character_stays_first(recognizer):
    assert weighed(recognizer, {"囤": 0.91, "国": 0.09}, "中华人民共和")[0].char == "囤"


@pytest.mark.parametrize(
    ("context", "first"), [("202", "0"), ("3.", "0"), ("HELL", "O"), ("hell", "o"), ("今天天气很好", "。")]
)
def test_context_settles_twins(recognizer, context, first):
    assert recognizer.recognize(CIRCLE, context=context)[0].char == first


def test_without_context_shape_alone_decides(recognizer):
    ink = written("己")
    by_shape = next(recognizer.recognize_many([ink]))
    assert recognizer.recognize(ink) == recognizer.recognize(ink, context="") == by_shape


@given(TEXTS)
def test_confidences_are_probabilities_in_order(recognizer, context):
    confidences = [c.confidence for c in recognizer.examine(written("己"), 500, context=context).candidates]
    assert confidences == sorted(confidences, reverse=True)
    assert 0.9 < sum(confidences) < 1.0001


def test_filters_empty_ink_and_wrong_context(recognizer):
    reading = recognizer.examine(written("国"), charset="digits", context="中")
    assert (reading.hidden.char, reading.unsure, reading.candidates[0].char.isdigit()) == ("国", True, True)
    assert recognizer.recognize([], context="中") == []
    with pytest.raises(XieziError, match="context must be text"):
        recognizer.recognize(written("国"), context=3)


@pytest.mark.parametrize(
    ("context", "first"), [("\n", "，"), ("你好。", "，"), ("你好", "，"), ("hello", ",")]
)
def test_the_chinese_comma_leads_its_twins_except_after_latin(recognizer, context, first):
    shape = {char: 0.78 * share for char, share in shares("，,’", "，,’").items()} | {"）": 0.14}
    assert weighed(recognizer, shape, context)[0].char == first


@pytest.mark.parametrize(("context", "first"), [("我们的员", "工"), ("SAY H", "I")])
def test_context_chooses_between_a_hanzi_and_the_letter_like_it(recognizer, context, first):
    for shape in ({"I": 0.75, "工": 0.25}, {"I": 0.08, "工": 0.92}):
        assert weighed(recognizer, shape, context)[0].char == first


@pytest.mark.slow
def test_a_longer_charset_is_noticed():
    recognizer = Recognizer.load(device="cpu")
    assert "あ" not in recognizer.context_model.columns
    recognizer.card = replace(recognizer.card, charset=(*recognizer.card.charset, "あ"))
    assert weighed(recognizer, {"あ": 0.95, "国": 0.05}, "中")[0].char == "あ"


@pytest.mark.parametrize("context", ["中", "這是", "佢哋", "12", "Hello"])
def test_the_next_character_has_probabilities_that_sum_to_one(recognizer, context):
    model = shipped_model()
    vocabulary = Vocabulary(model, [*(c for c in recognizer.card.charset if c not in "，；：？！（）"), " "])
    assert vocabulary.probabilities(model.state(context), slice(None)).sum() == pytest.approx(1, abs=0.1)


@pytest.mark.parametrize(
    ("context", "charset", "wanted"),
    [
        ("中", None, "国文"),
        ("中", "traditional", "國文"),
        ("我們在中", None, "國"),
        ("我們在中", "simplified", "国"),
        ("她的頭", None, "髮"),
        ("我們出", None, "發"),
        ("佢唔", None, "係"),
        ("2024", None, "年"),
    ],
)
def test_suggestions_follow_the_text_and_its_script(recognizer, context, charset, wanted):
    found = recognizer.suggest(context, charset=charset)
    assert len(set(found)) == 10
    assert set(wanted) <= set(found)
    assert all(map(Charset.named(charset).admits, found))


@pytest.mark.parametrize(
    ("context", "wanted"),
    [("中华", "人民共和国"), ("我们", "可以"), ("這是", "什麼"), ("今天天气", "预报"), ("2024", "年")],
)
def test_whole_words_are_suggested_too(recognizer, context, wanted):
    assert wanted in recognizer.suggest(context, 10, words=True)


def test_nothing_is_suggested_without_text_or_hanzi(recognizer):
    assert recognizer.suggest(" ") == recognizer.suggest("中", charset="digits") == []


def test_a_damaged_or_newer_language_model_is_refused(tmp_path):
    (tmp_path / "cut.npz").write_bytes(LANGUAGE.read_bytes()[:100_000])
    np.savez(tmp_path / "new.npz", format_version=99)
    for name, message in (("cut.npz", "damaged"), ("gone.npz", "missing"), ("new.npz", "newer release")):
        with pytest.raises(ModelError, match=message):
            LanguageModel.load(tmp_path / name)


@pytest.mark.parametrize("context", ["\n", "你好。", "你好。\n", "你好，"])
def test_a_sentence_does_not_open_with_a_full_stop(recognizer, context):
    assert recognizer.recognize(written("0"), context=context)[0].char in "0Oo"
