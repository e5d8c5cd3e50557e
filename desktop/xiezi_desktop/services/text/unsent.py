"""The text in the pad, saved as it changes."""

import re
from contextlib import suppress
from itertools import count
from typing import Any

from PySide6.QtCore import QLockFile

from xiezi.storage import Record
from xiezi_desktop.services.records import SavedState

FOLDER = "text"


class UnsentText:
    """Saves and recovers the text box's text.

    Each running copy locks a numbered file of its own, and first takes over those of ended copies.
    """

    def __init__(self, saved: SavedState) -> None:
        self._saved = saved
        self._folder = saved.folder / FOLDER
        self._locks: list[QLockFile] = []
        self._record: Record | None = None
        self._merged: list[Record] = []  # To be deleted once their text is safe in this copy's file.
        self._text = ""

    def recover(self) -> str:
        """Return the texts that ended copies left, one to a line."""
        with suppress(OSError):  # Saving reports it.
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        left = sorted(path.name for path in self._folder.glob("*") if re.fullmatch(r"\d+\.json", path.name))
        found = [(record, self._saved.read(record)) for record in map(self._claim, left) if record]
        texts = {record: fields["text"] for record, fields in found if fields}
        self._record, *self._merged = [*texts] or [self._claim_new()]
        self._text = texts.get(self._record, "")
        text = "\n".join(dict.fromkeys(filter(None, texts.values())))
        self.save(text)
        return text

    def save(self, text: str) -> None:
        if self._record and text != self._text:
            self._text = text
            self._saved.save(self._record, text=text)
        self._delete_merged()

    def release(self) -> None:
        self._delete_merged()
        self._record = None
        for lock in self._locks:
            lock.unlock()

    def _delete_merged(self) -> None:
        while self._merged and self._record and not self._record.unsaved:
            with suppress(OSError):
                self._merged.pop().path.unlink()

    def _claim_new(self) -> Record:
        names = (f"{number}.json" for number in count(1))
        return next(
            filter(None, (self._claim(name) for name in names if not (self._folder / name).is_file()))
        )

    def _claim(self, name: str) -> Record | None:
        """Lock a file and return its record, or None if a running copy has it."""
        lock = QLockFile(str((self._folder / name).with_suffix(".lock")))
        lock.setStaleLockTime(1)  # So the system's own lock decides, which ends with its process.
        if not lock.tryLock(0) and lock.error() == QLockFile.LockError.LockFailedError:
            return None
        self._locks.append(lock)
        return self._saved.record(f"{FOLDER}/{name}", _check)


def _check(stored: dict[str, Any]) -> None:
    if not isinstance(stored["text"], str):
        raise TypeError
