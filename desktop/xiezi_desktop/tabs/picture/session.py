"""The open picture, and its reading as one character or as a page."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QImage

from xiezi.results import Line
from xiezi_desktop.services.recognition.loader import BadModelError, ModelFiles
from xiezi_desktop.services.recognition.models import Models
from xiezi_desktop.services.recognition.selection import Selection
from xiezi_desktop.services.recognition.worker import Worker
from xiezi_desktop.services.settings import Settings
from xiezi_desktop.services.tasks import TaskQueue, error_text
from xiezi_desktop.tabs.picture.corrections import SavedCorrections
from xiezi_desktop.tabs.picture.document import Document, open_document
from xiezi_desktop.tabs.picture.reader import (
    CharacterResult,
    Finished,
    PictureRecognition,
    Step,
)
from xiezi_desktop.tabs.picture.transcript import Transcript

if TYPE_CHECKING:
    import numpy as np


class PictureSession(QObject):
    """Opens pictures and reads them in the background.

    A picture that is damaged or blank leaves the one before it in place, corrections and all.
    """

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
        self._earlier: Document | None = None  # Comes back as `previous` if the new picture is blank.
        self._asked: object = None
        self._reader = PictureRecognition(worker.device)
        self._corrections = SavedCorrections(settings.saved)
        self._opener, self._tasks = TaskQueue("open", self), TaskQueue("picture", self)
        self.transcript.corrected.connect(self._save_corrections)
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
            self._take_problem(self.tr("The copied picture is damaged or too large. Try its file."))
            return
        name = self.tr("The pasted picture") if isinstance(source, QImage) else source.name or str(source)

        self.opening, self.problem = name, ""
        self._opener.replace(
            lambda: open_document(source, name),
            self._take_document,
            lambda error: self._take_problem(error_text(error)),
        )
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

    def release_models(self) -> None:
        """Free the models' memory, once any reading has ended."""
        self._tasks.run(self._reader.release)

    def stop(self) -> None:
        self._tasks.cancel()
        self._opener.stop()
        self._tasks.stop()

    def _save_corrections(self) -> None:
        if self.document:
            self._corrections.save(self.document.digest, self.document.corrections)

    def _chosen(self) -> ModelFiles:
        return {task: path for task, path in self._models.chosen.items() if task != "ink"}

    def _follow_choices(self) -> None:
        if self.document and self._asked != (self._settings.choices.charset, self._chosen()):
            self._read()

    def _take_document(self, document: Document) -> None:
        if self.document and self.document.has_writing:
            self._earlier, self.previous = self.previous, self.document
        document.corrections = self._corrections.load(document.digest)
        self.document, self.opening = document, ""
        self._read()

    def _take_problem(self, reason: str) -> None:
        self.opening, self.problem = "", reason
        self.changed.emit()

    def _read(self) -> None:
        document, charset, chosen = self.document, self._settings.choices.charset, self._chosen()
        self._tasks.cancel()
        self._asked, self.reading, self.tile = (charset, chosen), document is not None, None
        self.selection.clear()
        self.transcript.begin(document.corrections if document else {})
        if document:
            read = partial(self._reader.read, document.picture, document.as_page, charset, chosen)
            self._tasks.run(read, self._take_step, self._take_failure)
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
        elif isinstance(step, Finished):
            self.reading = False
            if not document.has_writing and document.as_page is None:
                self.problem = self.tr("{name}: no writing was found in it.").format(name=document.name)
                self.document, self.previous, self._earlier = self.previous, self._earlier, None
                self._read()
            self._earlier = None
        self.changed.emit()

    def _take_failure(self, error: Exception) -> None:
        if isinstance(error, BadModelError):
            self._models.fall_back(error.task, str(error))  # The shipped model then reads the picture.
            return
        self.reading = False
        self.problem = self.tr("The picture cannot be read: {reason}").format(reason=error_text(error))
        self.changed.emit()
