"""Check an output file's path before the work starts."""

from collections.abc import Collection
from pathlib import Path

from xiezi.data.output import Paths, check_file, check_output
from xiezi.data.stored import is_zip
from xiezi.errors import DataError


def one_task(tasks: Collection[str]) -> str:
    """Return the task of the data that is to be copied."""
    if len(tasks) > 1:
        raise DataError("The data mixes pen ink and pictures, which no one copy can hold: give each apart.")
    return next(iter(tasks), "ink")


def check_report(path: Path, inputs: Paths, force: bool) -> None:
    _check(path, inputs, force, (".html", ".htm"), "the report's name must end in .html")


def check_table(path: Path, inputs: Paths, force: bool) -> None:
    _check(path, inputs, force, (".csv", ".jsonl"), "the name must end in .csv or .jsonl")


def check_labelled(path: Path, inputs: Paths, task: str, force: bool) -> None:
    if task == "ink":
        endings = (".jsonl", ".jsonl.gz", ".ndjson", ".ndjson.gz")
        rule = "the name must end in .jsonl or .jsonl.gz, which can mark a model's labels"
        _check(path, inputs, force, endings, rule)
    elif path.suffix[1:].isalpha() and not (is_zip(path.name) or path.is_dir()):
        raise DataError(f"{path}: pictures go to a new folder or .zip, whose list can mark a model's labels.")
    else:
        check_output(path, inputs, force)


def _check(path: Path, inputs: Paths, force: bool, endings: tuple[str, ...], rule: str) -> None:
    named_well = path.name.lower().endswith(endings)
    check_file(path, inputs, force or not named_well)
    if not named_well:
        raise DataError(f"{path}: {rule}.")
