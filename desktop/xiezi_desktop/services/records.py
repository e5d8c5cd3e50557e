"""The pad's saved state: the engine's records, with warnings, and with failed saves tried again."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from xiezi.storage import Fault, Record, StorageError

RETRY_MS = 1000
SAMPLES = "samples"
"""The folder, within the user's, of the samples from the Collect tab."""


class SavedState(QObject):
    """Reads and writes all the records in the user's folder. No method raises for a fault of the disk."""

    warned = Signal(str)  # About a file that was set aside, or that is not used.
    unsaved_changed = Signal()

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.folder = folder
        self.warnings: list[str] = []
        self.unsaved: dict[object, Callable[[], object]] = {}
        """The records and other things whose last save failed, each with its way to try again."""
        self._retry = QTimer(self, singleShot=True, interval=RETRY_MS)
        self._retry.timeout.connect(self.retry)

    def record(self, name: str, check: Callable[[dict[str, Any]], object]) -> Record:
        """Return the record at a path within the folder. `check` raises for fields that count as damage."""
        text = self.tr("A damaged file was set aside as {path}.")
        return Record(self.folder / name, check, on_set_aside=lambda path: self._warn(text.format(path=path)))

    def read(self, record: Record) -> dict[str, Any]:
        """Return a record's fields, or none if its file is missing or cannot be used."""
        try:
            return record.read()
        except StorageError as error:
            self._warn_unused(error)
            return {}

    def save(self, record: Record, **values: Any) -> bool:
        """Save some fields, and return whether they are on the disk."""
        try:
            record.update(**values)
        except StorageError as error:
            if error.fault is Fault.NEWER:  # No later try would go better.
                record.unsaved.clear()
                self._warn_unused(error)
            self._track(record)
            return False
        self._track(record)
        return True

    def retry(self) -> None:
        for save in [*self.unsaved.values()]:
            save()

    def abandon(self) -> None:
        """Give up on what is unsaved."""
        self._retry.stop()
        self.unsaved = {}

    def track(self, what: object, failed: bool, save: Callable[[], object]) -> None:
        """Note how a save went. If it `failed`, `save` is called in a while, and must report here again."""
        if failed != (what in self.unsaved):
            if failed:
                self.unsaved[what] = save
            else:
                del self.unsaved[what]
            self.unsaved_changed.emit()
        if self.unsaved and not self._retry.isActive():
            self._retry.start()

    def _track(self, record: Record) -> None:
        self.track(record, bool(record.unsaved), lambda: self.save(record))

    def _warn_unused(self, error: StorageError) -> None:
        texts = {
            Fault.NEWER: self.tr("{path} is from a newer Xiezi, so it is neither used nor changed."),
            Fault.DAMAGED: self.tr("{path} is damaged, so it is neither used nor changed."),
        }
        text = texts.get(error.fault, self.tr("{path} cannot be read, so it is neither used nor changed."))
        self._warn(text.format(path=error.path))

    def _warn(self, text: str) -> None:
        if text not in self.warnings:
            self.warnings.append(text)
            self.warned.emit(text)
