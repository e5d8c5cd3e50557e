"""Write data files: whole or not at all, and never over an input."""

import gzip
import os
from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path

import numpy as np

from xiezi.data.formats import FORMATS, PICTURE_SET, Format, format_of
from xiezi.data.picture_sets.origins import Origins
from xiezi.data.picture_sets.reading import is_list
from xiezi.data.picture_sets.writing import write_pictures
from xiezi.data.records import unfit
from xiezi.data.stored import Stored, is_list_name, is_zip, stored_in
from xiezi.errors import DataError
from xiezi.files import atomic_write
from xiezi.ink import Ink, Sample

Paths = Iterable[str | os.PathLike[str]]

WRITTEN = [suffix for suffix, found in FORMATS.items() if found.write]
FITTED_SIDE = 1000
_FITTED_MARGIN = 50
_MISMATCH = {
    "ink": "this is a picture, and {name} holds only pen strokes; write to a folder or a .zip",
    "image": "this is pen ink, and {name} is for scans and photos; write to a .jsonl file",
}


def output_format(path: Path) -> Format:
    """The format that a name asks for. A zip, or a name with no extension, is a set of pictures."""
    found = format_of(path.name)
    if found and found.write:
        return found
    if is_zip(path.name) or not (found or path.suffix[1:].isalpha()) or os.path.isdir(path):  # noqa: PTH112
        return PICTURE_SET
    raise DataError(
        f"{path}: the name must end in one of {', '.join(WRITTEN)}, with or without .gz, "
        "or else be that of a folder or .zip for pictures."
    )


def check_output(path: Path, inputs: Paths = ()) -> Format:
    """The format of `path`, if `write_samples` may write there. Pictures replace nothing at all."""
    target = output_format(path)
    try:
        is_empty_folder = target is PICTURE_SET and path.is_dir() and not any(path.iterdir())
        if not path.is_dir() or target is not PICTURE_SET:
            refuse_input(path, inputs)
        if target.task == "image" and os.path.lexists(path) and not is_empty_folder:
            raise DataError(f"{path} exists already, and pictures never replace anything: give a new name.")
        if not path.parent.is_dir():
            raise DataError(f"{path}: cannot be written (no such folder).")
    except OSError as error:
        raise DataError(f"{path}: cannot be written ({error.strerror or error}).") from None
    return target


def refuse_input(path: Path, inputs: Paths) -> None:
    """Raise if `path` is one of the inputs or a data file in one of their folders, by whatever link."""
    try:
        if not path.exists():
            return
        if path.is_dir():
            raise DataError(f"{path} is a folder: name a file to write.")
        for given in map(Path, inputs):
            files = _data_in(given, path) if given.is_dir() else [given]
            if any(file.exists() and file.samefile(path) for file in files):
                raise DataError(f"{path} is one of the inputs, which are never replaced: name another file.")
    except OSError as error:
        raise DataError(f"{error.filename or path}: cannot be read ({error.strerror or error}).") from None


def _data_in(folder: Path, output: Path) -> list[Path]:
    """A table among the data is an input only if it lists pictures: it may be an earlier result."""
    if is_list_name(output.name) and not is_list(Stored.on_disk(output)):
        return []
    return [Path(file.name) for file in stored_in(folder)]


def write_samples(path: Path, samples: Iterable[Sample], inputs: Paths = ()) -> int:
    """Write the format that the name gives, gzipped if it ends in .gz, and return the count.

    A zip or a folder gets picture files and `labels.tsv`, which keeps writers and further fields too,
    and where in `inputs` each picture came from.
    """
    inputs = list(inputs)
    target, zipped = check_output(path, inputs), path.name.lower().endswith(".gz")
    count = 0

    def counted() -> Iterator[Sample]:
        nonlocal count
        for sample in samples:
            if (sample.picture is None) != (target.task == "ink"):
                raise unfit(sample, _MISMATCH[target.task].format(name=target.name))
            count += 1
            yield sample

    if target.write is None:
        write_pictures(path, map(Origins(inputs).noted, counted()))
        return count
    with (
        atomic_write(path) as stored,
        gzip.GzipFile("", "wb", 6, stored, mtime=0) if zipped else nullcontext(stored) as file,
    ):
        for chunk in target.write(counted()):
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
