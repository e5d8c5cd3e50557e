"""Refuse a file name that cannot serve before the work is done, not after."""

from contextlib import suppress
from pathlib import Path

from xiezi.data.output import Paths, refuse_input
from xiezi.data.sources import read_samples
from xiezi.errors import DataError


def check_report(path: Path, inputs: Paths) -> None:
    _check(path, inputs, (".html", ".htm"), "the report's name must end in .html")


def check_labelled(path: Path, inputs: Paths) -> None:
    endings = (".jsonl", ".jsonl.gz", ".ndjson", ".ndjson.gz")
    _check(path, inputs, endings, "the name must end in .jsonl or .jsonl.gz, which can mark a model's labels")


def check_table(path: Path, inputs: Paths) -> None:
    """Tables and ink share an extension, so a slip could put verdicts in the place of handwriting."""
    _check(path, inputs, (".csv", ".jsonl"), "the name must end in .csv or .jsonl")
    if _holds_ink(path):
        raise DataError(f"{path} holds handwriting, which a table must not replace: name another file.")


def _check(path: Path, inputs: Paths, endings: tuple[str, ...], rule: str) -> None:
    refuse_input(path, inputs)
    if not path.name.lower().endswith(endings):
        raise DataError(f"{path}: {rule}.")
    if not path.parent.is_dir():
        raise DataError(f"{path}: cannot be written (no such folder).")


def _holds_ink(path: Path) -> bool:
    with suppress(DataError):
        return path.is_file() and next(read_samples(path), None) is not None
    return False
