"""The formats of data files, by the extensions of their files."""

import json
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

_HEAD = 2**16
COMPRESSIONS = (".gz", ".bz2")


@dataclass(frozen=True)
class Format:
    """How a file format is read and written, and what it can hold."""

    name: str
    read: Reader
    write: Writer | None
    fields: tuple[str, ...] = ()
    """What it holds of a record, beyond strokes and label."""
    channels: tuple[str, ...] = ()
    """What it holds of a point, beyond x and y."""
    looks_like: Callable[[str], bool] | None = None
    """For an extension that other files have too: whether a file's start is that of ink."""
    task: str = "ink"
    """`ink`, or `image` if it holds pictures."""
    writer_of: Callable[[str], str | None] = lambda name: None
    """The one writer that a file's name gives to all its samples."""

    def leaves_out(self, sample: Sample) -> Iterator[str]:
        """Yield the names of the sample's fields that the format has no place for."""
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


def read_head(file: IO[bytes]) -> str:
    """Return the start of a file in UTF-8 or UTF-16, in lower case."""
    head = file.read(_HEAD)
    return head.decode(json.detect_encoding(head), "ignore").lower()


def read_xml(file: IO[bytes], source: str, split_nested: bool = True) -> Iterator[Sample]:
    root = markup.root_of(read_head(file))
    file.seek(0)
    return inkml.read(file, source, split_nested) if root == "ink" else tegaki.read(file, source)


def _is_ink_xml(head: str) -> bool:
    root = markup.root_of(head)
    return "trace" in head or "inkml" in head if root == "ink" else root in tegaki.ROOTS and "<stroke" in head


def _is_zinnia(head: str) -> bool:
    return bool(re.search(r"\(\s*(character\s*\(|\(width )", head))


def _read_picture(file: IO[bytes], source: str) -> Iterator[Sample]:
    for index, page in enumerate(Picture.pages(file, source)):
        yield Sample(NO_INK, source=source, index=index, picture=page)


PICTURE_SET = Format("a folder or zip of pictures", _read_picture, None, task="image")
"""Its files are read one by one, and `picture_sets.writing` writes it."""
JSON_LINES = Format("JSON Lines", jsonl.read, jsonl.write)
_BOX = ("width", "height")
_TEGAKI = Format("Tegaki XML", read_xml, tegaki.write, _BOX, (*tegaki.ATTRIBUTES,))
_ZINNIA = Format("Zinnia's format", zinnia.read, zinnia.write, _BOX)

FORMATS = {
    ".jsonl": JSON_LINES,
    ".ndjson": JSON_LINES,
    ".pot": Format(".pot", pot.read, pot.write, writer_of=pot.writer_of),
    ".inkml": Format("InkML", inkml.read, inkml.write, ("writer",), (*inkml.NAMES,)),
    ".xml": replace(_TEGAKI, looks_like=_is_ink_xml),
    ".charcol": _TEGAKI,
    ".s": replace(_ZINNIA, looks_like=_is_zinnia),
    ".sexp": replace(_ZINNIA, looks_like=_is_zinnia),
    ".zinnia": _ZINNIA,
    ".gnt": Format(".gnt", gnt.read, gnt.write, task="image", writer_of=gnt.writer_of),
    ".dgrl": Format(".dgrl", dgrl.read, None, task="image"),
}


def format_of(name: str) -> Format | None:
    path = PurePath(name.lower())
    return FORMATS.get(PurePath(path.stem).suffix if path.suffix in COMPRESSIONS else path.suffix)
