import sys
from typing import NamedTuple

import pytest

from xiezi import Recognizer
from xiezi.cli import main


@pytest.fixture(scope="session")
def recognizer():
    return Recognizer.load(device="cpu")


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def xiezi(capsys, monkeypatch):
    """Run the command in this process."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["xiezi", *map(str, arguments)])
        capsys.readouterr()
        with pytest.raises(SystemExit) as exit_:
            main()
        return Outcome(exit_.value.code or 0, *capsys.readouterr())

    return run
