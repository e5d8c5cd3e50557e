import numpy as np
import pytest

from xiezi.decoding.fitting import Example, fit
from xiezi.decoding.lattice import Span
from xiezi.decoding.look_alikes import LOOK_ALIKES, TWINS, look_alikes_of
from xiezi.decoding.search import Search
from xiezi.decoding.weights import load_weights
from xiezi.errors import ModelError
from xiezi.language.widths import in_width
from xiezi.lines.page.line import read_row

WEIGHTS = {"shape": 1.0, "language": 0.8, "space gap": 1.0}


def chain(*options, spaces=()):
    """A span for each string of characters that look just alike."""
    return [Span(i, i + 1, chars, {}, 4.0 if i in spaces else -4.0) for i, chars in enumerate(options)]


def read(spans, context="", search=None):
    choices = (search or Search(WEIGHTS)).read(spans, context)
    return "".join(" " * space + candidates[0].char for _, candidates, space in choices)


@pytest.mark.parametrize(
    ("options", "text"),
    [
        (["下", "午", "了3", "：", "了3", "。0o"], "下午3:30"),
        (["h", "e", "1l|", "1l|", "0。o"], "hello"),
        (["a", "@", "9q", "9q", ".、", "Cc", "0o", "m"], "a@qq.com"),
        (["好", ",", "我", "己已", "经"], "好，我已经"),
        (["o", "k", "，", "n", "0o"], "ok,no"),
    ],
)
def test_the_text_on_both_sides_settles_look_alikes_and_widths(options, text):
    assert read(chain(*options)) == text


def test_the_repeat_sign_is_read_as_the_hanzi_before_it_would_be():
    assert read(chain("谢", "2々", "你")) == "谢々你"
    assert read(chain("第", "々2", "个")) == "第2个"


def test_a_list_of_unrelated_characters_is_read_by_their_shapes():
    def line(*options):
        spans = [
            Span(i, i + 1, chars, {"shape": -2.0 * np.arange(len(chars))}) for i, chars in enumerate(options)
        ]
        return "".join(choice.candidates[0].char for choice in read_row(spans, WEIGHTS, ""))

    assert line("中", "囤国", *"人民很友好") == "中国人民很友好"
    assert line("中", "囤国", *"橇蔷铱酶诌咖蛹") == "中囤橇蔷铱酶诌咖蛹"


@pytest.mark.parametrize(
    ("before", "wanted"), [("我们这里的东西还没买", "说"), ("我們這裡的東西還沒買", "說")]
)
def test_only_a_simplified_text_loses_a_stray_traditional_form(before, wanted):
    features = {"shape": np.array([0.0, -8.0]), "traditional": np.array([True, False])}
    spans = [Span(0, 1, "他", {}), Span(1, 2, "說说", features)]
    assert read(spans, before) == "他說"
    assert read_row(spans, WEIGHTS, before)[1].candidates[0].char == wanted


def test_a_wide_gap_is_a_space():
    assert read(chain(*"goodluck", spaces=[4])) == "good luck"
    assert read(chain(*"goodluck")) == "goodluck"


def test_unrelated_characters_weaken_the_language_model():
    def doubt(context):
        span = Span(0, 1, "国囤", {})
        return dict(Search(WEIGHTS).read([span], context)[0].candidates)["囤"]

    assert doubt("橇蔷铱酶诌中") > 3 * doubt("我们来到了中")


def test_a_doubtful_cut_lowers_the_confidence():
    def confidence(lead):
        spans = [Span(0, 2, "好", {"shape": lead}), Span(0, 1, "女", {}), Span(1, 2, "子", {})]
        (choice,) = Search({"shape": 1.0}).read(spans)
        return choice.candidates[0].confidence

    assert [confidence(np.log(odds)) for odds in (1.5, 9)] == pytest.approx([0.6, 0.9])


def test_a_search_that_resumes_agrees_with_a_fresh_one():
    search, spans = Search(WEIGHTS), chain("我", "们", "自白", "己已", "去")
    other = Span(3, 4, "天夭", {})
    for lattice in (spans[:3], spans, [*spans[:3], other, spans[4]], spans[1:], spans[:1]):
        for context in ("", "是"):
            assert search.read(lattice, context) == Search(WEIGHTS).read(lattice, context)
            assert search.read(lattice, context) == Search(WEIGHTS).read(lattice, context)


@pytest.mark.slow
def test_fitting_finds_the_weights_by_which_the_truth_was_drawn():
    rng, chars, examples = np.random.default_rng(0), "甲乙丙", []
    for _ in range(150):
        cues = rng.normal(size=(4, 2, 3))
        spans = [Span(i, i + 1, chars, {"cue": cue, "noise": noise}) for i, (cue, noise) in enumerate(cues)]
        truth = (2 * cues[:, 0] + rng.gumbel(size=(4, 3))).argmax(axis=1)
        examples.append(Example(spans, "".join(chars[i] for i in truth) + "丁"))  # The lattice lacks that.
    weights = fit(examples, {"cue": 0.5}, rounds=1)
    assert (weights["cue"], weights["noise"]) == pytest.approx((2, 0), abs=0.35)


@pytest.mark.parametrize(
    ("before", "after", "sign"),
    [
        ("你好", "", "，"),
        ("hi", "", ","),
        ("用QQ", "", "，"),
        ("共1", "000", ","),
        ("QQ", "好", "，"),
        ("", "", "，"),
    ],
)
def test_a_sign_takes_the_width_of_its_neighbours(before, after, sign):
    assert in_width(",", before, after) == in_width("，", before, after) == sign


def test_look_alikes_part_no_twins_and_share_no_character():
    assert all(len({*map(look_alikes_of, twins)}) == 1 for twins in TWINS)
    assert len({*"".join(LOOK_ALIKES)}) == sum(map(len, LOOK_ALIKES))


def test_missing_weights_are_refused():
    with pytest.raises(ModelError, match="missing or damaged"):
        load_weights("none")
