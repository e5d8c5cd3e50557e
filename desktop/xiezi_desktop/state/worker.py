"""Loads the recogniser and runs it, off the UI thread."""

import logging
import threading
import time
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from xiezi import Partner, Reading, XieziError
from xiezi.charsets import Charset
from xiezi_desktop.state.sheet import Stroke

if TYPE_CHECKING:
    from xiezi import Recognizer

CANDIDATES = 10
PARTNERS = 5

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class ModelInfo:
    name: str
    terms: str
    credits: tuple[str, ...]
    classes: int
    device_name: str
    notice: str | None


@dataclass(frozen=True)
class Request:
    revision: int
    strokes: tuple[Stroke, ...]
    charset: Charset
    maps: bool


@dataclass(frozen=True)
class Result:
    request: Request
    reading: Reading
    partners: dict[str, list[Partner]]
    seconds: float


class Worker(QObject):
    """Answers the newest request and skips any that it overtook. Signals arrive on the UI thread."""

    described = Signal(object)  # A ModelInfo: once loaded, and again whenever the device changes.
    answered = Signal(object)  # A Result.
    failed = Signal(str)
    switched = Signal(object)  # The path of the model that `switch` asked for, or None for the shipped one.
    switch_failed = Signal(str)  # Why not. The model from before stays.

    def __init__(self, model: Path | None = None, device: str | None = None) -> None:
        super().__init__()
        self.model = model
        self.device = device
        self._wake = threading.Condition()
        self._request: Request | None = None
        self._wanted: list[Path | None] = []  # The model to switch to, if any.
        self._recognizer: Recognizer | None = None
        self._info: ModelInfo | None = None
        self._stopping = False
        self._thread = threading.Thread(target=self._run, name="xiezi-recognizer")

    def start(self) -> None:
        if self._thread.ident is None and not self._stopping:
            self._thread.start()

    def submit(self, request: Request) -> None:
        with self._wake:
            self._request = request
            self._wake.notify()

    def switch(self, model: Path | None) -> None:
        """Before `start`, this makes the constructor's model the fallback."""
        with self._wake:
            self._wanted = [model]
            self._wake.notify()

    def stop(self) -> None:
        """Wait for the thread to end. An import of torch that has begun cannot be cut short."""
        with self._wake:
            self._stopping = True
            self._wake.notify()
        if self._thread.is_alive():
            self._thread.join()

    def load(self) -> "Recognizer":
        from xiezi import Recognizer
        from xiezi.devices import limit_threads

        recognizer = Recognizer.load(self.model, device=self.device)
        limit_threads(1)
        recognizer.examine([[(0, 0), (1, 1)]])  # The first call is slow; spend it before any real ink.
        return recognizer

    def _run(self) -> None:
        self._switch_if_wanted()
        if self._recognizer is None:
            try:
                self._take_up(self.load())
            except Exception as error:
                self.failed.emit(_explain(error))
        while self._wait_for_work():
            self._switch_if_wanted()
            with self._wake:
                request, self._request = self._request, None
            if request and self._recognizer:
                try:
                    result = _answer(self._recognizer, request)
                except Exception as error:
                    self.failed.emit(_explain(error))
                    continue
                if _describe(self._recognizer) != self._info:
                    self._take_up(self._recognizer)
                self.answered.emit(result)

    def _wait_for_work(self) -> bool:
        with self._wake:
            self._wake.wait_for(lambda: self._stopping or self._wanted or self._request is not None)
            return not self._stopping

    def _switch_if_wanted(self) -> None:
        with self._wake:
            if not self._wanted:
                return
            before, self.model = self.model, self._wanted.pop()
        try:
            self._take_up(self.load())
        except Exception as error:
            self.model = before
            self.switch_failed.emit(_explain(error))
        else:
            self.switched.emit(self.model)

    def _take_up(self, recognizer: "Recognizer") -> None:
        self._recognizer, self._info = recognizer, _describe(recognizer)
        self.described.emit(self._info)


def _explain(error: Exception) -> str:
    """Log the error, and give it in one line."""
    if isinstance(error, XieziError):
        log.error("%s", error)
        return str(error)
    log.error("The recogniser failed.", exc_info=error)
    return f"{type(error).__name__}: {error}".splitlines()[0]


def _describe(recognizer: "Recognizer") -> ModelInfo:
    card = recognizer.card
    return ModelInfo(
        card.name,
        card.terms,
        tuple(card.credits),
        len(card.charset),
        recognizer.device_name,
        recognizer.notice,
    )


def _answer(recognizer: "Recognizer", request: Request) -> Result:
    started = time.perf_counter()
    reading = recognizer.examine(request.strokes, top=CANDIDATES, charset=request.charset, maps=request.maps)
    seconds = time.perf_counter() - started
    partners = {c.char: recognizer.partners(c.char, top=PARTNERS) for c in reading.candidates}
    return Result(request, reading, partners, seconds)
