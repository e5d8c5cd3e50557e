"""XML for the ink formats: no entity is expanded, and nothing outside the file is opened."""

import re
from codecs import BOM_UTF8
from collections.abc import Iterator
from typing import IO
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat
from xml.sax.saxutils import escape

from xiezi.data.records import unfit
from xiezi.errors import DataError
from xiezi.ink import Sample

DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'
_CHUNK = 2**18
_DEEPEST = 64
_FORBIDDEN = re.compile("[\0-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")


def elements(file: IO[bytes], source: str, limit: int) -> Iterator[tuple[Element, Element]]:
    """Each element as it ends, with the root. Names are in lower case and have no prefix.

    The file may run for `limit` bytes beyond the last element that the caller has cleared.
    """
    builder, parser = TreeBuilder(), expat.ParserCreate()
    opened: list[Element] = []
    ended: list[tuple[Element, Element]] = []

    def start(name: str, attributes: dict[str, str]) -> None:
        if len(opened) == _DEEPEST:
            raise DataError(f"{source}: its elements are nested more than {_DEEPEST} deep.")
        opened.append(builder.start(_plain(name), {_plain(key): text for key, text in attributes.items()}))

    def end(name: str) -> None:
        ended.append((builder.end(_plain(name)), opened[0]))
        opened.pop()

    def refuse(*_: object) -> None:
        raise DataError(f"{source}, line {parser.CurrentLineNumber}: XML with its own entities is refused.")

    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler = builder.data
    parser.EntityDeclHandler = parser.SkippedEntityHandler = refuse
    held, chunk = 0, file.read(_CHUNK).removeprefix(BOM_UTF8).lstrip()
    while True:
        held += len(chunk)
        if held > limit:
            raise DataError(f"{source}: over {limit >> 20} MB of XML would have to be held; split the file.")
        try:
            parser.Parse(chunk, not chunk)
        except expat.ExpatError as error:
            raise DataError(
                f"{source}, line {error.lineno}: this is not whole XML in UTF-8 "
                f"({expat.ErrorString(error.code)})."
            ) from None
        except (ValueError, LookupError):
            raise DataError(f"{source}: its encoding is not supported; save the file as UTF-8.") from None
        for element, root in ended:
            had_children = len(element)
            yield element, root
            if had_children and not len(element):
                held = 0
        ended.clear()
        if not chunk:
            return
        chunk = file.read(_CHUNK)


def root_of(head: bytes) -> str:
    """The name of the first element, from a file's first bytes, however damaged the rest is."""
    bare = re.sub(rb"(?s)<!--.*?(-->|$)", b"", head)
    found = re.search(rb"<([A-Za-z_][\w:.-]*)", bare)
    return _plain(found[1].decode()) if found else ""


def escaped(text: str, sample: Sample) -> str:
    """Text for an element or for an attribute in double quotes."""
    if _FORBIDDEN.search(text):
        raise unfit(sample, f"XML cannot hold {text[:20]!r}")
    return escape(text, {'"': "&quot;"})


def _plain(name: str) -> str:
    return name.rpartition(":")[2].lower()
