"""A character that is cropped from among others, or from its box."""

import numpy as np
import pytest

import photographs as ph
from xiezi.pictures import Picture

pytestmark = pytest.mark.slow
SIZE = 44


def first(recognizer, ink):
    return recognizer.recognize_image(Picture(ph.photograph((ink, ph.BLACK))))[0].char


def between(char, before, after, gap):
    """The middle of a line, cropped through the neighbours."""
    parts = [ph.handwritten(one, SIZE, 2, seed) for seed, one in enumerate((before, char, after))]
    line, left = np.zeros((64, 200), np.float32), 100 - parts[1].shape[1] // 2 - gap - parts[0].shape[1]
    for part in parts:
        line = np.maximum(line, ph.placed(part, line.shape, (left, 32 - len(part) // 2)))
        left += part.shape[1] + gap
    return line[:, 52:150]


def test_close_neighbours_are_cut_away(recognizer):
    text = "我们在学校里读书写字很高兴"
    triples = [text[i : i + 3] for i in range(len(text) - 2)]
    right = sum(first(recognizer, between(char, before, after, 1)) == char for before, char, after in triples)
    assert right >= len(triples) - 1


@pytest.mark.parametrize("char", "好林朋瑋孬彬")
def test_half_of_a_character_is_not_taken_for_the_whole(recognizer, char):
    ink = ph.handwritten(char, 70, 2.5)
    assert [first(recognizer, shown) for shown in (ink, np.pad(ink, 14))] == [char] * 2


def test_strokes_as_straight_as_a_ruler_are_read(recognizer):
    outer, inner = ([(a, a), (b, a), (b, b), (a, b), (a, a)] for a, b in ((10, 170), (60, 120)))
    across, down = [(10, 90), (170, 90)], [(90, 10), (90, 170)]
    for char, paths in {"回": [outer, inner], "田": [outer, across, down]}.items():
        assert first(recognizer, np.pad(ph.tight(ph.drawn(paths, (180, 180), 6)), 20)) == char
