"""The facts about one character."""

import gzip
import json
import unicodedata
from dataclasses import dataclass
from functools import cache

import numpy as np

from xiezi.errors import XieziError
from xiezi.ink import Ink
from xiezi.lexicon.archive import record
from xiezi_resources import TEMPLATES


@dataclass(frozen=True)
class Entry:
    """A field that is unknown, or does not apply, is empty or None."""

    char: str
    pinyin: tuple[str, ...] = ()
    """With tone marks, the usual reading first."""
    jyutping: tuple[str, ...] = ()
    meaning: str | None = None
    """In English. For a letter or sign, its Unicode name."""
    radical: str | None = None
    stroke_count: int | None = None
    simplified: tuple[str, ...] = ()
    traditional: tuple[str, ...] = ()
    """A character is among its own counterparts only beside others: 后 is 後 or 后."""

    @property
    def code_point(self) -> str:
        return f"U+{ord(self.char):04X}"


def ordinary(char: str) -> str:
    """The everyday code point of a hanzi. Text copied from a PDF often holds ⽔ (U+2F54) for 水."""
    if len(char) != 1:
        raise XieziError(f"Give one character at a time, not {char!r}.")
    is_double = unicodedata.name(char, "").startswith(("KANGXI", "CJK"))
    return unicodedata.normalize("NFKC", char) if is_double else char


def look_up(char: str) -> Entry:
    found = record("characters", ordinary(char))
    if found is None:
        name = unicodedata.name(char, "").lower()
        return Entry(char, meaning=name if name and not name.startswith("cjk unified") else None)
    pinyin, jyutping, meaning, radical, strokes, simplified, traditional = found
    readings = tuple(pinyin.split()), tuple(jyutping.split())
    return Entry(char, *readings, meaning, radical, strokes, tuple(simplified), tuple(traditional))


def stroke_order(char: str) -> Ink | None:
    """The strokes in writing order, in the unit square, if they were traced from a font and not guessed."""
    strokes = _traced().get(ordinary(char))
    return None if strokes is None else Ink.joined([np.array(stroke) / 255 for stroke in json.loads(strokes)])


@cache
def _traced() -> dict[str, bytes]:
    """Each traced template's strokes, still as JSON: parsing them all would take ten times as long."""
    traced = {}
    with gzip.open(TEMPLATES) as lines:
        for line in lines:
            head, found, rest = line.partition(b'","origin":"traced","strokes":')
            if found:
                traced[head.removeprefix(b'{"label":"').decode()] = rest[: rest.index(b"]]]") + 3]
    return traced
