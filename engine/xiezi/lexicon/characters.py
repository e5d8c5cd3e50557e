"""The facts about one character."""

import unicodedata
from dataclasses import dataclass

from xiezi.errors import XieziError
from xiezi.ink import Ink
from xiezi.lexicon.archive import record
from xiezi.templates import first_template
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
    template = first_template(ordinary(char), [TEMPLATES])
    return template.ink if template and template.origin == "traced" else None
