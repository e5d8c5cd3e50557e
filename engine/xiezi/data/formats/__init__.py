"""The formats of data files, by the extensions of their files."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import PurePath
from typing import IO

from xiezi.data.formats import dgrl, gnt, inkml, jsonl, markup, pot, tegaki, zinnia
from xiezi.data.records import CHANNELS, NO_INK, ORIGIN, named_channels
from xiezi.ink import Sample
from xiezi.pictures import Picture

Reader = Callable[[IO[bytes], str], Iterator[Sample]]
Writer = Callable[[Iterable[Sample]], Iterator[bytes]]

HEAD = 2**16


@dataclass(frozen=True)
class Format:
    name: str
    read: Reader
    write: Writer | None
    fields: tuple[str, ...] = ()
    """What it holds of a record, beyond strokes and label."""
    channels: tuple[str, ...] = ()
    """What it holds of a point, beyond x and y."""
    looks_like: Callable[[bytes], bool] | None = None
    """For an extension that other files have too: whether a file's first bytes are those of ink."""
    task: str = "ink"
    """`ink`, or `image` if it holds pictures."""

    def leaves_out(self, sample: Sample) -> Iterator[str]:
        """What of this sample the format has no place for."""
        if self in (JSON_LINES, PICTURE_SET):
            return
        held = [*["writer"] * bool(sample.writer), *sample.extra]
        unsaid = (CHANNELS, ORIGIN) if sample.picture else (CHANNELS,)
        yield from (key for key in held if key not in unsaid and key not in self.fields)
        if sample.picture and sample.picture.pixels.ndim == 3:
            yield "colour"
        if sample.ink.recorded:
            names = named_channels(sample) or ["values beyond x and y"]
            yield from (name for name in names if name not in self.channels)


def read_head(file: IO[bytes]) -> bytes:
    """A file's first bytes in lower case, and without the NULs of UTF-16."""
    return file.read(HEAD).replace(b"\0", b"").lower()


def _read_xml(file: IO[bytes], source: str) -> Iterator[Sample]:
    root = markup.root_of(read_head(file))
    file.seek(0)
    return (inkml if root == "ink" else tegaki).read(file, source)


def _is_ink_xml(head: bytes) -> bool:
    root = markup.root_of(head)
    return (
        b"trace" in head or b"inkml" in head if root == "ink" else root in tegaki.ROOTS and b"<stroke" in head
    )


def _is_zinnia(head: bytes) -> bool:
    return bool(re.search(rb"\(\s*character\s*\(", head))


def _read_picture(file: IO[bytes], source: str) -> Iterator[Sample]:
    for index, page in enumerate(Picture.pages(file, source)):
        yield Sample(NO_INK, source=source, index=index, picture=page)


PICTURE_SET = Format("a folder or zip of pictures", _read_picture, None, task="image")
"""Its files are read one by one, and `picture_output` writes it."""
JSON_LINES = Format("JSON Lines", jsonl.read, jsonl.write)
_BOX = ("width", "height")
_TEGAKI = Format("Tegaki XML", _read_xml, tegaki.write, _BOX, (*tegaki.ATTRIBUTES,))
_ZINNIA = Format("Zinnia's format", zinnia.read, zinnia.write, _BOX)

FORMATS = {
    ".jsonl": JSON_LINES,
    ".ndjson": JSON_LINES,
    ".pot": Format(".pot", pot.read, pot.write),
    ".inkml": Format("InkML", inkml.read, inkml.write, ("writer",), (*inkml.NAMES,)),
    ".xml": replace(_TEGAKI, looks_like=_is_ink_xml),
    ".charcol": _TEGAKI,
    ".s": replace(_ZINNIA, looks_like=_is_zinnia),
    ".sexp": replace(_ZINNIA, looks_like=_is_zinnia),
    ".zinnia": _ZINNIA,
    ".gnt": Format(".gnt", gnt.read, gnt.write, task="image"),
    ".dgrl": Format(".dgrl", dgrl.read, None, task="image"),
}


def format_of(name: str) -> Format | None:
    return FORMATS.get(PurePath(name.lower().removesuffix(".gz")).suffix)
