"""Telling a picture of one character from one of a line or a page."""

import pytest

from drawn_pages import template_page
from xiezi import Recognizer
from xiezi.lines.one_character import is_one_character
from xiezi.lines.picture_reader import PictureReader
from xiezi.pictures import Picture


@pytest.fixture(scope="module")
def decide():
    recognizer = Recognizer.load(device="cpu", task="image")
    reader = PictureReader(recognizer)

    def decide(text):
        picture = Picture.of(template_page(text.split()))
        return is_one_character(picture, recognizer, reader.lines(picture))

    return decide


@pytest.mark.parametrize("char", "一三八川林明吕皿")
def test_a_flat_character_or_one_in_several_pieces_is_one(decide, char):
    assert decide(char)


@pytest.mark.parametrize("text", ["你好", "2024", "你好 世界", "我们今天一起去学校上课然后回家吃饭"])
def test_several_characters_are_a_line(decide, text):
    assert not decide(text)
