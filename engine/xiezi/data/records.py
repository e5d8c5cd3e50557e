"""Helpers that the readers and writers of several formats share."""

import io
import math
import unicodedata
from collections.abc import Iterator, Sequence
from typing import IO, Any

import numpy as np

from xiezi.errors import DataError
from xiezi.ink import Ink, Sample

LONGEST_LINE = 2**27
ORIGIN = "original_path"
"""The field that says where a copied picture came from."""
NO_INK = Ink.joined([])
CHANNELS = "channels"
"""The field that names a point's values, such as ["x", "y", "time", "pressure"]."""


def text_lines(file: IO[bytes], source: str) -> Iterator[tuple[int, str]]:
    """Yield the lines of a UTF-8 file that are not blank, with their numbers."""
    # Undecodable bytes come through as surrogates, so that the message can name their line.
    with io.TextIOWrapper(file, encoding="utf-8-sig", errors="surrogateescape") as text:
        for number, line in enumerate(iter(lambda: text.readline(LONGEST_LINE), ""), 1):
            place = f"{source}, line {number}"
            if len(line) == LONGEST_LINE:
                raise DataError(f"{place}: a line may have {LONGEST_LINE:,} characters at most.")
            try:
                line.encode()
            except UnicodeError:
                raise DataError(f"{place}: this is not UTF-8 text; save the file as UTF-8.") from None
            if line.strip():
                yield number, line.strip()


def clean(text: str | None) -> str | None:
    """Trim and normalise a label or a writer's name."""
    return unicodedata.normalize("NFC", (text or "").strip()) or None


def to_number(text: str | None, what: str) -> int | float:
    try:
        value = float(text or "")
    except ValueError:
        value = math.nan
    if not math.isfinite(value):
        raise ValueError(f"{what} is {'missing' if text is None else f'{text[:20]!r}, not a number'}")
    return int(value) if value.is_integer() and abs(value) < 2**53 else value


def unfit(sample: Sample, reason: str) -> DataError:
    """Return the error for a sample that a format cannot hold."""
    return DataError(f"{sample.source}, record {sample.index + 1}: {reason}. Nothing was written.")


def whole_points(sample: Sample, name: str, bits: int = 32) -> Ink:
    """Return the ink in signed integers of that many bits, which must be exact."""
    points, bound = sample.ink.points, 2 ** (bits - 1)
    wrong = (points != points.round()) | (points < -bound) | (points >= bound)
    if wrong.any():
        raise unfit(
            sample,
            f"{name} holds whole numbers from {-bound} to {bound - 1}, not {points[wrong][0]:.12g}; "
            "--fit scales and rounds the ink",
        )
    return Ink(points.astype(np.int64), sample.ink.down)


def box_of(sample: Sample) -> tuple[int, int]:
    """Return the writing box as recorded, or else a square from the origin that holds the ink."""
    width, height = sample.extra.get("width"), sample.extra.get("height")
    if isinstance(width, int) and isinstance(height, int) and min(width, height) > 1:
        return width, height
    side = int(sample.ink.points.max(initial=1)) + 1
    return side, side


def named_channels(sample: Sample) -> Sequence[str]:
    """Return the names of a point's values beyond x and y, if the sample gives them."""
    names: Any = sample.extra.get(CHANNELS)
    sound = isinstance(names, list) and all(isinstance(name, str) for name in names)
    return names[2:] if sound and sample.ink.recorded else ()


def is_number(value: Any) -> bool:
    return type(value) is int or (type(value) is float and math.isfinite(value))
