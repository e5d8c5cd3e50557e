"""The file in which unexpected errors are noted. It says where each arose, and never what the user wrote."""

import logging
import platform
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path
from traceback import walk_tb

from xiezi import __version__
from xiezi.home import home

LARGEST = 200_000  # Bytes, after which the file becomes errors.log.1 and a new one begins.
MOST_FRAMES = 40
MOST_CAUSES = 5


def log_path() -> Path:
    return home() / "errors.log"


def redacted_traceback(error: BaseException) -> str:
    """Return an error's traceback without messages or paths, which may quote or name the user."""
    return "\nwhile handling ".join(
        "\n".join([_title(link), *_frames(link)[-MOST_FRAMES:]]) for link in _chain(error)
    )


def append_to_log(fault: str) -> bool:
    """Append a traceback to the log, and return whether that could be done."""
    kind = "app" if getattr(sys, "frozen", False) else "package"
    system = f"Python {platform.python_version()}, {platform.platform()}"
    entry = f"{time.strftime('%Y-%m-%d %H:%M:%S')}  Xiezi {__version__} ({kind}), {system}\n{fault}\n"
    with suppress(OSError):
        home().mkdir(mode=0o700, parents=True, exist_ok=True)
        file = RotatingFileHandler(log_path(), maxBytes=LARGEST, backupCount=1, encoding="utf-8")
        file.emit(logging.makeLogRecord({"msg": entry}))
        file.close()
    return entry in read_log()


def read_log() -> str:
    try:
        return log_path().read_text("utf-8", errors="replace")
    except OSError:
        return ""


@contextmanager
def data_warnings() -> Iterator[list[str]]:
    """Collect what the engine warns of while this thread reads data, such as a table that it passes over."""
    thread, found = threading.get_ident(), list[str]()

    class Collector(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            if record.thread == thread and record.getMessage() not in found:
                found.append(record.getMessage())

    logger, handler = logging.getLogger("xiezi"), Collector(logging.WARNING)
    logger.addHandler(handler)
    try:
        yield found
    finally:
        logger.removeHandler(handler)


def _chain(error: BaseException) -> Iterator[BaseException]:
    link: BaseException | None = error
    for _ in range(MOST_CAUSES):
        if link is not None:
            yield link
            link = link.__cause__ or link.__context__


def _title(error: BaseException) -> str:
    """The error's kind, with the detail that comes from the program or the system alone."""
    detail = None
    if isinstance(error, ImportError | AttributeError | NameError):
        detail = error.name
    elif isinstance(error, OSError) and isinstance(error.errno, int):
        detail = f"error {error.errno}"
    return type(error).__name__ + (f" ({detail})" if detail else "")


def _frames(error: BaseException) -> list[str]:
    return [
        f"  {frame.f_globals.get('__name__')}, line {line}, in {frame.f_code.co_qualname}"
        for frame, line in walk_tb(error.__traceback__)
    ]
