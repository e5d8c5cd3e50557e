"""The open picture, and its reading as one character or as a page."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QImage

from xiezi.results import Line
from xiezi_desktop.services.recognition.models import Models
from xiezi_desktop.services.recognition.selection import Selection
from xiezi_desktop.services.recognition.worker import Worker
from xiezi_desktop.services.settings import Settings
from xiezi_desktop.services.tasks import Errand
from xiezi_desktop.tabs.picture.document import Document, open_document
from xiezi_desktop.tabs.picture.reader import (
    BadModel,
    CharacterResult,
    Chosen,
    Finished,
    PictureRecognition,
    Step,
)
from xiezi_desktop.tabs.picture.transcript import Transcript

if TYPE_CHECKING:
    import numpy as np


class PictureSession(QObject):
    """A picture that is damaged or blank leaves the one before it in place, corrections and all."""

    changed = Signal()

    def __init__(self, settings: Settings, models: Models, worker: Worker) -> None:
        super().__init__()
        self.document: Document | None = None
        self.previous: Document | None = None
        self.selection = Selection()
        self.transcript = Transcript()
        self.tile: np.ndarray | None = None
        self.opening = ""
        """The name of a picture that is on its way."""
        self.reading = False
        self.problem = ""
        self._settings = settings
        self._models = models
        self._worker = worker
        self._earlier: Document | None = None  # Comes back as `previous` if the new picture is blank.
        self._asked: object = None
        self._turn = 0
        self._reader = PictureRecognition(worker.device)
        self._opener, self._job = Errand(self), Errand(self)
        self._opener.yielded.connect(self._take_document)
        self._opener.failed.connect(self._take_refusal)
        self._job.yielded.connect(self._take_step)
        self._job.failed.connect(self._take_failure)
        settings.changed.connect(self._follow_choices)
        models.changed.connect(self._follow_choices)

    @property
    def busy(self) -> bool:
        return bool(self.opening) or self.reading

    @property
    def as_page(self) -> bool | None:
        return self.document.as_page if self.document else None

    def open(self, source: Path | QImage) -> None:
        if isinstance(source, QImage) and source.isNull():
            self._opener.cancel()
            self._take_refusal(self.tr("The copied picture is damaged or too large. Try its file."))
            return
        name = self.tr("The pasted picture") if isinstance(source, QImage) else source.name or str(source)

        def job() -> Iterator[Document]:
            yield open_document(source, name)

        self.opening, self.problem = name, ""
        self._opener.start(job)
        self.changed.emit()

    def read_as(self, page: bool) -> None:
        if self.document and self.document.as_page is not page:
            self.document.as_page, self.problem = page, ""
            self._read()
        else:
            self.changed.emit()  # A second tap has unchecked the switch.

    def go_back(self) -> None:
        """Exchange the picture with the one before it."""
        if self.previous:
            self.document, self.previous, self.problem = self.previous, self.document, ""
            self._read()

    def close(self) -> None:
        self._turn += 1
        self._job.cancel()
        self._opener.stop()
        self._job.stop()

    def _chosen(self) -> Chosen:
        return {task: path for task, path in self._models.chosen.items() if task != "ink"}

    def _follow_choices(self) -> None:
        if self.document and self._asked != (self._settings.choices.charset, self._chosen()):
            self._read()

    def _take_document(self, document: Document) -> None:
        if self.document and self.document.has_writing:
            self._earlier, self.previous = self.previous, self.document
        self.document, self.opening = document, ""
        self._read()

    def _take_refusal(self, reason: str) -> None:
        self.opening, self.problem = "", reason
        self.changed.emit()

    def _read(self) -> None:
        document, charset, chosen = self.document, self._settings.choices.charset, self._chosen()
        self._job.cancel()
        self._turn = turn = self._turn + 1
        self._asked, self.reading, self.tile = (charset, chosen), document is not None, None
        self.selection.clear()
        self.transcript.begin(document.corrections if document else {})

        def start(_: object) -> None:
            if document and turn == self._turn:
                as_page = document.as_page
                self._job.start(lambda: self._reader.read(document.picture, as_page, charset, chosen))

        self._worker.fetch(self, lambda: None, start)  # By its turn, the worker has imported torch.
        self.changed.emit()

    def _take_step(self, step: Step) -> None:
        document = self.document
        assert document
        if isinstance(step, CharacterResult) and step.tile.any():
            document.as_page, document.has_writing, self.tile = False, True, step.tile
            self.selection.show(step.offer)
        elif isinstance(step, Line) and step.characters:
            document.as_page = document.has_writing = True
            self.transcript.add(step)
        elif isinstance(step, BadModel):
            self._models.give_up(step.task, step.reason)
        elif isinstance(step, Finished):
            self.reading = False
            if not document.has_writing and document.as_page is None:
                self.problem = self.tr("{name}: no writing was found in it.").format(name=document.name)
                self.document, self.previous, self._earlier = self.previous, self._earlier, None
                self._read()
            self._earlier = None
        self.changed.emit()

    def _take_failure(self, reason: str) -> None:
        self.reading = False
        self.problem = self.tr("The picture cannot be read: {reason}").format(reason=reason)
        self.changed.emit()
