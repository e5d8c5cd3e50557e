"""Surveys data, draws previews and lists devices in a child process, so that the pad never imports torch."""

import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import suppress
from types import SimpleNamespace
from typing import Any

from xiezi import XieziError
from xiezi_desktop.services.error_log import data_warnings


class PreviewProcess:
    """The pad's end of the child process.

    Starts when it is called, from any thread. Requests and answers are pickles on its own two pipes.
    """

    def __init__(self) -> None:
        self._child: subprocess.Popen[bytes] | None = None
        self._turn = threading.Lock()  # for a whole call
        self._starting = threading.Lock()
        self._stopped = False

    def call(self, name: str, *arguments: object) -> Any:
        """Return the value of one of `_Server`'s methods."""
        with self._turn:
            try:
                child = self._started()
                assert child.stdin and child.stdout
                pickle.dump((name, arguments), child.stdin)
                child.stdin.flush()
                value = pickle.load(child.stdout)
            except (OSError, EOFError, pickle.UnpicklingError):
                self._end()
                raise XieziError("The process that prepares training has ended unexpectedly.") from None
        if isinstance(value, Exception):
            raise value
        return value

    def survey(self, paths: list[str]) -> Iterator[Any]:
        """Yield ever fuller counts of the data, with any warnings. Other calls get their turn in between."""
        self.call("begin_survey", paths)
        yield from iter(lambda: self.call("next_survey"), None)

    def release(self) -> None:
        """Give the process's memory back, until the next call."""
        with self._turn:
            self._end()

    def stop(self) -> None:
        """End the process for good, even in the middle of a call."""
        with self._starting:
            self._stopped = True
            if child := self._child:
                child.kill()
        self.release()

    def _started(self) -> "subprocess.Popen[bytes]":
        with self._starting:
            if self._stopped:
                raise EOFError
            if self._child is None:
                program = [] if getattr(sys, "frozen", False) else ["-P", "-m", "xiezi_desktop"]
                self._child = subprocess.Popen(
                    [sys.executable, *program, "--preview-process"],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    env=os.environ | {"OMP_NUM_THREADS": "1"},
                    creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
                )
            return self._child

    def _end(self) -> None:
        child, self._child = self._child, None
        if child:
            with suppress(OSError), child:
                child.kill()


class _Server:
    """What the child process can be asked.

    Its answers hold no class of `xiezi.training.survey`, since unpickling one would import torch.
    """

    def hardware(self) -> object:
        from xiezi.training.survey import hardware

        devices, why_no_gpu = hardware()
        return [SimpleNamespace(**vars(device)) for device in devices], why_no_gpu

    def preview(self, recipe: Any, examples: Any, count: int) -> object:
        from xiezi.training.survey import preview, template_characters

        return preview(recipe, examples, count), len(template_characters(recipe))

    def begin_survey(self, paths: list[str]) -> None:
        from xiezi.training.survey import survey

        self._counts, self._warnings = survey(paths), list[str]()

    def next_survey(self) -> object:
        with data_warnings() as warnings:
            count = next(self._counts, None)
        self._warnings += warnings
        return count and (SimpleNamespace(**vars(count)), self._warnings)


def serve() -> int:
    """Answer the pad until it closes the pipe. This is the child process's main function."""
    server = _Server()
    with os.fdopen(0, "rb") as requests, os.fdopen(os.dup(1), "wb") as answers, suppress(EOFError, OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # What a library prints must not reach the pipe.
        while True:
            name, arguments = pickle.load(requests)
            try:
                value = getattr(server, name)(*arguments)
            except XieziError as error:
                value = XieziError(str(error))
            except Exception as error:
                value = RuntimeError(f"{type(error).__name__}: {error}")
            pickle.dump(value, answers)
            answers.flush()
    return 0
