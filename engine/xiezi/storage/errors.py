"""Why saved state could not be read or written."""

from enum import Enum
from pathlib import Path

from xiezi.errors import DataError


class Fault(Enum):
    NEWER = "a newer release of Xiezi wrote this file; upgrade to use it"
    UNREADABLE = "cannot be read"
    DAMAGED = "the file is damaged"
    UNSAVED = "cannot be written"
    BUSY = "another running copy of Xiezi is using it; try again"


class StorageError(DataError):
    """The file is left as it was. `fault` and `path` let a window word the message in its own language."""

    def __init__(self, path: Path, fault: Fault, cause: Exception | None = None) -> None:
        reason = f" ({getattr(cause, 'strerror', None) or cause})" if cause else ""
        super().__init__(f"{path}: {fault.value}{reason}.")
        self.path, self.fault = path, fault

    def __reduce__(self) -> tuple[type, tuple[Path, Fault]]:
        return type(self), (self.path, self.fault)
