"""Slow work for a page, off the UI thread."""

import logging
import threading
from collections.abc import Callable, Iterable

from PySide6.QtCore import QObject, Signal

from xiezi import XieziError

log = logging.getLogger(__name__)


class Errand(QObject):
    """Passes on what the latest job yields. An earlier job is dropped at its next yield."""

    yielded = Signal(object)
    failed = Signal(str)
    _sent = Signal(int, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._latest = 0
        self._threads: list[threading.Thread] = []
        self._sent.connect(self._deliver)

    def start(self, job: Callable[[], Iterable[object]]) -> None:
        self.cancel()
        thread = threading.Thread(target=self._run, args=(self._latest, job), name="xiezi-errand")
        self._threads = [*filter(threading.Thread.is_alive, self._threads), thread]
        thread.start()

    def cancel(self) -> None:
        self._latest += 1

    def stop(self) -> None:
        self.cancel()
        for thread in self._threads:
            thread.join()

    def _run(self, number: int, job: Callable[[], Iterable[object]]) -> None:
        try:
            for value in job():
                if number != self._latest:
                    return
                self._sent.emit(number, value)
        except Exception as error:
            if not isinstance(error, XieziError):
                log.exception("A background job failed.")
            self._sent.emit(number, error)

    def _deliver(self, number: int, value: object) -> None:
        if number != self._latest:
            return
        if isinstance(value, Exception):
            self.failed.emit(str(value) or repr(value))
        else:
            self.yielded.emit(value)
