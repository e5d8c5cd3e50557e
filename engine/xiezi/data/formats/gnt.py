"""CASIA's `.gnt` files: scans of single characters."""

import re
import struct
from collections.abc import Iterable, Iterator
from itertools import count
from pathlib import PurePath
from typing import IO

import numpy as np
from PIL import Image

from xiezi.data.records import NO_INK, clean, unfit
from xiezi.errors import DataError
from xiezi.ink import Sample
from xiezi.pictures import Picture
from xiezi.pictures.decoding import check_size

_HEADER = struct.Struct("<I2sHH")
_NO_LABEL = b"\xff\xff"
_CASIA_NAME = re.compile(r"(c?\d{3,4})(-[cft]|-p\d+)*", re.IGNORECASE)


def read(file: IO[bytes], source: str) -> Iterator[Sample]:
    writer = writer_of(source)
    for index in count():
        if not (header := file.read(_HEADER.size)):
            return
        place = f"{source}, record {index + 1}"
        try:
            size, tag, width, height = _HEADER.unpack(header + exactly(file, _HEADER.size - len(header)))
            if size != _HEADER.size + width * height:
                raise ValueError(f"its size of {size:,} bytes does not fit {width} × {height} pixels")
            label, pixels = character_of(tag), bitmap(file, width, height, place)
        except ValueError as error:
            raise DataError(f"{place}: {error}; the file is damaged, or is not CASIA .gnt.") from None
        yield Sample(NO_INK, clean(label), writer, source, index, picture=Picture(pixels))


def writer_of(source: str) -> str | None:
    """Return the writer in one of CASIA's own file names, such as 1001-c.gnt or 006-P16.dgrl."""
    found = _CASIA_NAME.fullmatch(PurePath(source).name.split(".")[0])
    return found[1] if found else None


def exactly(file: IO[bytes], size: int) -> bytes:
    content = file.read(size)
    if len(content) < size:
        raise ValueError("it is cut short")
    return content


def character_of(code: bytes) -> str:
    """Decode a tag. 0xFFFF, CASIA's mark of something that is no character, gives an empty string."""
    try:
        return "" if code.startswith(_NO_LABEL) else code.replace(b"\0", b"").decode("gb18030")
    except UnicodeDecodeError:
        raise ValueError(f"its tag {code.hex()} is no GB18030 character") from None


def bitmap(file: IO[bytes], width: int, height: int, place: str) -> np.ndarray:
    check_size(width, height, place)
    return np.frombuffer(exactly(file, width * height), np.uint8).reshape(height, width)


def write(samples: Iterable[Sample]) -> Iterator[bytes]:
    for sample in samples:
        assert sample.picture is not None
        label = sample.label or ""
        tag = label.encode("gb18030", "ignore").ljust(2, b"\0") if label else _NO_LABEL
        if len(label) > 1 or len(tag) > 2 or character_of(tag) != label:
            raise unfit(sample, f"a .gnt label is one GBK character, which {label[:20]!r} is not")
        if max(sample.picture.size) >= 2**16:
            raise unfit(sample, f"a .gnt picture has {2**16 - 1:,} pixels a side at most")
        body = Image.fromarray(sample.picture.pixels).convert("L").tobytes()
        yield _HEADER.pack(_HEADER.size + len(body), tag, *sample.picture.size) + body
