"""A small, versioned JSON file that several running copies may share."""

import json
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Any

from PySide6.QtCore import QLockFile, QObject, Signal

from xiezi import XieziError
from xiezi.files import atomic_write

FORMAT = 1
PATIENCE_MS = 2000


class Record(QObject):
    """A file that is unreadable, damaged or from a newer version is never overwritten.

    `check` raises ValueError, LookupError or TypeError for fields that count as damage.
    """

    warned = Signal(str)

    def __init__(self, path: Path, check: Callable[[dict[str, Any]], object]) -> None:
        super().__init__()
        self.path = path
        self.warning: str | None = None
        self._check = check

    def read(self) -> dict[str, Any] | None:
        """The fields, of which a missing or damaged file has none. None if the file must be left alone."""
        try:
            stored: dict[str, Any] = json.loads(self.path.read_bytes())
            if stored["format"] <= FORMAT:
                self._check(stored)
                return stored
            self._warn(self.tr("{path} is from a newer Xiezi, so it is neither used nor changed."))
        except (FileNotFoundError, NotADirectoryError):
            return {}
        except OSError:
            self._warn(self.tr("{path} cannot be read, so it is neither used nor changed."))
        except (ValueError, LookupError, TypeError, RecursionError):
            return {} if self._set_aside() else None
        return None

    def update(self, **values: Any) -> bool:
        """Save these fields, and keep the others as the file has them now."""
        lock = QLockFile(f"{self.path}.saving")
        try:
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not lock.tryLock(PATIENCE_MS):
                raise TimeoutError
            stored = self.read()
            if stored is not None:
                with atomic_write(self.path) as file:
                    file.write(json.dumps({"format": FORMAT, **stored, **values}, indent=2).encode() + b"\n")
            return stored is not None
        except (OSError, XieziError):
            self._warn(self.tr("Changes cannot be saved to {path}."))
            return False
        finally:
            lock.unlock()

    def _set_aside(self) -> bool:
        names = (self.path.with_suffix(f".damaged-{number}.json") for number in count(1))
        aside = next(name for name in names if not name.exists())
        try:
            self.path.rename(aside)
        except OSError:
            self._warn(self.tr("{path} is damaged, so it is neither used nor changed."))
            return False
        self._warn(self.tr("A damaged file was set aside as {path}."), aside)
        return True

    def _warn(self, template: str, path: Path | None = None) -> None:
        self.warning = template.format(path=path or self.path)
        self.warned.emit(self.warning)
