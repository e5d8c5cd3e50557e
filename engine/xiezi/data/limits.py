"""Refuse an oversize sample from its bytes, before a parser spends time and memory on it."""

import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import IO, Any

from xiezi.errors import DataError
from xiezi.ink.ink import MAX_POINTS, MAX_STROKES

_CHUNK = 2**16
_CHANNELS = 8  # values that each point may have without counting as further ones
_OVERLAP = 32  # bytes that are looked at again, so that no pattern is lost between two chunks


class OversizeError(DataError):
    """A sample beyond a limit. The message lacks its place, which `Source` adds."""

    def __init__(self, most: int, what: str) -> None:
        super().__init__(f"the ink has more than {most:,} {what}, the limit for one sample")


@dataclass(frozen=True)
class Limits:
    """A format's patterns for what parts two samples, and for each point and stroke."""

    boundary: bytes
    point: bytes
    stroke: bytes
    most_strokes: int = MAX_STROKES
    most_bytes: int = 2**27

    def applied_to(self, file: IO[bytes]) -> IO[bytes]:
        """Return a stream that holds back each sample's bytes until they have been counted."""
        return io.BufferedReader(_Stream(self._chunks(file)))

    def _chunks(self, file: IO[bytes]) -> Iterator[bytes]:
        most = {"points": MAX_POINTS, "strokes": self.most_strokes, "further values": MAX_POINTS}
        most["bytes"] = self.most_bytes
        held: list[bytes] = []
        totals, tail = [0] * len(most), b""
        while chunk := file.read(_CHUNK):
            parts = re.split(self.boundary, tail + chunk.lower())
            counts = zip(totals, self._count(parts[0]), self._count(tail), strict=True)
            totals = [total + found - again for total, found, again in counts]
            for what, total in zip(most, totals, strict=True):
                if total > most[what]:
                    raise OversizeError(most[what], what)
            held.append(chunk)
            tail = parts[-1][-_OVERLAP:]
            if len(parts) > 1:
                yield from held
                held, totals = [], self._count(parts[-1])
        yield from held

    def _count(self, part: bytes) -> list[int]:
        points, strokes = (len(re.findall(pattern, part)) for pattern in (self.point, self.stroke))
        return [points, strokes, part.count(b",") - _CHANNELS * points, len(part)]


class _Stream(io.RawIOBase):
    def __init__(self, chunks: Iterator[bytes]) -> None:
        self._chunks, self._rest = chunks, memoryview(b"")

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        self._rest = self._rest or memoryview(next(self._chunks, b""))
        size = min(len(buffer), len(self._rest))
        buffer[:size], self._rest = self._rest[:size], self._rest[size:]
        return size
