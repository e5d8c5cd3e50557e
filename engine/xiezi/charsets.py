"""Sets of characters: the bundled table and its usage, the candidate filters, and forms that count as one."""

import json
import re
import string
from collections.abc import Iterable
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from xiezi.errors import XieziError
from xiezi_resources import CHARACTERS, USAGE

_COMMON_SETS = frozenset(("gb1", "gb2", "big5", "tgh", "cantonese", "traced"))
# Radicals, 々 and 〇, strokes, Extension A, the basic block, compatibility forms, and planes 2 and 3.
_HANZI = re.compile(
    "[\u2e80-\u2fdf\u3005\u3007\u31c0-\u31ef\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U0003ffff]"
)
_NARROW = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | str.maketrans("￥￡", "¥£")


def narrow(label: str) -> str:
    """The label with full-width forms made narrow, so that width twins compare equal."""
    return label.translate(_NARROW)


class Hanzi(NamedTuple):
    sets: frozenset[str]
    script: str
    everyday: bool

    @property
    def common(self) -> bool:
        """Whether it is among the 11,300 that the main Chinese standards list, or that are traced."""
        return not _COMMON_SETS.isdisjoint(self.sets)


@cache
def hanzi_table() -> dict[str, Hanzi]:
    @cache  # There are only a few hundred different rows.
    def parsed(facts: str) -> Hanzi:
        sets, script, everyday = facts.split("\t")
        return Hanzi(frozenset(sets.split(",")), script, everyday == "1")

    return {line[0]: parsed(line[2:]) for line in CHARACTERS.read_text("utf-8").splitlines()[1:]}


def usage(chars: Iterable[str]) -> list[float]:
    """Return each character's share of running text, in either script."""
    other, groups = _usage_table()
    wanted = [*chars]
    asked = set(wanted)
    shares = {char: share for share, group in groups for char in asked.intersection(group)}
    return [shares.get(char, other) for char in wanted]


@cache
def _usage_table() -> tuple[float, list[tuple[float, str]]]:
    table = json.loads(USAGE.read_bytes())
    return 10 ** table["other"], [(10 ** float(power), chars) for power, chars in table["log10"].items()]


def is_latin(char: str) -> bool:
    """Return whether it is an ASCII letter or digit."""
    return char.isascii() and char.isalnum()


def is_hanzi(char: str) -> bool:
    """Say whether it lies in a block of ideographs, whichever of them this Python has heard of."""
    return bool(_HANZI.fullmatch(char))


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
