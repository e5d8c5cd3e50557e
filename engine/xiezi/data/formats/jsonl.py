"""The native ink file: JSON Lines of `{"strokes": [...], "label": "字", "writer": "w1"}`."""

import json
from collections.abc import Iterable, Iterator
from typing import IO, Any

from xiezi.data.limits import Limits
from xiezi.data.records import CHANNELS, clean, text_lines
from xiezi.errors import DataError
from xiezi.ink import Ink, Sample

_OWN = ("strokes", "label", "writer")
_MOST_CHANNELS = 6  # x, y, time, pressure and two tilts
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
    if CHANNELS not in fields and _is_by_axis(fields["strokes"]):
        raise ValueError(
            "the strokes look like [[x1, x2, ...], [y1, y2, ...]]; write them as [[x1, y1], [x2, y2], ...] "
            f'or, if those are points, name their values in "{CHANNELS}"'
        )
    return Sample(ink, _text(fields, "label"), _text(fields, "writer"), source, index, extra)


def _is_by_axis(strokes: list[list[Any]]) -> bool:
    """Whether each stroke is a list of xs, one of ys and perhaps one of times, as web pads often save it."""
    drawn = [stroke for stroke in strokes if stroke]
    return all(len(s) in (2, 3) and len(s[0]) == len(s[1]) for s in drawn) and any(
        len(s[0]) > _MOST_CHANNELS for s in drawn
    )


def _text(fields: dict[str, Any], key: str) -> str | None:
    value = fields.get(key)
    if value is None:
        return None
    if isinstance(value, bool) or not isinstance(value, str | int):
        raise ValueError(f'"{key}" must be text')
    return clean(str(value))
