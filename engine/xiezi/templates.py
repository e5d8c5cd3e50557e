"""The bundled stroke templates and their component trees."""

import gzip
import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from xiezi.ink import Ink
from xiezi_resources import TEMPLATE_FILES


class Part(NamedTuple):
    """A component, such as 每 in 海."""

    name: str
    place: str
    """The parent's layout and this part's position in it: `⿰1` is the right-hand side."""
    strokes: tuple[int, ...]
    parts: tuple["Part", ...]

    def walk(self) -> Iterator["Part"]:
        yield self
        for part in self.parts:
            yield from part.walk()


@dataclass(frozen=True, eq=False)
class Template:
    label: str
    origin: str
    """`traced` from a font, `composed` from components, `drawn`, or a Japanese form from `kanjivg`."""
    ink: Ink
    """In the unit square."""
    whole: Part


class Templates(Mapping[str, list[Template]]):
    """Each character's templates, its Chinese form first. They are parsed when first asked for."""

    def __init__(self, files: Sequence[Path] = TEMPLATE_FILES, chars: Iterable[str] | None = None) -> None:
        self._files = files
        self._chars = dict.fromkeys(chain(*map(_lines, files)) if chars is None else chars)
        self._parsed: dict[str, list[Template]] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return Templates, (self._files, [*self._chars])  # A loader process reads the files itself.

    def __getitem__(self, char: str) -> list[Template]:
        if char not in self._chars:
            raise KeyError(char)
        if char not in self._parsed:
            self._parsed[char] = [
                _template(line) for file in self._files for line in _lines(file).get(char, ())
            ]
        return self._parsed[char]

    def __contains__(self, char: object) -> bool:
        return char in self._chars

    def __iter__(self) -> Iterator[str]:
        return iter(self._chars)

    def __len__(self) -> int:
        return len(self._chars)

    def of(self, chars: Iterable[str]) -> "Templates":
        """Return the templates of just these characters, where there are any."""
        return Templates(self._files, filter(self.__contains__, chars))


def first_template(char: str, files: Sequence[Path] = TEMPLATE_FILES) -> Template | None:
    """Return one character's first template, reading no more files than it takes."""
    return next((_template(lines[char][0]) for lines in map(_lines, files) if char in lines), None)


@cache
def _lines(path: Path) -> dict[str, list[bytes]]:
    """Each character's records, still as JSON: parsing them all would take seconds."""
    found: dict[str, list[bytes]] = {}
    with gzip.open(path) as lines:
        for line in lines:
            found.setdefault(json.loads(line[: line.index(b',"origin":')] + b"}")["label"], []).append(line)
    return found


def _template(line: bytes) -> Template:
    record = json.loads(line)
    label, strokes = record["label"], record["strokes"]
    down = [i > 0 for stroke in strokes for i in range(len(stroke))]
    ink = Ink(np.array([*chain(*strokes)]) / 255, np.array(down))
    return Template(label, record["origin"], ink, Part(label, "", tuple(range(len(strokes))), _parts(record)))


def _parts(parent: dict[str, Any]) -> tuple[Part, ...]:
    return tuple(
        Part(part["name"], part["place"], tuple(part["strokes"]), _parts(part))
        for part in parent.get("parts", ())
    )
