"""Write ink files: whole or not at all, and never over an input."""

import gzip
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import nullcontext
from pathlib import Path, PurePath

from xiezi.data import jsonl
from xiezi.data.sources import files_in
from xiezi.errors import DataError
from xiezi.files import atomic_write
from xiezi.ink import Sample

Paths = Iterable[str | os.PathLike[str]]
Writer = Callable[[Iterable[Sample]], Iterator[bytes]]

WRITERS: dict[str, Writer] = {".jsonl": jsonl.write, ".ndjson": jsonl.write}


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
    name = path.name.lower()
    writer = WRITERS.get(PurePath(name.removesuffix(".gz")).suffix)
    if writer is None:
        raise DataError(f"{path}: the name must end in one of {', '.join(WRITERS)}, with or without .gz.")
    count = 0

    def counted() -> Iterator[Sample]:
        nonlocal count
        for sample in samples:
            count += 1
            yield sample

    with (
        atomic_write(path) as stored,
        gzip.GzipFile("", "wb", 6, stored, mtime=0) if name.endswith(".gz") else nullcontext(stored) as file,
    ):
        for chunk in writer(counted()):
            file.write(chunk)
    return count
