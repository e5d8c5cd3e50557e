"""Results go to stdout; messages and progress go to stderr."""

import json
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Any

from xiezi.data.sources import Source, read_sources
from xiezi.errors import DataError, XieziError
from xiezi.ink import Sample

if TYPE_CHECKING:
    from rich.progress import Progress


def printable(text: str) -> str:
    """Spell out control characters, so that users' text cannot steer a terminal."""
    return "".join(
        char if char >= " " and not "\x7f" <= char <= "\x9f" else repr(char)[1:-1] for char in text
    )


def show(*lines: str) -> None:
    with writing_results():
        for line in lines:
            print(printable(line))


def show_json(record: dict[str, Any]) -> None:
    with writing_results():
        print(json.dumps(record, ensure_ascii=False))


def say(message: str) -> None:
    with suppress(OSError):  # A message that cannot be given is no reason to stop the work.
        print(printable(message), file=sys.stderr, flush=True)


class ClosedPipe(BaseException):
    """The reader of stdout has gone, as in `xiezi recognize ... | head`."""


@contextmanager
def writing_results() -> Iterator[None]:
    """Turn a failure of stdout into one line, and discard what Python would try to flush again at exit."""
    try:
        yield
    except OSError as error:
        with suppress(OSError, ValueError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            raise ClosedPipe from None
        raise XieziError(f"The output cannot be written ({error.strerror or error}).") from None


def progress_bar(hidden: bool = False) -> "Progress":
    """Return a bar that shows on a terminal only, and is gone once the work is done."""
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn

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
    """Give the samples, under a progress bar unless the command `streams` results to the terminal."""
    skipped: list[str] = []

    def samples(advance: Callable[[int], None]) -> Iterator[Sample]:
        yield from read_sources(sources, advance, skipped if skip_bad else None)
        if skipped and len(skipped) == len(sources):  # Raised here, before any output is put in place.
            raise DataError(f"Every file is damaged. {' '.join(skipped)}")

    if not sys.stderr.isatty() or (streams and sys.stdout.isatty()):
        yield samples(lambda _: None)
    else:
        with progress_bar() as bar:
            task = bar.add_task(title, total=sum(source.size for source in sources))
            yield samples(lambda size: bar.advance(task, size))
    for problem in skipped:
        say(f"Skipped {problem}")
    if skipped:
        say(f"Damaged files skipped: {len(skipped)} of {len(sources)}.")
