"""CASIA's `.pot` files."""

import struct
from collections.abc import Iterable, Iterator
from itertools import count
from pathlib import PurePath
from typing import IO

import numpy as np

from xiezi.data.records import unfit, whole_points
from xiezi.errors import DataError
from xiezi.ink import Ink, Sample

_HEADER = struct.Struct("<H4sH")
_LIFT, _END = (-1, 0), (-1, -1)
_MOST_PAIRS = (2**16 - 1 - _HEADER.size) // 4


def read(file: IO[bytes], source: str) -> Iterator[Sample]:
    writer = writer_of(source)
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
        yield Sample(ink, label or None, writer, source, index)


def writer_of(source: str) -> str:
    """Return the writer that a file's name gives: CASIA keeps one to a file, such as 1001-c.pot."""
    stem = PurePath(source).name.split(".")[0]
    return stem[:-2] if stem.lower().endswith("-c") else stem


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
    if tuple(pairs[-1]) != _END:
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


def write(samples: Iterable[Sample]) -> Iterator[bytes]:
    for sample in samples:
        ink = whole_points(sample, ".pot", bits=16)
        if any((ink.points == mark).all(axis=1).any() for mark in (_LIFT, _END)):
            raise unfit(sample, f".pot keeps the points {_LIFT} and {_END} as marks; --fit moves the ink")
        strokes = ink.strokes()
        pairs = np.vstack([*(part for stroke in strokes for part in (stroke, _LIFT)), _END])
        if len(pairs) > _MOST_PAIRS:
            raise unfit(sample, f"a .pot record holds {_MOST_PAIRS - 1:,} points and strokes at most")
        body = pairs.astype("<i2").tobytes()
        yield _HEADER.pack(_HEADER.size + len(body), _tag(sample), len(strokes)) + body


def _tag(sample: Sample) -> bytes:
    label = sample.label or ""
    code = label.encode("gb18030", "ignore")
    if len(label) > 1 or code.replace(b"\0", b"").decode("gb18030") != label:
        raise unfit(sample, f"a .pot label is one GB18030 character, which {label[:20]!r} is not")
    code = code.ljust(2, b"\0")
    return code[1::-1] + code[2:]
