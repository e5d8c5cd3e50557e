"""CASIA's `.dgrl` files: a scanned page, stored as its lines."""

import struct
from collections.abc import Iterator
from typing import IO, NamedTuple

import numpy as np

from xiezi.data.formats.gnt import bitmap, character_of, exactly, writer_of
from xiezi.data.records import NO_INK, clean
from xiezi.errors import DataError
from xiezi.ink import Sample
from xiezi.pictures import Picture
from xiezi.pictures.decoding import MAX_PIXELS, check_size

_HEADER_SIZES = range(36, 2**16)
_MOST = 10_000  # lines on a page, and characters in a line


class _Line(NamedTuple):
    text: str
    top: int
    left: int
    pixels: np.ndarray


def read(file: IO[bytes], source: str) -> Iterator[Sample]:
    """Yield the whole page, on which the darker pixel wins where lines overlap."""
    height, width, lines = _page(file, source)
    # A line may stick out of the page that the file announces.
    corners = np.array([(0, 0, height, width), *((y, x, y + len(p), x + p.shape[1]) for _, y, x, p in lines)])
    corners -= np.tile(corners[:, :2].min(axis=0), 2)
    height, width = corners[:, 2:].max(axis=0).tolist()
    check_size(width, height, source)
    page = np.full((height, width), 255, np.uint8)
    for line, (top, left, bottom, right) in zip(lines, corners[1:], strict=True):
        np.minimum(page[top:bottom, left:right], line.pixels, out=page[top:bottom, left:right])
    text = "\n".join(line.text for line in lines)
    yield Sample(NO_INK, clean(text), writer_of(source), source, picture=Picture(page))


def read_lines(file: IO[bytes], source: str) -> Iterator[Sample]:
    for index, line in enumerate(_page(file, source)[2]):
        yield Sample(NO_INK, clean(line.text), writer_of(source), source, index, picture=Picture(line.pixels))


def _page(file: IO[bytes], source: str) -> tuple[int, int, list[_Line]]:
    place, room = source, 2 * MAX_PIXELS
    lines: list[_Line] = []
    try:
        size, mark = struct.unpack("<I3s", exactly(file, 7))
        if size not in _HEADER_SIZES or mark != b"DGR":
            raise ValueError("it lacks the DGR header")
        code_size, bits, height, width, count = struct.unpack("<HHIII", exactly(file, size + 5)[-16:])
        if bits != 8:
            raise DataError(f"{source}: only pages of 8 bits a pixel are read, and this has {bits}.")
        if code_size not in (1, 2, 4) or count > _MOST:
            raise ValueError(f"it announces {count:,} lines with codes of {code_size} bytes")
        for number in range(1, count + 1):
            place = f"{source}, line {number}"
            lines.append(_line(file, code_size, place))
            if (room := room - lines[-1].pixels.size) < 0:
                raise ValueError("the lines are larger than any page")
        if file.read(1):
            raise ValueError("more follows, though it is announced as the last")
    except ValueError as error:
        raise DataError(f"{place}: {error}; the file is damaged, or is not CASIA .dgrl.") from None
    return height, width, lines


def _line(file: IO[bytes], code_size: int, place: str) -> _Line:
    (length,) = struct.unpack("<I", exactly(file, 4))
    if length > _MOST:
        raise ValueError(f"it announces {length:,} characters")
    text = "".join(character_of(exactly(file, code_size)) for _ in range(length))
    top, left, height, width = struct.unpack("<iiII", exactly(file, 16))
    return _Line(text, top, left, bitmap(file, width, height, place))
