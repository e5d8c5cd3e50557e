"""Samples kept in a temporary file, so that any one can be had quickly and none stays in memory."""

import io
import tempfile
import threading
import zlib
from array import array
from contextlib import suppress
from dataclasses import replace
from enum import IntEnum

import numpy as np

from xiezi.analysis.drawing import shrunk
from xiezi.data.formats import jsonl
from xiezi.errors import XieziError
from xiezi.ink import Sample
from xiezi.pictures import Picture
from xiezi.pictures.tile import TILE

PREVIEW_SIDE = 256


class _Part(IntEnum):
    """What is kept of each sample. A part that does not apply is empty."""

    RECORD = 0
    PICTURE = 1
    PREVIEW = 2
    TILE = 3


class SampleFile:
    """A temporary file of samples that threads may share. It goes when closed, or with the process."""

    def __init__(self) -> None:
        self._file = tempfile.TemporaryFile()  # noqa: SIM115
        self._offsets = array("q", [0])
        self._lock = threading.Lock()

    def append(self, sample: Sample, tile: np.ndarray | None) -> None:
        parts = dict.fromkeys(_Part, b"")
        parts[_Part.RECORD] = zlib.compress(jsonl.encode(replace(sample, picture=None)), 1)
        if picture := sample.picture:
            preview = shrunk(picture, PREVIEW_SIDE)
            parts[_Part.PICTURE] = picture.encoded()[1]
            parts[_Part.PREVIEW] = b"" if preview is picture else preview.png()
        if tile is not None:
            parts[_Part.TILE] = zlib.compress(tile.tobytes(), 1)
        with self._lock:
            try:
                self._file.seek(self._offsets[-1])
                self._file.writelines(parts.values())
                self._file.flush()
            except OSError as error:
                raise XieziError(f"{tempfile.gettempdir()}: cannot be written ({error.strerror}).") from None
            for part in parts.values():
                self._offsets.append(self._offsets[-1] + len(part))

    def sample(self, position: int, whole: bool) -> Sample:
        """Read a sample, without its source and index. Unless `whole`, a large picture is a small copy."""
        (sample,) = jsonl.read(io.BytesIO(zlib.decompress(self._read(position, _Part.RECORD))), "")
        preview = b"" if whole else self._read(position, _Part.PREVIEW)
        encoded = preview or self._read(position, _Part.PICTURE)
        return replace(sample, picture=Picture.of(io.BytesIO(encoded))) if encoded else sample

    def tile(self, position: int) -> np.ndarray | None:
        packed = self._read(position, _Part.TILE)
        return np.frombuffer(zlib.decompress(packed), np.uint8).reshape(TILE, TILE) if packed else None

    def close(self) -> None:
        with self._lock, suppress(OSError):  # What a full disk left unwritten is not wanted any more.
            self._file.close()

    def _read(self, position: int, part: _Part) -> bytes:
        place = position * len(_Part) + part
        with self._lock:
            start, end = self._offsets[place : place + 2]
            if start == end:
                return b""
            self._file.seek(start)
            return self._file.read(end - start)
