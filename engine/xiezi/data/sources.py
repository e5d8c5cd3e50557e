"""Find the ink files among files, folders and zips, and read them."""

import gzip
import hashlib
import lzma
import os
import struct
import zipfile
import zlib
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import IO, cast

from xiezi.data.formats import FORMATS, Reader, format_of, read_head
from xiezi.errors import DataError
from xiezi.ink import Sample

Opener = Callable[[], AbstractContextManager[IO[bytes]]]

_KINDS = f"Xiezi reads {', '.join(FORMATS)} files (plain or .gz), and folders and zips of them"
_LOCAL_HEADER = struct.Struct("<4s22xHH")
_DEEPEST_ZIP = 3
# zipfile raises RuntimeError for compression methods that it lacks.
_DAMAGE = (OSError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error, lzma.LZMAError)


@dataclass(frozen=True)
class Source:
    """One ink file, on disk or in a zip."""

    name: str
    size: int
    """Bytes as stored, for progress bars."""
    opener: Opener
    reader: Reader

    @property
    def task(self) -> str:
        """`ink`, or `image` if its samples are pictures."""
        return "image" if self.name.endswith(".gnt") else "ink"

    def samples(self, advance: Callable[[int], None] = lambda _: None) -> Iterator[Sample]:
        """Yield every sample, telling `advance` how many more of the stored bytes are done."""
        count = done = 0
        try:
            with self.opener() as stored:
                for sample in self.reader(self._unpacked(stored), self.name):
                    count += 1
                    if count % 64 == 0:
                        advance(stored.tell() - done)
                        done = stored.tell()
                    yield sample
        except _DAMAGE as error:
            raise _unreadable(f"{self.name}, record {count + 1}", error) from None
        if not count:
            raise DataError(f"{self.name}: the file is empty, or holds no ink.")
        advance(self.size - done)

    def digest(self) -> str:
        """The SHA-256 of the content, which is the same zipped, gzipped or plain."""
        try:
            with self.opener() as stored:
                return hashlib.file_digest(self._unpacked(stored), "sha256").hexdigest()  # type: ignore[call-overload]
        except _DAMAGE:  # Reading its samples will say what is wrong, and where.
            return f"unreadable {self.name}"

    def is_ink(self) -> bool:
        """False for a file that merely shares an extension with ink, as most XML does."""
        found = format_of(self.name)
        if found is None or found.looks_like is None:
            return True
        try:
            with self.opener() as stored:
                return found.looks_like(read_head(self._unpacked(stored)))
        except _DAMAGE:  # Reading its samples will say what is wrong.
            return True

    def _unpacked(self, stored: IO[bytes]) -> IO[bytes]:
        return cast(IO[bytes], gzip.open(stored)) if self.name.lower().endswith(".gz") else stored


def find_sources(paths: Iterable[str | os.PathLike[str]]) -> list[Source]:
    """The ink files in the order given, and by name within a folder or zip."""
    sources: list[Source] = []
    for path in map(Path, paths):
        try:
            if not path.exists():
                raise DataError(f"{path}: no such file or folder.")
            found = list(_in_folder(path) if path.is_dir() else _on_disk(path))
        except OSError as error:
            raise _unreadable(error.filename or str(path), error) from None
        if not found:
            raise DataError(f"{path}: no ink files found. {_KINDS}.")
        sources += found
    return sources


def read_sources(
    sources: Iterable[Source],
    advance: Callable[[int], None] = lambda _: None,
    skipped: list[str] | None = None,
) -> Iterator[Sample]:
    """Every sample of every source, or one error that names all the damaged ones.

    Given a `skipped` list, it leaves damaged files out whole, and adds what is wrong with each.
    """
    problems = [] if skipped is None else skipped
    for source in sources:
        try:
            if skipped is not None or problems:
                deque(source.samples(), maxlen=0)
            if skipped is not None or not problems:
                yield from source.samples(advance)
        except DataError as error:
            problems.append(str(error))
    if problems and skipped is None:
        raise DataError.of_files(problems)


def read_samples(*paths: str | os.PathLike[str]) -> Iterator[Sample]:
    """Every sample in the given files, folders and zips."""
    return read_sources(find_sources(paths))


def _unreadable(name: str, error: Exception) -> DataError:
    return DataError(f"{name}: cannot be read ({getattr(error, 'strerror', None) or error}).")


def _is_stray(name: str) -> bool:
    return name.startswith(".") or name == "__MACOSX"


def _is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def files_in(folder: Path, above: tuple[Path, ...] = ()) -> Iterator[Path]:
    """The files at any depth that reading this folder would open."""
    if folder.resolve() in above:  # a link that leads back up
        return
    for path in sorted(folder.iterdir()):
        if _is_stray(path.name):
            continue
        if path.is_dir():
            yield from files_in(path, (*above, folder.resolve()))
        elif format_of(path.name) or _is_zip(path.name):
            yield path


def _in_folder(folder: Path) -> Iterator[Source]:
    for path in files_in(folder):
        yield from filter(Source.is_ink, _on_disk(path)) if format_of(path.name) else _on_disk(path)


def _on_disk(path: Path) -> Iterator[Source]:
    return _in_file(str(path), path.stat().st_size, lambda: path.open("rb"), depth=0)


def _in_file(name: str, size: int, opener: Opener, depth: int) -> Iterator[Source]:
    if found := format_of(name):
        yield Source(name, size, opener, found.read)
    elif _is_zip(name):
        if depth == _DEEPEST_ZIP:
            raise DataError(f"{name}: zips may be nested {_DEEPEST_ZIP} deep at most; unpack this one.")
        try:
            with opener() as file, zipfile.ZipFile(file) as archive:
                members = sorted(archive.infolist(), key=lambda member: member.filename)
        except _DAMAGE as error:
            yield Source(name, size, opener, partial(_refuse, error))
            return
        for member in members:
            parts = [part for part in member.filename.split("/") if part not in (".", "..")]
            if not member.is_dir() and not any(map(_is_stray, parts)):
                inner = partial(_open_member, opener, member)
                inside = _in_file(f"{name}/{member.filename}", member.file_size, inner, depth + 1)
                yield from filter(Source.is_ink, inside) if format_of(member.filename) else inside


def _refuse(error: Exception, _: IO[bytes], name: str) -> Iterator[Sample]:
    """The reader of a damaged zip, which is thus reported, or skipped, with the other damaged files."""
    raise _unreadable(name, error)


@contextmanager
def _open_member(opener: Opener, member: zipfile.ZipInfo) -> Iterator[IO[bytes]]:
    """Go straight to the member: `ZipFile` would read the list of all members again for each one."""
    if member.flag_bits & 1:
        raise zipfile.BadZipFile("it is encrypted; unpack the zip first")
    with opener() as file:
        file.seek(member.header_offset)
        mark, *lengths = _LOCAL_HEADER.unpack(file.read(_LOCAL_HEADER.size).ljust(_LOCAL_HEADER.size))
        if mark != b"PK\3\4":
            raise zipfile.BadZipFile("the zip is damaged")
        file.read(sum(lengths))
        with zipfile.ZipExtFile(file, "r", member) as stream:
            yield cast(IO[bytes], stream)
