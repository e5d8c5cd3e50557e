"""The shipped models on real handwriting by writers that it never saw."""

from itertools import islice

import pytest

from xiezi.analysis.evaluation.scores import Scores
from xiezi.charsets import is_hanzi
from xiezi.data.sources import read_samples
from xiezi.model.writers import writer_digest


@pytest.mark.slow
def test_casia_test_writers(recognizer, real_data):
    scores = Scores(recognizer.card.charset)
    every_seventh = islice(read_samples(real_data / "ink" / "olhwdb11-test.zip"), 0, None, 7)
    for sample, candidates in recognizer.recognize_samples(every_seventh):
        assert writer_digest(sample.writer) not in recognizer.card.training.writers
        scores.add(sample.label, candidates)
    assert scores.samples > 10_000
    assert scores.top(1) >= 0.95
    assert scores.top(10) >= 0.995
    assert scores.ece <= 0.015


@pytest.mark.slow
def test_casia_scans(recognizer, real_data):
    scores = Scores(recognizer.card.charset)
    hanzi = (s for s in read_samples(real_data / "scans" / "hwdb11-test.zip") if is_hanzi(s.label))
    for sample, candidates in recognizer.recognize_samples(hanzi):
        scores.add(sample.label, candidates)
    assert scores.samples > 3_800
    assert scores.top(1) >= 0.945
    assert scores.top(10) >= 0.993
    assert scores.ece <= 0.025
