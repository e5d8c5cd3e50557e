"""The bundled stroke templates and their component trees."""

import gzip
import json
from collections.abc import Container, Iterator, KeysView, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from xiezi.ink import Ink
from xiezi_resources import TEMPLATE_FILES


@dataclass(frozen=True)
class Part:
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
    """`traced` from a font, from `kanjivg`, `composed` from components, or `drawn`."""
    ink: Ink
    """In the unit square."""
    whole: Part


def load_templates(*paths: Path, only: Container[str] | None = None) -> dict[str, list[Template]]:
    """Each character's templates, from these files or the bundled ones. Its Chinese form comes first."""
    templates: dict[str, list[Template]] = {}
    for path in paths or TEMPLATE_FILES:
        for label, line in _records(path):
            if only is None or label in only:
                templates.setdefault(label, []).append(_template(line))
    return templates


def first_template(char: str, files: Sequence[Path] = TEMPLATE_FILES) -> Template | None:
    """One character's first template, with no need to parse the others."""
    return next((_template(lines[char]) for lines in map(_first_lines, files) if char in lines), None)


@cache
def templated_characters() -> KeysView[str]:
    return dict.fromkeys(label for path in TEMPLATE_FILES for label, _ in _records(path)).keys()


@cache
def _first_lines(path: Path) -> dict[str, bytes]:
    """Each character's first record, still as JSON: parsing them all would take seconds."""
    return dict(reversed([*_records(path)]))


def _records(path: Path) -> Iterator[tuple[str, bytes]]:
    """Each line of the file, with its label."""
    with gzip.open(path) as lines:
        for line in lines:
            yield json.loads(line[: line.index(b',"origin":')] + b"}")["label"], line


def _template(line: str | bytes) -> Template:
    record = json.loads(line)
    label, strokes = record["label"], record["strokes"]
    ink = Ink.joined([np.array(stroke) / 255 for stroke in strokes])
    whole = Part(label, "", tuple(range(len(strokes))), _parts(record))
    return Template(label, record["origin"], ink, whole)


def _parts(parent: dict[str, Any]) -> tuple[Part, ...]:
    return tuple(
        Part(part["name"], part["place"], tuple(part["strokes"]), _parts(part))
        for part in parent.get("parts", ())
    )
