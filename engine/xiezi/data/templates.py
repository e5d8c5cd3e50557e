"""The bundled stroke templates and their component trees."""

import gzip
import json
from collections.abc import Iterator
from dataclasses import dataclass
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
        for record in map(json.loads, lines):
            label, strokes = record["label"], record["strokes"]
            ink = Ink.joined([np.array(stroke) / 255 for stroke in strokes])
            whole = Part(label, "", tuple(range(len(strokes))), _parts(record))
            templates.setdefault(label, []).append(Template(label, record["origin"], ink, whole))
    return templates


def _parts(parent: dict[str, Any]) -> tuple[Part, ...]:
    return tuple(
        Part(part["name"], part["place"], tuple(part["strokes"]), _parts(part))
        for part in parent.get("parts", ())
    )
