"""The text in the pad, kept on the disk as it changes."""

import re
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

from PySide6.QtCore import QLockFile, QObject, Signal

from xiezi_desktop.services.records import Record


class UnsentText(QObject):
    """Each running copy locks a numbered file of its own, and first takes over those of ended copies."""

    warned = Signal(str)

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._folder = folder
        self._locks: list[QLockFile] = []
        self._record: Record | None = None
        self._saved = ""

    def recover(self) -> str:
        """The texts that ended copies left, one to a line."""
        with suppress(OSError):  # Saving reports it.
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        left = sorted(path for path in self._folder.glob("*") if re.fullmatch(r"\d+\.json", path.name))
        found = [(record, record.read()) for record in map(self._claim, left) if record]
        texts = {record: fields["text"] for record, fields in found if fields}
        self._record = next(iter(texts), None) or self._claim_new()
        self._saved = texts.get(self._record, "")
        text = "\n".join(dict.fromkeys(filter(None, texts.values())))
        if self.keep(text):
            for record in texts.keys() - {self._record}:
                with suppress(OSError):
                    record.path.unlink()
        return text

    def keep(self, text: str) -> bool:
        if text != self._saved and self._record and self._record.update(text=text):
            self._saved = text
        return text == self._saved

    def release(self) -> None:
        self._record = None
        for lock in self._locks:
            lock.unlock()

    def _claim_new(self) -> Record:
        paths = (self._folder / f"{number}.json" for number in count(1))
        return next(filter(None, (self._claim(path) for path in paths if not path.is_file())))

    def _claim(self, path: Path) -> Record | None:
        """None if a running copy has the file."""
        lock = QLockFile(str(path.with_suffix(".lock")))
        lock.setStaleLockTime(1)  # So the system's own lock decides, which ends with its process.
        if not lock.tryLock(0) and lock.error() == QLockFile.LockError.LockFailedError:
            return None
        self._locks.append(lock)
        record = Record(path, _check)
        record.warned.connect(self.warned)
        return record


def _check(stored: dict[str, Any]) -> None:
    if not isinstance(stored["text"], str):
        raise TypeError
