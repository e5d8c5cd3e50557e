"""The one place where the pad loads a recogniser. The CPU answers until a GPU is ready."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from xiezi import XieziError

if TYPE_CHECKING:
    from xiezi import Recognizer
    from xiezi.personal import PersonalRecognizer, PersonalStore

ModelFiles = Mapping[str, Path | None]
"""The user's model file for each task. None is the shipped model."""


class BadModelError(XieziError):
    """The user's model for `task` cannot be loaded."""

    def __init__(self, task: str, reason: str) -> None:
        super().__init__(reason)
        self.task = task


def load_recognizer(task: str, files: ModelFiles, device: str | None) -> "Recognizer":
    """Return a recogniser for "ink" or "image" that takes no notice of the user's handwriting."""
    from xiezi import Recognizer

    with _loading(files) as paths:
        recognizer = Recognizer.load(paths, device, task, wait=False)
        if files.get("line"):
            recognizer.line_runner()  # A fault in it is found now, and not half-way through a page.
    return recognizer


def load_personal(model: Path | None, device: str | None, store: "PersonalStore") -> "PersonalRecognizer":
    """Return the recogniser of ink that follows the user's handwriting."""
    from xiezi.personal import PersonalRecognizer

    with _loading({"ink": model}) as paths:
        return PersonalRecognizer.load(paths, device, store, wait=False)


@contextmanager
def _loading(files: ModelFiles) -> Iterator[list[Path]]:
    """Give the user's files. If loading them fails, raise `BadModelError` for the one that is to blame."""
    from xiezi import Recognizer
    from xiezi.devices import limit_threads

    own = {task: path for task, path in files.items() if path}
    limit_threads(1)
    try:
        yield [*own.values()]
    except XieziError:
        for task, path in own.items():
            try:
                alone = Recognizer.load(path, "cpu")
                if task == "line":
                    alone.line_runner()
            except XieziError as error:
                raise BadModelError(task, str(error)) from None
        raise
