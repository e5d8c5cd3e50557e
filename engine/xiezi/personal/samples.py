"""A taught sample, and its line in the store."""

import hashlib
import io
import json
import unicodedata
from contextlib import suppress
from datetime import UTC, datetime
from typing import NamedTuple

from xiezi.data.formats import jsonl
from xiezi.errors import DataError, InkError
from xiezi.ink import Ink, Sample
from xiezi.ink.tidy import tidy

FORMAT_VERSION = 1
SIDE = 1000
"""Stored ink is scaled to whole numbers from 0 to this."""
_MOST_POINTS = 2000
_STROKES = b',"strokes":'
_MALFORMED = (ValueError, LookupError, TypeError, RecursionError)


class TaughtSample(NamedTuple):
    id: str
    """A hash of the ink."""
    label: str
    added: datetime


class NewerFormatError(DataError):
    """A line that a later version of Xiezi wrote."""


def teachable(label: str | None) -> bool:
    """Whether it is one visible character. It may be for private use, or newer than Python's tables."""
    if not isinstance(label, str) or len(label) != 1:
        return False
    return not label.isspace() and unicodedata.category(label) not in ("Cc", "Cf", "Cs")


def to_line(ink: Ink, label: str, added: datetime | None = None) -> tuple[TaughtSample, bytes]:
    label = unicodedata.normalize("NFC", label) if isinstance(label, str) else label
    if not teachable(label):
        raise DataError(f"The label must be one character, not {label!r}.")
    sample = Sample(_compact(ink), label)
    strokes = jsonl.encode(sample).partition(_STROKES)[2]
    taught = TaughtSample(_hash(strokes), label, added or datetime.now(UTC).replace(microsecond=0))
    return taught, jsonl.encode(sample, version=FORMAT_VERSION, id=taught.id, added=taught.added.isoformat())


def intact(line: bytes) -> TaughtSample | None:
    """Return the line's sample if its hash is right, which is much quicker than reading the ink."""
    head, _, strokes = line.partition(_STROKES)
    with suppress(*_MALFORMED):
        fields = json.loads(head + b"}")
        if (
            fields["version"] == FORMAT_VERSION
            and fields["id"] == _hash(strokes)
            and teachable(fields["label"])
        ):
            return TaughtSample(fields["id"], fields["label"], datetime.fromisoformat(fields["added"]))
    return None


def mended(line: bytes) -> bytes | None:
    """Return a line from an editor or another program as the store would write it. None if unsound."""
    added = None
    with suppress(*_MALFORMED):
        fields = json.loads(line)
        if fields["version"] > FORMAT_VERSION:
            raise NewerFormatError
        added = datetime.fromisoformat(fields["added"])
    with suppress(DataError, ValueError):
        (sample,) = jsonl.read(io.BytesIO(line), "")
        return to_line(sample.ink, sample.label or "", added)[1]
    return None


def ink_of(line: bytes) -> Ink:
    return Ink.of(json.loads(line if intact(line) else mended(line) or line)["strokes"])


def _hash(strokes: bytes) -> str:
    return hashlib.sha256(strokes).hexdigest()[:16]


def _compact(ink: Ink) -> Ink:
    if not len(ink):
        raise InkError("There is no ink to learn from.")
    if len(ink) > _MOST_POINTS:
        ink = tidy(ink)
    if len(ink) > _MOST_POINTS:
        raise InkError(f"Ink of {len(ink.starts):,} strokes is too much for one character.")
    points = ink.points / 2 - ink.points.min(axis=0) / 2  # halved, so that the span cannot overflow
    return Ink((points / (points.max() or 1.0) * SIDE).round(), ink.down)
