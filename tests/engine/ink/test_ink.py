import subprocess
import sys

import numpy as np
import pytest

from inks import written
from xiezi.errors import InkError
from xiezi.ink import Ink
from xiezi.ink.ink import MAX_STROKES
from xiezi.ink.tidy import tidy
from xiezi.templates import Templates
from xiezi_resources import TEMPLATES


def test_the_package_and_its_ink_types_import_without_torch():
    code = "import sys, xiezi, xiezi.ink, xiezi.cli, xiezi.data.sources; print('torch' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"


def test_extra_values_and_empty_strokes_are_ignored():
    ink = Ink.of([[], [(1, 2, 0.5, "t"), (3, 4)], [], np.array([[5, 6, 7]])])
    assert [stroke.tolist() for stroke in ink.strokes()] == [[[1, 2], [3, 4]], [[5, 6]]]


@pytest.mark.parametrize(
    ("strokes", "message"),
    [
        ([[(0, 0)], [(1, 1), (float("nan"), 2)]], "stroke 2, point 2 is NaN"),
        ([[(0, float("inf"))]], "stroke 1, point 1 is NaN or infinite"),
        ([(0, 0), (1, 1)], "stroke 1 is not a list of"),
        ([[(0,)]], "stroke 1 is not a list of"),
        ([[(0, None)]], "stroke 1 is not a list of"),
        ([["12", "34"]], "stroke 1 is not a list of"),
        ("海", "must be a list of strokes"),
        (None, "must be a list of strokes"),
        ([[(0, 0)]] * (MAX_STROKES + 1), "the limit"),
    ],
)
def test_what_is_not_ink_is_refused_with_its_place(strokes, message):
    with pytest.raises(InkError, match=message):
        Ink.of(strokes)


@pytest.mark.parametrize("char", "海人一口")
def test_far_ticks_are_dropped(char):
    strokes = written(char)
    ticked = [[(3600, -900), (3630, -880)], *strokes, [(-2000, 500)]]
    np.testing.assert_allclose(tidy(Ink.of(ticked)).points, tidy(Ink.of(strokes)).points, atol=1e-9)


@pytest.mark.slow
def test_no_template_loses_a_stroke():
    every = [template for variants in Templates([TEMPLATES]).values() for template in variants]
    assert [t.label for t in every if len(tidy(t.ink).starts) != len(t.ink.starts)] == []


def test_a_dot_keeps_its_ink():
    stem, dot = tidy(Ink.of([[(0, 40), (0, 100)], [(0, 0)]])).strokes()
    assert 0.05 < np.ptp(dot, axis=0).max() / np.ptp(stem, axis=0).max() < 0.15


def test_long_ink_is_thinned():
    scribble = np.random.default_rng(0).normal(size=(100_000, 2)).cumsum(axis=0)
    assert 100 < len(tidy(Ink.of([scribble]))) < 700


@pytest.mark.parametrize(("size", "noise"), [(300, 1.5), (50, 0)])
def test_tremor_and_pixel_staircases_are_smoothed(size, noise):
    rng = np.random.default_rng(0)
    line = np.linspace((0, 0), (size, 0.6 * size), 2 * size)
    rough = (line + noise * rng.normal(size=line.shape)).round()
    length = np.hypot(*np.diff(tidy(Ink.of([rough])).points, axis=0).T).sum()
    assert length == pytest.approx(np.hypot(1, 0.6), rel=0.06)
