"""XML for the ink formats: no entity is expanded, and nothing outside the file is opened."""

import codecs
import json
import re
from collections.abc import Iterator
from typing import IO, cast
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from xiezi.data.limits import Limits
from xiezi.data.records import unfit
from xiezi.errors import DataError
from xiezi.ink import Sample

DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'
_CHUNK = 2**16
_DEEPEST = 64
_FORBIDDEN = re.compile("[\0-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")
_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"})


class _Builder:
    """Builds a tree whose names are in lower case and have no namespace."""

    def __init__(self, source: str) -> None:
        self.ended: list[tuple[Element, tuple[Element, ...]]] = []
        self._source, self._tree = source, TreeBuilder()
        self._opened: list[Element] = []
        self.data, self.close = self._tree.data, self._tree.close

    def start(self, name: str, attributes: dict[str, str]) -> None:
        if len(self._opened) == _DEEPEST:
            raise DataError(f"{self._source}: its elements are nested more than {_DEEPEST} deep.")
        self._opened.append(self._tree.start(_plain(name), {_plain(k): v for k, v in attributes.items()}))

    def end(self, name: str) -> None:
        self.ended.append((self._tree.end(_plain(name)), (*self._opened,)))
        self._opened.pop()


def elements(file: IO[bytes], source: str, limits: Limits) -> Iterator[tuple[Element, tuple[Element, ...]]]:
    """Yield each element as it ends, with its path from the root down to itself."""
    from defusedxml import DefusedXmlException
    from defusedxml.ElementTree import DefusedXMLParser, ParseError

    encoding = json.detect_encoding(file.read(4))  # UTF-8 or UTF-16, told apart as XML does it
    file.seek(0)
    if recoded := encoding != "utf-8":
        file = cast(IO[bytes], codecs.EncodedFile(file, "utf-8", encoding))
    file, builder = limits.applied_to(file), _Builder(source)
    parser = DefusedXMLParser(target=builder, encoding="utf-8" if recoded else None)
    chunk = file.read(_CHUNK).lstrip()
    while True:
        try:
            parser.feed(chunk) if chunk else parser.close()
        except DefusedXmlException:
            raise DataError(f"{source}: XML with its own entities is refused.") from None
        except ParseError as error:
            reason = f"this is not whole XML in UTF-8 ({expat.ErrorString(error.code)})"
            raise DataError(f"{source}, line {error.position[0]}: {reason}.") from None
        except (ValueError, LookupError):
            raise DataError(f"{source}: its encoding is not supported; save the file as UTF-8.") from None
        yield from builder.ended
        builder.ended.clear()
        if not chunk:
            return
        chunk = file.read(_CHUNK)


def root_of(head: str) -> str:
    """Return the name of the first element, from a file's start, however damaged the rest is."""
    found = re.search(r"<([A-Za-z_][\w:.-]*)", re.sub(r"(?s)<!--.*?(-->|$)", "", head))
    return found[1].rpartition(":")[2].lower() if found else ""


def escaped(text: str, sample: Sample) -> str:
    """Return text for an element, or for an attribute in double quotes."""
    if _FORBIDDEN.search(text):
        raise unfit(sample, f"XML cannot hold {text[:20]!r}")
    return text.translate(_ESCAPES)


def _plain(name: str) -> str:
    return name.rpartition("}")[2].lower()
