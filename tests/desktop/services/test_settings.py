import json

import pytest

from xiezi_desktop.services.records import FORMAT
from xiezi_desktop.services.settings import Choices, Settings


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.json"


def test_nothing_is_written_until_something_changes(tmp_path):
    settings = Settings(tmp_path / "new" / "settings.json")
    settings.change(grid=True)
    assert not settings.path.parent.exists()
    settings.change(grid=False)
    assert json.loads(settings.path.read_text())["format"] == FORMAT


def test_missing_keys_keep_their_defaults(path):
    path.write_text('{"format": 1, "grid": false, "unheard of": 3}')
    assert Settings(path).choices == Choices(grid=False)


@pytest.mark.parametrize(
    "content",
    [b"", b"\xff\x00{", b"[]", b"{}", b'{"format": 1, "grid": "no"}', b'{"format": 1, "theme": "x"}'],
)
def test_a_damaged_file_is_set_aside(path, content):
    for number in (1, 2):
        path.write_bytes(content)
        settings = Settings(path)
        settings.change(grid=False)
        aside = path.with_name(f"settings.damaged-{number}.json")
        assert aside.read_bytes() == content and str(aside) in settings.warning
    assert Settings(path).choices == Choices(grid=False)


def test_a_newer_file_is_left_alone(path):
    content = json.dumps({"format": FORMAT + 1})
    path.write_text(content)
    settings = Settings(path)
    settings.change(grid=False)
    assert path.read_text() == content and "newer" in settings.warning


def test_a_failed_save_is_reported_and_the_change_still_holds(path):
    path.write_text("a file where the folder should be")
    settings = Settings(path / "settings.json")
    settings.change(grid=False)
    assert not settings.choices.grid and "cannot be saved" in settings.warning
