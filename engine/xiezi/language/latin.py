"""Digits, letters and signs, which the counts know only as one token. The shares are estimates."""

import string
from enum import Enum, auto


class Run(Enum):
    """What the text is in the middle of."""

    NONE = auto()
    NUMBER = auto()
    CAPITALS = auto()
    WORD = auto()

    def after(self, char: str) -> "Run":
        if char in string.digits:
            return Run.NUMBER
        if char in string.ascii_letters:
            return Run.CAPITALS if char.isupper() else Run.WORD
        return self if char in string.punctuation + " " else Run.NONE


def _spread(shares: dict[str, float]) -> dict[str, float]:
    """Each group's share, dealt evenly among its characters. A later group overrides an earlier one."""
    return {char: share / len(chars) for chars, share in shares.items() for char in chars}


_UPPER, _LOWER = string.ascii_uppercase, string.ascii_lowercase

_UNITS = {"年": 0.05, "月": 0.02, "日": 0.015, "个個号號点點元米万萬岁歲人次分": 0.04}

RARE_SIGN = 3e-4
OPENING = _spread(
    {"12": 0.2, "3456789": 0.17, "0": 0.01, _UPPER: 0.16, _LOWER: 0.08}
    | {"（）": 0.12, "《》": 0.06, "「」": 0.04, "·—": 0.03, "‘’『』【】": 0.02, "-./%()~@#+": 0.05}
)
"""Each character's share of that one token."""

GOING_ON = {
    Run.NONE: {},
    Run.NUMBER: _spread({"0": 0.15, "123456789": 0.4, ".": 0.04, "%-:,/": 0.05} | _UNITS),
    Run.CAPITALS: _spread({_UPPER: 0.5, _LOWER: 0.2, string.digits: 0.04, ".,-'": 0.03}),
    Run.WORD: _spread({_LOWER: 0.4, "etaoinsrl": 0.45, _UPPER: 0.03, ".,": 0.04, "'-?!:;@()": 0.05}),
}
"""The probability that a run goes on with each character. The counts deal out the rest."""
