"""Write ink files: whole or not at all, and never over an input."""

import gzip
import os
from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path

import numpy as np

from xiezi.data.formats import FORMATS, Format, format_of
from xiezi.data.sources import files_in
from xiezi.errors import DataError
from xiezi.files import atomic_write
from xiezi.ink import Ink, Sample

Paths = Iterable[str | os.PathLike[str]]

FITTED_SIDE = 1000
_FITTED_MARGIN = 50


def output_format(path: Path) -> Format:
    if found := format_of(path.name):
        return found
    raise DataError(f"{path}: the name must end in one of {', '.join(FORMATS)}, with or without .gz.")


def refuse_input(path: Path, inputs: Paths) -> None:
    """Raise if `path` is one of the inputs or a data file in one of their folders, by whatever link."""
    try:
        if not path.exists():
            return
        if path.is_dir():
            raise DataError(f"{path} is a folder: name a file to write.")
        for given in map(Path, inputs):
            files = files_in(given) if given.is_dir() else [given]
            if any(file.exists() and file.samefile(path) for file in files):
                raise DataError(f"{path} is one of the inputs, which are never replaced: name another file.")
    except OSError as error:
        raise DataError(f"{error.filename or path}: cannot be read ({error.strerror or error}).") from None


def write_samples(path: Path, samples: Iterable[Sample], inputs: Paths = ()) -> int:
    """Write the format that the extension names, gzipped if it ends in .gz, and return the count."""
    refuse_input(path, inputs)
    write, zipped = output_format(path).write, path.name.lower().endswith(".gz")
    count = 0

    def counted() -> Iterator[Sample]:
        nonlocal count
        for sample in samples:
            count += 1
            yield sample

    with (
        atomic_write(path) as stored,
        gzip.GzipFile("", "wb", 6, stored, mtime=0) if zipped else nullcontext(stored) as file,
    ):
        for chunk in write(counted()):
            file.write(chunk)
    return count


def fitted(sample: Sample) -> Sample:
    """The sample in whole numbers, centred in a square box, with its proportions kept."""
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
