"""Unexpected errors, from any thread: each is logged and shown, and the pad carries on."""

import logging
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication

from xiezi_desktop.services.error_log import append_to_log, redacted_traceback
from xiezi_desktop.shell.error_dialogs import ErrorDialog

MOST_DIALOGS = 3  # In one sitting.

log = logging.getLogger(__name__)


class ErrorReporter(QObject):
    """Logs unexpected errors and shows a dialog for them.

    A fault counts once, however often it recurs: one in a paint event would come with every frame.
    """

    _arose = Signal(str, bool)  # The error in a line, and whether the log has it.

    def __init__(self) -> None:
        super().__init__()
        self.dialog: ErrorDialog | None = None
        self._dialogs = 0
        self._seen: set[str] = set()
        self._lock = threading.RLock()
        # Queued on the UI thread too, which may be in the middle of painting.
        self._arose.connect(self._show, Qt.ConnectionType.QueuedConnection)

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Report uncaught exceptions, and those that are logged with their traceback."""
        hooks, handler = (sys.excepthook, threading.excepthook), _Handler(self)
        sys.excepthook = _uncaught
        threading.excepthook = lambda end: _uncaught(end.exc_type, end.exc_value, end.exc_traceback)
        logging.root.addHandler(handler)
        try:
            yield
        finally:
            logging.root.removeHandler(handler)
            sys.excepthook, threading.excepthook = hooks

    def report(self, error: BaseException) -> None:
        fault = redacted_traceback(error)
        with self._lock:
            if fault not in self._seen:
                self._seen.add(fault)
                self._arose.emit(f"{type(error).__name__}: {error}".splitlines()[0], append_to_log(fault))

    def wait(self) -> None:
        """Keep the dialog up until it is closed, when there is no window to carry on with."""
        QApplication.sendPostedEvents(self)
        if self.dialog:
            self.dialog.say_stopped()
            self.dialog.exec()

    def _show(self, summary: str, logged: bool) -> None:
        if self._dialogs < MOST_DIALOGS and not (self.dialog and self.dialog.isVisible()):
            self._dialogs += 1
            self.dialog = ErrorDialog(summary, logged)
            self.dialog.show()


class _Handler(logging.Handler):
    def __init__(self, reporter: ErrorReporter) -> None:
        super().__init__(logging.ERROR)
        self._reporter = reporter

    def emit(self, record: logging.LogRecord) -> None:
        if record.exc_info and record.exc_info[1] is not None:
            self._reporter.report(record.exc_info[1])


def _uncaught(kind: type[BaseException], error: BaseException | None, trace: TracebackType | None) -> None:
    if error is not None and not isinstance(error, SystemExit):
        log.error("An unexpected error.", exc_info=(kind, error.with_traceback(trace), trace))
