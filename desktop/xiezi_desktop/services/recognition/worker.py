"""Loads the recogniser and runs it, off the UI thread, along with other slow work."""

import logging
import threading
import time
from collections import deque
from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Signal

from xiezi import Candidate, Partner, Reading, XieziError
from xiezi.charsets import Charset
from xiezi.results import Line
from xiezi_desktop.services.ink.sheet import Stroke
from xiezi_desktop.services.memory import release_memory

if TYPE_CHECKING:
    from xiezi import Recognizer
    from xiezi.lines.reader import LineReader
    from xiezi.personal import PersonalRecognizer, PersonalStore

CANDIDATES = 10
MORE = 90
PARTNERS = 5
REST_SECONDS = 0.5  # Without work, after which spare memory is given back.
LINE_GUIDE = (-0.5, 0.5)  # the canvas's top and bottom

Job = tuple[Callable[[], Any], Callable[[Any], object]]  # The work, and what takes its value.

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
    context: str = ""
    line: bool = False


@dataclass(frozen=True)
class CandidateSet:
    """What the panels show for one character."""

    reading: Reading
    partners: dict[str, list[Partner]]
    more: list[Candidate]


@dataclass(frozen=True)
class Result(CandidateSet):
    request: Request
    seconds: float
    line: Line | None = None


