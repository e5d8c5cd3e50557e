from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture(autouse=True)
def build_scripts(monkeypatch):
    """packaging/ is no package, so its scripts are imported by their own names."""
    monkeypatch.syspath_prepend(ROOT / "packaging")
