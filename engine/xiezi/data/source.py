"""One data file or picture, and the reading of it."""

import bz2
import gzip
import hashlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import IO, cast

from xiezi.data.formats import Reader, dgrl, format_of, inkml, read_head, read_xml
from xiezi.data.limits import OversizeError
from xiezi.data.stored import DAMAGE, Opener, Stored, unreadable
from xiezi.errors import DataError
from xiezi.ink import Sample

_PICTURE_DIGEST = 16  # hex digits: a model's card lists every training file, and pictures can be a million


@dataclass(frozen=True)
class Source:
    """One file, on disk or in a zip."""

    name: str
    size: int
    """Bytes as stored, for progress bars."""
    opener: Opener
    reader: Reader
    task: str = "ink"
    """`ink`, or `image` if its samples are pictures, whether of characters, lines or pages."""
    labelling: str | None = None
    """For a picture file: what its list or folder says of it."""
    loose: bool = False
    """Whether it is passed over when it lies among data files."""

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
        except OversizeError as error:
            raise DataError(f"{self.name}, record {count + 1}: {error}.") from None
        except DAMAGE as error:
            raise unreadable(f"{self.name}, record {count + 1}", error) from None
        if not count:
            raise DataError(f"{self.name}: the file is empty, or holds no {self.task}.")
        advance(self.size - done)

    def by_lines(self) -> "Source":
        """Return this source with a sample for each line, where it holds a page as lines."""
        return replace(self, reader=dgrl.read_lines) if self.reader is dgrl.read else self

    def by_pages(self) -> "Source":
        """Return this source with each page whole, where InkML holds one as groups of words."""
        nested = self.reader in (inkml.read, read_xml)
        return replace(self, reader=partial(read_xml, split_nested=False)) if nested else self

    def digest(self) -> str:
        """Return the SHA-256 of the content, which is the same zipped, gzipped or plain.

        That of a picture file is shorter, and covers its label and writer, as a data file's does.
        """
        try:
            with self.opener() as stored:
                if self.labelling is None:
                    return hashlib.file_digest(self._unpacked(stored), "sha256").hexdigest()  # type: ignore[call-overload]
                digest = hashlib.sha256(self.labelling.encode())
                while chunk := stored.read(2**18):
                    digest.update(chunk)
                return digest.hexdigest()[:_PICTURE_DIGEST]
        except DAMAGE:  # Reading its samples will say what is wrong, and where.
            return f"unreadable {self.name}"

    def is_ink(self) -> bool:
        """Whether the file is ink, and does not merely share an extension with it, as most XML does."""
        found = format_of(self.name)
        if found is None or found.looks_like is None:
            return True
        try:
            with self.opener() as stored:
                return found.looks_like(read_head(self._unpacked(stored)))
        except DAMAGE:  # Reading its samples will say what is wrong.
            return True

    def _unpacked(self, stored: IO[bytes]) -> IO[bytes]:
        if self.name.lower().endswith(".gz"):
            return cast(IO[bytes], gzip.open(stored))
        return cast(IO[bytes], bz2.open(stored)) if self.name.lower().endswith(".bz2") else stored


def refusal(file: Stored, error: DataError, task: str = "image", loose: bool = False) -> Source:
    """Return a source that fails when read, so that it is reported or skipped as a damaged file is."""

    def refuse(_file: IO[bytes], _name: str) -> Iterator[Sample]:
        raise DataError(str(error))

    return Source(file.name, file.size, file.opener, refuse, task, loose=loose)
