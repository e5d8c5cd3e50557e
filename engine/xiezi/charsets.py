"""Sets of characters: the bundled table, the candidate filters, and forms that count as one."""

import csv
import string
import unicodedata
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from xiezi.errors import XieziError
from xiezi_resources import CHARACTERS

_NARROW = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | str.maketrans("￥￡", "¥£")


def narrow(label: str) -> str:
    """The label with full-width forms made narrow, so that width twins compare equal."""
    return label.translate(_NARROW)


class Hanzi(NamedTuple):
    sets: frozenset[str]
    script: str
    everyday: bool


@cache
def hanzi_table() -> dict[str, Hanzi]:
    with CHARACTERS.open(encoding="utf-8", newline="") as file:
        return {
            row["char"]: Hanzi(frozenset(row["sets"].split(",")), row["script"], row["everyday"] == "1")
            for row in csv.DictReader(file, delimiter="\t")
        }


def rarity(char: str) -> int:
    """0 for signs and everyday hanzi, 1 for the rest of GB2312, Big5 and Cantonese, and 2 beyond those."""
    entry = hanzi_table().get(char)
    if entry is None or entry.everyday:
        return 0
    return 2 if entry.sets <= {"tgh", "traced"} else 1


def is_hanzi(char: str) -> bool:
    names = ("CJK", "KANGXI", "IDEOGRAPHIC ITERATION", "IDEOGRAPHIC NUMBER")
    return len(char) == 1 and unicodedata.name(char, "").startswith(names)


class Charset(StrEnum):
    """A filter on candidates."""

    ALL = "all"
    SIMPLIFIED = "simplified"
    TRADITIONAL = "traditional"
    LATIN = "latin"
    DIGITS = "digits"
    SYMBOLS = "symbols"

    @classmethod
    def named(cls, name: str | None) -> "Charset":
        try:
            return cls.ALL if name is None else cls(str(name).strip().lower())
        except ValueError:
            raise XieziError(f"Unknown charset {name!r}: choose from {', '.join(cls)}.") from None

    def admits(self, char: str) -> bool:
        letter, digit = char in string.ascii_letters, char in string.digits
        match self:
            case Charset.SIMPLIFIED | Charset.TRADITIONAL:
                entry = hanzi_table().get(char)
                return entry is None or entry.script in ("both", self.value)
            case Charset.LATIN:
                return letter
            case Charset.DIGITS:
                return digit
            case Charset.SYMBOLS:
                return not (letter or digit or is_hanzi(char))
        return True
