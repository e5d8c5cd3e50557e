"""The Collect tab."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLabel

from desktop.devices import BAR, HAI, POST, Pen
from xiezi.data.sources import read_samples


@pytest.fixture
def open_collect(open_pad, wait):
    def open_collect():
        window = open_pad()
        wait(lambda: not window.recognition.loading)
        page = window.tabs.open("collect")
        QApplication.processEvents()
        return window, page

    return open_collect


def use_text(page, text):
    page.list.choose("own")
    page.text.setPlainText(text)
    QApplication.processEvents()


def write(page, strokes):
    Pen(page.canvas).write(strokes)
    Pen(page.save).tap()


def saved(pad_home):
    return [(s.label, s.writer, len(s.ink.starts)) for s in read_samples(pad_home / "samples")]


@pytest.mark.slow
def test_each_sample_is_saved_at_once_and_the_list_goes_on_next_time(open_collect, pad_home, press):
    window, page = open_collect()
    page.writer.setText(" ../李 明 ")
    use_text(page, "\ufeff海 十\r\n海\u200b一")
    assert page.session.chars == ["海", "十", "一"] and not page.save.isEnabled()
    write(page, HAI)
    assert saved(pad_home) == [("海", "../李 明", len(HAI))]
    Pen(page.canvas).write([BAR, POST])
    press(window, Qt.Key.Key_Return)
    assert page.session.sheet.empty and window.sheet.empty
    window.close()

    _, page = open_collect()
    assert (page.writer.text(), page.session.prompt) == ("../李 明", "一")
    write(page, [BAR])
    assert [label for label, *_ in saved(pad_home)] == ["海", "十", "一"]
    assert "complete" in page.tally.text() and page.session.prompt == "海"


def test_a_new_name_takes_the_ink_under_the_prompt_that_it_answers(open_collect, pad_home):
    _, page = open_collect()
    use_text(page, "一十")
    write(page, [BAR])
    Pen(page.canvas).write([BAR, POST])
    page.writer.setText("Ann")
    Pen(page.save).tap()
    assert sorted(saved(pad_home)) == [("一", "me", 1), ("十", "Ann", 2)]


def test_take_back_unsaves_and_returns_the_ink(open_collect, pad_home):
    _, page = open_collect()
    use_text(page, "一十口")
    write(page, [BAR])
    write(page, [BAR, POST])
    assert not page.tools.undo.isEnabled()
    Pen(page.take_back).tap()
    assert saved(pad_home) == [("一", "me", 1)]
    assert page.session.prompt == "十" and len(page.session.sheet.strokes) == 2


@pytest.mark.slow
def test_ink_that_is_plainly_another_character_is_saved_only_if_the_writer_says_so(
    open_collect, pad_home, question, answer
):
    _, page = open_collect()
    use_text(page, "我你")
    write(page, HAI)
    assert any("It looks like" in label.text() for label in question().findChildren(QLabel))
    answer("Cancel")
    assert len(page.session.sheet.strokes) == len(HAI)
    Pen(page.save).tap()
    answer("Write it again")
    assert page.session.sheet.empty and page.session.prompt == "我" and not page.session.count("我")
    write(page, HAI)
    answer("Save it as 我")
    assert saved(pad_home) == [("我", "me", len(HAI))]


@pytest.mark.slow
@pytest.mark.parametrize(("prompt", "strokes"), [("-", [BAR]), ("+", [BAR, POST]), ("l", [POST]), ("𓀀", HAI)])
def test_a_look_alike_or_a_character_that_the_model_lacks_is_not_doubted(
    open_collect, pad_home, prompt, strokes
):
    _, page = open_collect()
    use_text(page, prompt)
    write(page, strokes)
    assert saved(pad_home) == [(prompt, "me", len(strokes))]


def test_choices_from_a_newer_release_are_not_overwritten(open_collect, pad_home):
    choices = pad_home / "samples" / ".choices.json"
    choices.parent.mkdir(parents=True)
    choices.write_text('{"format": 2}')
    window, page = open_collect()
    use_text(page, "一")
    write(page, [BAR])
    assert saved(pad_home) == [("一", "me", 1)] and choices.read_text() == '{"format": 2}'
    assert "newer Xiezi" in window.status.message.text()


def test_ink_that_cannot_be_saved_is_kept(open_collect, pad_home):
    _, page = open_collect()
    use_text(page, "一")
    page.session.collection.path.mkdir(parents=True)
    write(page, [BAR])
    assert "Not saved" in page.problem.text() and len(page.session.sheet.strokes) == 1


@pytest.mark.slow
def test_the_samples_lead_to_fine_tuning(open_collect, wait):
    window, page = open_collect()
    use_text(page, "一")
    write(page, [BAR])
    Pen(page.train).tap()
    trainer = window.tabs.pages["trainer"]
    wait(lambda: "samples: 1 " in trainer.setup.data.summary.text())
    assert trainer.setup.recipe.currentData() == "finetune" and trainer.setup.start.isEnabled()
