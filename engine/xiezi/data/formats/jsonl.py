"""The native ink file: JSON Lines of `{"strokes": [...], "label": "字", "writer": "w1"}`."""

import json
from collections.abc import Iterable, Iterator
from typing import IO, Any

from xiezi.data.limits import Limits
from xiezi.data.records import clean, text_lines
from xiezi.errors import DataError
from xiezi.ink import Ink, Sample

_OWN = ("strokes", "label", "writer")
_LIMITS = Limits(rb"[\r\n]", point=rb'\[\s*"?[-\d]|,\s*\{', stroke=rb"\[\s*(?:\[\s*[-\d]|\])")


def encode(sample: Sample, **extra_fields: Any) -> bytes:
    """Return a sample's line, with its line end. Fields given here replace the sample's own."""
    named = {key: text for key, text in (("label", sample.label), ("writer", sample.writer)) if text}
    record = {**named, **sample.extra, **extra_fields, "strokes": sample.ink.as_lists()}
    line = json.dumps(record, ensure_ascii=False, separators=(",", ":")) + "\n"
    return line.encode(errors="backslashreplace")  # A lone surrogate thus becomes its JSON escape.


def write(samples: Iterable[Sample]) -> Iterator[bytes]:
    return map(encode, samples)


def read(file: IO[bytes], source: str) -> Iterator[Sample]:
    for index, (number, line) in enumerate(text_lines(_LIMITS.applied_to(file), source)):
        try:
            sample = _sample(line, source, index)
        except ValueError as error:
            raise DataError(f"{source}, line {number}: {error}.") from None
        yield sample


def _sample(line: str, source: str, index: int) -> Sample:
    if line.startswith("["):
        raise ValueError(
            "this is a JSON array; JSON Lines has one {...} on each line, with no commas between"
        )
    try:
        record = json.loads(line)
    except json.JSONDecodeError as error:
        raise ValueError(
            f"this is not one whole JSON record ({error.msg.removesuffix(' at')} at column {error.colno})"
        ) from None
    except RecursionError:
        raise ValueError("the record is nested too deeply to be ink") from None
    fields = {key.strip().lower(): value for key, value in record.items()} if isinstance(record, dict) else {}
    if "strokes" not in fields:
        raise ValueError('each line must be an object with "strokes"')
    extra = {key: value for key, value in record.items() if key.strip().lower() not in _OWN}
    ink = Ink.keeping(fields["strokes"])
    return Sample(ink, _text(fields, "label"), _text(fields, "writer"), source, index, extra)


def _text(fields: dict[str, Any], key: str) -> str | None:
    value = fields.get(key)
    if value is None:
        return None
    if isinstance(value, bool) or not isinstance(value, str | int):
        raise ValueError(f'"{key}" must be text')
    return clean(str(value))
