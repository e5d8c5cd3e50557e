"""The bundled stroke templates and their component trees."""

import gzip
import json
from collections.abc import Iterator, KeysView
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from xiezi.ink import Ink
from xiezi_resources import TEMPLATES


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
    """`traced` from a font, `composed` from components, or `drawn`."""
    ink: Ink
    """In the unit square."""
    whole: Part


def load_templates(path: Path = TEMPLATES) -> dict[str, list[Template]]:
    """Each character's templates. Hanzi have one; letters and signs may have several."""
    templates: dict[str, list[Template]] = {}
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        for template in map(_template, lines):
            templates.setdefault(template.label, []).append(template)
    return templates


def first_template(char: str) -> Template | None:
    """One character's first template, with no need to parse the others."""
    line = _first_lines().get(char)
    return None if line is None else _template(line)


def templated_characters() -> KeysView[str]:
    return _first_lines().keys()


@cache
def _first_lines() -> dict[str, bytes]:
    """Each character's first record, still as JSON: parsing them all would take seconds."""
    first: dict[str, bytes] = {}
    for line in gzip.decompress(TEMPLATES.read_bytes()).splitlines():
        first.setdefault(json.loads(line.partition(b',"origin":')[0] + b"}")["label"], line)
    return first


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
