"""Write data files: whole or not at all, never over an input, and over another file only if forced."""

import bz2
import gzip
import os
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from pathlib import Path
from typing import IO, Any

import numpy as np

from xiezi.data.formats import FORMATS, PICTURE_SET, Format, format_of
from xiezi.data.picture_sets.label_lists import is_audit_table
from xiezi.data.picture_sets.origins import Origins
from xiezi.data.picture_sets.writing import write_pictures
from xiezi.data.records import unfit
from xiezi.data.stored import is_list_name, is_zip, stored_in, unreadable
from xiezi.errors import DataError
from xiezi.files import atomic_write, remove_abandoned
from xiezi.ink import Ink, Sample

Paths = Iterable[str | os.PathLike[str]]

WRITTEN = [suffix for suffix, found in FORMATS.items() if found.write]
FITTED_SIDE = 1000
_FITTED_MARGIN = 50
_MISMATCH = {
    "ink": "this is a picture, and {name} holds only pen strokes; write to a folder or a .zip",
    "image": "this is pen ink, and {name} is for scans and photos; write to a .jsonl file",
}
_MERGED = (
    "a {} file has one writer, so the writers {!r} and {!r} would be merged; "
    "convert each writer's samples apart, or write to {}"
)
_KEEPS = {"ink": ".jsonl or .inkml", "image": "a folder or .zip"}


def output_format(path: Path) -> Format:
    """Return the format that a name asks for. A zip, or a name with no extension, is a set of pictures."""
    found = format_of(path.name)
    if found and found.write:
        return found
    if is_zip(path.name) or not (found or path.suffix[1:].isalpha()) or os.path.isdir(path):  # noqa: PTH112
        return PICTURE_SET
    raise DataError(
        f"{path}: the name must end in one of {', '.join(WRITTEN)}, with or without .gz or .bz2, "
        "or else be that of a folder or .zip for pictures."
    )


def check_output(path: Path, inputs: Paths = (), force: bool = False) -> Format:
    """Return the format of `path`, if `write_samples` may write there."""
    target = output_format(path)
    if target is not PICTURE_SET or not os.path.isdir(path):  # noqa: PTH112
        check_file(path, inputs, force)
        return target
    try:
        remove_abandoned(path, path.absolute().name)
        if any(path.iterdir()):
            raise DataError(f"{path} exists already and is not empty: give a new folder.")
    except OSError as error:
        raise unreadable(str(path), error) from None
    return target


def check_file(path: Path, inputs: Paths, force: bool) -> None:
    """Raise unless `path` is free, or `force` is set and it is no input, by whatever link."""
    try:
        if not path.parent.is_dir():
            raise DataError(f"{path}: cannot be written (no such folder).")
        if path.is_dir():
            raise DataError(f"{path} is a folder: name a file to write.")
        for given in map(Path, inputs if path.exists() else ()):
            files = _data_in(given, path) if given.is_dir() else [given]
            if any(file.exists() and file.samefile(path) for file in files):
                raise DataError(f"{path} is one of the inputs, which are never replaced: name another file.")
    except OSError as error:
        raise unreadable(error.filename or str(path), error) from None
    if os.path.lexists(path) and not force:
        raise DataError(f"{path} exists already: name another file, or give --force to replace it.")


def _data_in(folder: Path, output: Path) -> list[Path]:
    """List the inputs in a folder. The table that an earlier command wrote there is none."""
    if is_list_name(output.name):
        with output.open(encoding="utf-8-sig", errors="replace") as file:
            if is_audit_table(header := file.readline(999)) or header.startswith("char,partner,"):
                return []
    return [Path(file.name) for file in stored_in(folder)]


def write_samples(path: Path, samples: Iterable[Sample], inputs: Paths = (), force: bool = False) -> int:
    """Write the format that the name gives, and return the count. Only `force` replaces a file.

    A zip or a folder gets picture files and `labels.tsv`, which keeps writers and further fields too,
    and where in `inputs` each picture came from.
    """
    inputs = list(inputs)
    target, count = check_output(path, inputs, force), 0

    def checked() -> Iterator[Sample]:
        nonlocal count
        writer, has_one_writer = None, target.writer_of(path.name)
        for sample in samples:
            if (sample.picture is None) != (target.task == "ink"):
                raise unfit(sample, _MISMATCH[target.task].format(name=target.name))
            writer = writer or sample.writer
            if has_one_writer and sample.writer not in (None, writer):
                raise unfit(sample, _MERGED.format(target.name, writer, sample.writer, _KEEPS[target.task]))
            count += 1
            yield sample
        if not path.is_dir():  # A file may have appeared in the meantime.
            check_file(path, (), force)

    if target.write is None:
        write_pictures(path, map(Origins(inputs).noted, checked()))
        return count
    with atomic_write(path) as stored, _compressed(stored, path.suffix.lower()) as file:
        for chunk in target.write(checked()):
            file.write(chunk)
    return count


def _compressed(file: IO[bytes], suffix: str) -> AbstractContextManager[Any]:
    if suffix == ".gz":
        return gzip.GzipFile("", "wb", 6, file, mtime=0)
    return bz2.BZ2File(file, "wb") if suffix == ".bz2" else nullcontext(file)


def fitted(sample: Sample) -> Sample:
    """Return the sample in whole numbers, centred in a square box, with its proportions kept."""
    ink = sample.ink
    if not len(ink):
        return sample
    points = ink.points / 2  # The span of two finite floats can overflow; that of their halves cannot.
    points -= points.min(axis=0)
    points = (points - points.max(axis=0) / 2) / (points.max() or 1.0)
    points = np.round(points * (FITTED_SIDE - 2 * _FITTED_MARGIN) + FITTED_SIDE / 2)
    places = iter(points.astype(int).tolist())
    recorded = ink.recorded and [[[*next(places), *point[2:]] for point in s] for s in ink.recorded]
    box = {"width": FITTED_SIDE, "height": FITTED_SIDE}
    return replace(sample, ink=Ink(points, ink.down, recorded), extra={**sample.extra, **box})
