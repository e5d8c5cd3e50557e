"""Refuse a file name that cannot serve before the work is done, not after."""

from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from xiezi.data.output import Paths, check_output, refuse_input
from xiezi.data.picture_sets.reading import is_list
from xiezi.data.sources import read_samples
from xiezi.data.stored import Stored, is_list_name, is_zip
from xiezi.errors import DataError


def check_report(path: Path, inputs: Paths) -> None:
    _check(path, inputs, (".html", ".htm"), "the report's name must end in .html")


def one_task(tasks: Collection[str]) -> str:
    """The task of the data that is to be copied."""
    if len(tasks) > 1:
        raise DataError("The data mixes pen ink and pictures, which no one copy can hold: give each apart.")
    return next(iter(tasks), "ink")


def check_labelled(path: Path, inputs: Paths, task: str) -> None:
    if task == "ink":
        endings = (".jsonl", ".jsonl.gz", ".ndjson", ".ndjson.gz")
        rule = "the name must end in .jsonl or .jsonl.gz, which can mark a model's labels"
        _check(path, inputs, endings, rule)
    elif path.suffix[1:].isalpha() and not (is_zip(path.name) or path.is_dir()):
        raise DataError(f"{path}: pictures go to a new folder or .zip, whose list can mark a model's labels.")
    else:
        check_output(path, inputs)


def check_table(path: Path, inputs: Paths) -> None:
    """Tables share their extensions with ink and with lists of labels, which a slip could thus replace."""
    _check(path, inputs, (".csv", ".jsonl"), "the name must end in .csv or .jsonl")
    if path.is_file() and is_list_name(path.name):
        if is_list(Stored.on_disk(path)):
            raise DataError(
                f"{path} lists pictures' labels, which a table must not replace: name another file."
            )
    elif _holds_ink(path):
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
