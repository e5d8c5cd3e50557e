"""A run's events, to its folder and to whoever started it."""

import signal
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from xiezi.training.events import Event
from xiezi.training.run import Run


class StopRequested(Exception):
    """Raised out of a stage that has nothing to save."""


class Reporter:
    """A reporter with no run says nothing: only the leading process reports."""

    def __init__(self, run: Run | None, listener: Callable[[Event], None] = lambda _: None) -> None:
        self._run, self._listener = run, listener
        self._interrupted = False

    def __call__(self, event: str, **fields: Any) -> None:
        if self._run:
            record = {"event": event, "time": round(time.time(), 2), **fields}
            self._run.log(record)
            self._listener(record)

    def stop_wanted(self) -> bool:
        return self._interrupted or bool(self._run and self._run.stop_requested())

    @contextmanager
    def catching_signals(self) -> Iterator[None]:
        """Take the first Ctrl-C or SIGTERM as a wish to stop. A second one acts as usual."""
        main = threading.current_thread() is threading.main_thread()
        usual = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM) if main}

        def restore() -> None:
            for number, handler in usual.items():
                signal.signal(number, handler)

        def interrupt(*_: object) -> None:
            self._interrupted = True
            restore()

        for number in usual:
            signal.signal(number, interrupt)
        try:
            yield
        finally:
            restore()

    def stage(self, name: str, stoppable: bool = True) -> Callable[[float], None]:
        """Announce a stage, and return the function to call with the share of it that is done."""
        last = time.monotonic()

        def progress(done: float) -> None:
            nonlocal last
            if time.monotonic() - last > 1:
                last = time.monotonic()
                self("stage", stage=name, done=max(round(done, 4), 0.0001))
                if stoppable and self.stop_wanted():
                    raise StopRequested

        self("stage", stage=name, done=0.0)
        return progress
