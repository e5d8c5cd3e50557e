"""CASIA's `.pot` files."""

import struct
from collections.abc import Iterator
from itertools import count
from pathlib import PurePath
from typing import IO

import numpy as np

from xiezi.errors import DataError
from xiezi.ink import Ink, Sample

_HEADER = struct.Struct("<H4sH")


def read(file: IO[bytes], source: str) -> Iterator[Sample]:
    # CASIA keeps one writer to a file, and names it 1001.pot or 1001-c.pot.
    stem = PurePath(source).name.split(".")[0]
    writer = stem[:-2] if stem.lower().endswith("-c") else stem
    for index in count():
        header = file.read(_HEADER.size)
        if not header:
            return
        try:
            label, ink = _record(header, file)
        except ValueError as error:
            raise DataError(
                f"{source}, record {index + 1}: {error}; the file is damaged, or is not CASIA .pot ink."
            ) from None
        yield Sample(ink, label, writer, source, index)


def _record(header: bytes, file: IO[bytes]) -> tuple[str, Ink]:
    if len(header) < _HEADER.size:
        raise ValueError("it is cut short")
    size, tag, strokes = _HEADER.unpack(header)
    if size < _HEADER.size + 4 or size % 4:
        raise ValueError(f"its size of {size} bytes is impossible")
    body = file.read(size - _HEADER.size)
    if len(body) < size - _HEADER.size:
        raise ValueError("it is cut short")
    pairs = np.frombuffer(body, "<i2").reshape(-1, 2)
    if tuple(pairs[-1]) != (-1, -1):
        raise ValueError("it has no end mark")
    pairs = pairs[:-1]
    lifts = (pairs[:, 0] == -1) & (pairs[:, 1] == 0)
    if lifts.sum() != strokes:
        raise ValueError(f"it announces {strokes} strokes and holds {lifts.sum()}")
    down = np.zeros(len(pairs), bool)
    down[1:] = ~lifts[:-1]
    try:
        label = (tag[1::-1] + tag[2:]).replace(b"\0", b"").decode("gb18030")
    except UnicodeDecodeError:
        raise ValueError(f"its tag {tag.hex()} is no GB18030 character") from None
    return label, Ink(pairs[~lifts].astype(np.float64), down[~lifts])
