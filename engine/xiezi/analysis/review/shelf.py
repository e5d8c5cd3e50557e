"""Samples kept in a temporary file, so that any one can be had quickly and none stays in memory."""

import io
import tempfile
import threading
import zlib
from array import array
from contextlib import suppress

from xiezi.data import jsonl
from xiezi.errors import XieziError
from xiezi.ink import Sample


class Shelf:
    """Safe to read from several threads. The file goes when it is closed, or when the process ends."""

    def __init__(self) -> None:
        self._file = tempfile.TemporaryFile()  # noqa: SIM115
        self._offsets = array("q", [0])
        self._lock = threading.Lock()

    def append(self, sample: Sample) -> None:
        packed = zlib.compress(jsonl.encode(sample), 1)
        with self._lock:
            try:
                self._file.seek(self._offsets[-1])
                self._file.write(packed)
                self._file.flush()
            except OSError as error:
                raise XieziError(f"{tempfile.gettempdir()}: cannot be written ({error.strerror}).") from None
            self._offsets.append(self._offsets[-1] + len(packed))

    def __getitem__(self, position: int) -> Sample:
        """The sample, without its source and index."""
        with self._lock:
            self._file.seek(self._offsets[position])
            packed = self._file.read(self._offsets[position + 1] - self._offsets[position])
        (sample,) = jsonl.read(io.BytesIO(zlib.decompress(packed)), "")
        return sample

    def close(self) -> None:
        with self._lock, suppress(OSError):  # What a full disk left unwritten is not wanted any more.
            self._file.close()
