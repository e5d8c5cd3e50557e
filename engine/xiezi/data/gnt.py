"""CASIA's `.gnt` files."""

import struct
from collections.abc import Iterator
from itertools import count
from typing import IO

import numpy as np

from xiezi.ink import Ink, Sample
from xiezi.pictures import Picture

_HEADER = struct.Struct("<I2sHH")


def read(file: IO[bytes], source: str) -> Iterator[Sample]:
    for index in count():
        if not (header := file.read(_HEADER.size)):
            return
        _, tag, width, height = _HEADER.unpack(header)
        pixels = np.frombuffer(file.read(width * height), np.uint8).reshape(height, width)
        label = tag.replace(b"\0", b"").decode("gb18030")
        yield Sample(Ink.joined([]), label, None, source, index, picture=Picture(pixels))
