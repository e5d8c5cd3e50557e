"""Results go to stdout; messages and progress go to stderr."""

import json
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn

from xiezi.data.sources import Source, read_sources
from xiezi.errors import DataError
from xiezi.ink import Sample


def printable(text: str) -> str:
    """Users' text with control characters spelled out, so that it cannot steer a terminal."""
    return "".join(
        char if char >= " " and not "\x7f" <= char <= "\x9f" else repr(char)[1:-1] for char in text
    )


def show(*lines: str) -> None:
    for line in lines:
        print(printable(line))


def show_json(record: dict[str, Any]) -> None:
    print(json.dumps(record, ensure_ascii=False))


def say(message: str) -> None:
    print(printable(message), file=sys.stderr, flush=True)


def progress_bar(hidden: bool = False) -> Progress:
    """A bar that shows on a terminal only, and is gone once the work is done."""
    console = Console(stderr=True)
    return Progress(
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        TaskProgressColumn(),
        TimeRemainingColumn(),
        console=console,
        transient=True,
        redirect_stdout=False,
        disable=hidden or not console.is_terminal,
    )


@contextmanager
def reading(
    sources: Sequence[Source], title: str, skip_bad: bool, streams: bool = False
) -> Iterator[Iterator[Sample]]:
    """The samples, under a progress bar. A command that `streams` results to the terminal needs no bar."""
    skipped: list[str] = []

    def samples() -> Iterator[Sample]:
        yield from read_sources(sources, lambda size: bar.advance(task, size), skipped if skip_bad else None)
        if skipped and len(skipped) == len(sources):  # Raised here, before any output is put in place.
            raise DataError(f"Every file is damaged. {' '.join(skipped)}")

    with progress_bar(hidden=streams and sys.stdout.isatty()) as bar:
        task = bar.add_task(title, total=sum(source.size for source in sources))
        yield samples()
    for problem in skipped:
        say(f"Skipped {problem}")
    if skipped:
        say(f"Damaged files skipped: {len(skipped)} of {len(sources)}.")
