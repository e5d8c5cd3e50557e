"""One piece of slow work at a time, off the UI thread."""

import logging
import threading
import time
from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, Signal

from xiezi import XieziError
from xiezi.analysis.review import Cancelled

log = logging.getLogger(__name__)

REPORT_EVERY = 0.1  # seconds


class Job(QObject):
    """Cancelled work ends itself, and may still hand back what it has. Signals arrive on the UI thread."""

    advanced = Signal(float, int)  # The share done, and the samples.
    _ended = Signal(int)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.cancelled = threading.Event()
        self._thread: threading.Thread | None = None
        self._then: Callable[[Any], object] | None = None
        self._value: object = None
        self._reported = 0.0
        self._started = 0
        self._ended.connect(self._take_end)

    @property
    def running(self) -> bool:
        return self._thread is not None

    def start(self, work: Callable[[], object], then: Callable[[Any], object]) -> None:
        """`then` gets the value of `work`, or what it raised."""
        self._then = then
        self._started += 1
        self._thread = threading.Thread(target=self._run, args=(work,), name="xiezi-review")
        self._thread.start()

    def report(self, share: float, samples: int = 0) -> None:
        if time.monotonic() - self._reported >= REPORT_EVERY:
            self._reported = time.monotonic()
            self.advanced.emit(share, samples)

    def finish(self) -> None:
        """Wait for the work, if there is any, and pass on its value."""
        if self._thread and self._then:
            self._thread.join()
            then, value = self._then, self._value
            self._thread = self._then = self._value = None
            then(value)

    def _take_end(self, number: int) -> None:
        if number == self._started:  # Otherwise it was waited for, and other work has begun since.
            self.finish()

    def _run(self, work: Callable[[], object]) -> None:
        try:
            self._value = work()
        except Exception as error:
            if not isinstance(error, XieziError | Cancelled):
                log.exception("A review job failed.")
            self._value = error.with_traceback(None)  # Its frames would hold on to the model.
        self._ended.emit(self._started)