class Worker(QObject):
    """Answers the newest request and skips any that it overtook. Signals arrive on the UI thread."""

    described = Signal(object)  # A ModelInfo: once loaded, and again whenever the device changes.
    answered = Signal(object)  # A Result.
    failed = Signal(str)
    switched = Signal(object)  # The path of the model that `switch` asked for, or None for the shipped one.
    switch_failed = Signal(str)  # Why not. The model from before stays.
    warned = Signal(str)  # About the store of handwriting, or a job that failed.
    _finished = Signal(object, object)

    def __init__(self, model: Path | None = None, device: str | None = None) -> None:
        super().__init__()
        self.model = model
        self.device = device
        self.learning = True
        """Whether results follow the store of the user's handwriting."""
        self._store_failed = False
        self._duties: deque[Job] = deque()
        self._wishes: dict[Hashable, Job] = {}
        self._finished.connect(self._deliver)
        self._wake = threading.Condition()
        self._request: Request | None = None
        self._wanted: list[Path | None] = []  # The model to switch to, if any.
        self._recognizer: PersonalRecognizer | None = None
        self._reader: LineReader | None = None
        self._reader_knows: object = None
        self._info: ModelInfo | None = None
        self._stopping = False
        self._thread = threading.Thread(target=self._run, name="xiezi-recognizer")

    @cached_property
    def store(self) -> "PersonalStore":
        """For jobs to use: it may wait for the disk, or for another running copy."""
        from xiezi.personal import PersonalStore

        return PersonalStore()

    def start(self) -> None:
        if self._thread.ident is None and not self._stopping:
            self._thread.start()

    def submit(self, request: Request) -> None:
        with self._wake:
            self._request = request
            self._wake.notify()

    def do(self, work: Callable[[], Any], then: Callable[[Any], object]) -> None:
        """Run `work` before the next recognition, even if the pad is closing. `then` gets its value."""
        with self._wake:
            self._duties.append((work, then))
            self._wake.notify()

    def fetch(self, key: Hashable, work: Callable[[], Any], then: Callable[[Any], object]) -> None:
        """Like `do`, but only when no ink is waiting, and in place of waiting work with the same key."""
        with self._wake:
            self._wishes[key] = (work, then)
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

    def load(self) -> "PersonalRecognizer":
        from xiezi.devices import limit_threads
        from xiezi.personal import PersonalRecognizer

        recognizer = PersonalRecognizer.load(self.model, self.device, self.store)
        recognizer.enabled = False  # A fault in the store must not pass for one in the model.
        limit_threads(1)
        recognizer.examine([[(0, 0), (1, 1)]], context="写")  # The first call is slow, so it is spent here.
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
                wish = self._wishes.pop(next(iter(self._wishes))) if self._wishes and not request else None
            self._do_duties()
            if wish:
                self._perform(*wish)
            if request and self._recognizer:
                try:
                    self._catch_up(self._recognizer)
                    result = (self._read_line if request.line else _answer)(self._recognizer, request)
                except Exception as error:
                    self.failed.emit(_explain(error))
                    continue
                if _describe(self._recognizer) != self._info:
                    self._take_up(self._recognizer)
                self.answered.emit(result)
        self._do_duties()

    def _read_line(self, recognizer: "PersonalRecognizer", request: Request) -> Result:
        """A reader remembers its scores, so it lasts only as long as the model and the lessons do."""
        from xiezi.lines.reader import LineReader

        started = time.perf_counter()
        knows = recognizer, self.store.lessons() if recognizer.enabled else ()
        if self._reader is None or knows != self._reader_knows:
            self._reader, self._reader_knows = LineReader(recognizer), knows
        line = self._reader.read(request.strokes, request.charset, request.context, LINE_GUIDE)
        return Result(Reading(unsure=line.unsure), {}, [], request, time.perf_counter() - started, line)

    def _wait_for_work(self) -> bool:
        if not self._wait(REST_SECONDS):
            release_memory()
            self._wait(None)
        return not self._stopping

    def _wait(self, seconds: float | None) -> object:
        with self._wake:
            return self._wake.wait_for(
                lambda: self._stopping or self._wanted or self._request or self._duties or self._wishes,
                seconds,
            )

    def _do_duties(self) -> None:
        while self._duties:
            if self._perform(*self._duties.popleft()):
                self._store_failed = False  # It is worth another try.

    def _perform(self, work: Callable[[], Any], then: Callable[[Any], object]) -> bool:
        try:
            self._finished.emit(then, work())
        except Exception as error:
            self.warned.emit(_explain(error))
            return False
        self._pass_on_notice()
        return True

    def _deliver(self, then: Callable[[Any], object], value: object) -> None:
        if not self._stopping:
            then(value)

    def _catch_up(self, recognizer: "PersonalRecognizer") -> None:
        """Follow the switch and the store. If the store cannot be used, the model reads on alone."""
        recognizer.enabled = self.learning and not self._store_failed
        try:
            recognizer.refresh()
        except XieziError as error:
            recognizer.enabled, self._store_failed = False, True
            self.warned.emit(self.tr("What was learnt is not in use. {reason}").format(reason=error))
        self._pass_on_notice()

    def _pass_on_notice(self) -> None:
        if notice := self.store.notice:
            self.store.notice = None
            self.warned.emit(notice)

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

    def _take_up(self, recognizer: "PersonalRecognizer") -> None:
        self._catch_up(recognizer)
        self._reader = self._reader_knows = None
        self._recognizer, self._info = recognizer, _describe(recognizer)
        release_memory()
        self.described.emit(self._info)


def _explain(error: Exception) -> str:
    """Log the error, and give it in one line."""
    if isinstance(error, XieziError):
        log.error("%s", error)
        return str(error)
    log.error("The worker failed.", exc_info=error)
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
    reading = recognizer.examine(
        request.strokes,
        top=CANDIDATES + MORE,
        charset=request.charset,
        maps=request.maps,
        context=request.context,
    )
    seconds = time.perf_counter() - started
    offer = candidate_set(recognizer, reading)
    return Result(offer.reading, offer.partners, offer.more, request, seconds)


def candidate_set(recognizer: "Recognizer", reading: Reading) -> CandidateSet:
    """A long reading, as the first candidates with their partners, and the rest."""
    first, more = reading.candidates[:CANDIDATES], reading.candidates[CANDIDATES:]
    partners = {c.char: recognizer.partners(c.char, top=PARTNERS) for c in first}
    return CandidateSet(replace(reading, candidates=first), partners, more)
