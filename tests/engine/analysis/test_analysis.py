"""Thresholds, reasons and differing strokes."""

import numpy as np
import pytest

from inks import templates, written
from xiezi.analysis.audit.findings import percent
from xiezi.analysis.audit.reasons import likely_reason
from xiezi.analysis.differences import differing_strokes
from xiezi.analysis.thresholds import FEWEST_SAMPLES, ThresholdFinder, labelling_threshold, mislabel_threshold
from xiezi.ink import Ink
from xiezi.model.card import Calibration, ModelCard


def calibrated(rng, count):
    confidence = 1 - 10 ** rng.uniform(-5, -0.3, count)
    return confidence, rng.random(count) < confidence


def test_percentages_never_round_up_to_certain():
    assert [percent(share) for share in (0, 0.4567, 0.99989, 1)] == ["<0.1%", "45.6%", "99.98%", "99.99%"]
    assert percent(1, short=True) == "99.9%"


def test_the_labelling_threshold_holds_on_new_samples():
    rng = np.random.default_rng(0)
    above, precision = labelling_threshold(*calibrated(rng, 20_000))
    confidence, right = calibrated(rng, 200_000)
    assert 1.5 * (1 - precision) <= 0.002  # There is room for harder writers.
    assert right[confidence > above].mean() >= 0.998
    assert (confidence > above).mean() > 0.45


def test_no_labelling_threshold_is_claimed_without_evidence():
    confidence = np.linspace(0.9, 1, 10_000)
    assert labelling_threshold(confidence, np.arange(10_000) % 100 > 0) == (1, None)
    assert labelling_threshold(confidence[:500], np.ones(500, bool)) == (1, None)
    assert labelling_threshold(np.ones(10_000), np.arange(10_000) < 9000) == (1, None)


def test_the_mislabel_threshold_follows_the_model():
    true = np.geomspace(1e-3, 1, 1000)
    assert 1e-5 < mislabel_threshold(true, np.full(1000, 1e-5)) < 1e-3
    assert 1e-9 < mislabel_threshold(true / 1e4, np.full(1000, 1e-9)) < 1e-7


def test_thresholds_are_measured_only_on_enough_samples():
    inherited = Calibration(1.5, 0.4, 1e-3, 0.95, 0.999, 9000)
    finder = ThresholdFinder("己已", "己已")
    doubts = np.geomspace(1e-7, 1e-4, FEWEST_SAMPLES)
    for doubt in doubts:
        assert finder.applied_to(inherited) == Calibration(1.5, 0.4)
        finder.add("己", np.array([1 - doubt, doubt]))
    measured = finder.applied_to(inherited)
    assert (measured.temperature, measured.measured_on, measured.label_precision) == (1.5, FEWEST_SAMPLES, 1)
    assert measured.mislabelled_below > doubts.max()


def test_a_card_without_thresholds_loads_as_unmeasured():
    fields = ModelCard("m", ("己",), "compact").to_json() | {"calibration": {"temperature": 2.0}}
    calibration = ModelCard.from_json(fields).calibration
    assert (calibration.measured_on, calibration.label_precision, calibration.label_above) == (
        0,
        None,
        0.9999,
    )
    with pytest.raises(ValueError, match="out of range"):
        ModelCard.from_json(fields | {"calibration": {"label_above": float("nan")}})


@pytest.mark.parametrize("char", "海晴国")
def test_reasons_name_what_was_done_to_the_ink(char):
    strokes = templates()[char][0].ink.strokes()
    turn = np.array([[0.82, 0.57], [-0.57, 0.82]])
    flawed = {
        None: written(char, haste=0),
        "joined-up": [np.concatenate(strokes)],
        "too few points": [stroke[[0, -1]] for stroke in strokes],
        "skewed": [stroke @ turn for stroke in strokes],
        "strokes missing": strokes[::2][:-1] + strokes[-1:],
    }
    assert [likely_reason(Ink.of(ink), char) for ink in flawed.values()] == list(flawed)


@pytest.mark.parametrize(
    ("pair", "expected"),
    [("大太", ((), (3,))), ("戍戌", ((2,), (2,))), ("千干", ((0,), (0,))), ("海海", ((), ()))],
)
def test_differing_strokes(pair, expected):
    assert tuple(marked.differing for marked in differing_strokes(*pair)) == expected


@pytest.mark.slow
def test_a_shared_component_is_not_marked_and_close_twins_still_differ():
    eye, sun = differing_strokes("睛", "晴")
    assert (len(eye.differing), sun.differing) == (1, ())
    assert eye.differing[0] < 5
    for pair in ("己已", "日曰", "汨汩", "未末"):
        assert all(0 < len(marked.differing) < len(marked.ink.starts) for marked in differing_strokes(*pair))
    assert differing_strokes("海", "あ") is None
