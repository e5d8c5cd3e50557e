"""Files in folders and in zips, which are opened alike."""

import io
import lzma
import struct
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path
from typing import IO, cast

from xiezi.data.formats import format_of
from xiezi.errors import DataError
from xiezi.pictures import PICTURE_SUFFIXES

Opener = Callable[[], AbstractContextManager[IO[bytes]]]

# zipfile raises RuntimeError for compression methods that it lacks.
DAMAGE = (OSError, EOFError, RuntimeError, UnicodeError, zipfile.BadZipFile, zlib.error, lzma.LZMAError)
PHOTO_SUFFIXES = (*PICTURE_SUFFIXES, ".heic", ".heif", ".avif")
"""With those that cannot be decoded, so that such a photo is refused rather than overlooked."""

_LOCAL_HEADER = struct.Struct("<4s22xHH")
_UTF8_NAME = 0x800
_HELD_ZIP = 2**28  # bytes


@dataclass(frozen=True)
class Stored:
    name: str
    """As messages and results give it: `a.zip/b.pot`."""
    key: str
    """Its path within the folder or zip that is being read, with forward slashes."""
    size: int
    opener: Opener
    zipped: bool = False

    @classmethod
    def on_disk(cls, path: Path, key: str = "") -> "Stored":
        return cls(str(path), key or path.name, path.stat().st_size, lambda: path.open("rb"))


def unreadable(name: str, error: Exception) -> DataError:
    return DataError(f"{name}: cannot be read ({getattr(error, 'strerror', None) or error}).")


def is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def is_list_name(name: str) -> bool:
    return name.lower().endswith((".tsv", ".csv"))


def _is_hidden(name: str) -> bool:
    return name.startswith(".") or name == "__MACOSX"


def _may_be_data(name: str) -> bool:
    return (
        name.lower().endswith((*PHOTO_SUFFIXES, ".zip", ".alz"))
        or is_list_name(name)
        or bool(format_of(name))
    )


def stored_in(folder: Path) -> list[Stored]:
    """The files at any depth that reading this folder might open, by name."""

    def walk(here: Path, key: str, above: tuple[Path, ...]) -> Iterator[Stored]:
        if here.resolve() in above:  # a link that leads back up
            return
        for path in sorted(here.iterdir(), key=lambda path: path.name):
            if _is_hidden(path.name):
                continue
            if path.is_dir():
                yield from walk(path, f"{key}{path.name}/", (*above, here.resolve()))
            elif _may_be_data(path.name):
                yield Stored.on_disk(path, key + path.name)

    return list(walk(folder, "", ()))


def members_of(archive: Stored) -> list[Stored]:
    """As `stored_in`, for a zip."""
    opener = archive.opener
    if archive.zipped and archive.size <= _HELD_ZIP:  # Each seek in it would unpack it from its start.
        opener = partial(_open_held, archive)
    with opener() as file, zipfile.ZipFile(file) as opened:
        named = sorted(((_name_of(member), member) for member in opened.infolist()), key=lambda pair: pair[0])
    members = []
    for name, member in named:
        parts = [part for part in name.split("/") if part not in ("", ".", "..")]
        if _may_be_data(name) and not any(map(_is_hidden, parts)):
            inner = partial(_open_member, opener, member)
            members.append(Stored(f"{archive.name}/{name}", "/".join(parts), member.file_size, inner, True))
    return members


def _name_of(member: zipfile.ZipInfo) -> str:
    """macOS and `zip` write UTF-8 without saying so. Bytes that are not UTF-8 come through as U+FFFD."""
    name = member.filename
    if not member.flag_bits & _UTF8_NAME:
        with suppress(UnicodeEncodeError):  # zipfile has found a Unicode name in an extra field.
            name = name.encode("cp437").decode(errors="replace")
    return name.replace("\\", "/")


@lru_cache(maxsize=1)
def _content(archive: Stored) -> bytes:
    with archive.opener() as file:
        return file.read()


def _open_held(archive: Stored) -> IO[bytes]:
    return io.BytesIO(_content(archive))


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
