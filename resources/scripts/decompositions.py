"""Read how characters are built from components."""

import gzip
import json
import re
import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

ARITY = dict.fromkeys("⿰⿱⿴⿵⿶⿷⿸⿹⿺⿻", 2) | dict.fromkeys("⿲⿳", 3)
UNKNOWN = "？"

_OPERATORS = {"a": "⿰", "d": "⿱", "s": "⿴", "st": "⿵", "sb": "⿶", "sl": "⿷"}
_OPERATORS |= {"stl": "⿸", "str": "⿹", "sbl": "⿺"}
_REPEATS = {"ra": "⿰xx", "rd": "⿱xx", "r3tr": "⿱x⿰xx", "r4sq": "⿱⿰xx⿰xx", "r3a": "⿰x⿰xx"}


@dataclass(frozen=True)
class Split:
    """An ideographic description: an operator and its operands, each a name or a further split."""

    operator: str
    operands: tuple["Split | str", ...]


@dataclass(frozen=True)
class Entry:
    """A Make Me a Hanzi record: a description, and for each stroke its path down the description."""

    description: Split | str
    matches: list[list[int] | None]


def parse(description: str | list[str]) -> Split | str:
    def take(tokens: Iterator[str]) -> Split | str:
        token = next(tokens)
        return Split(token, tuple(take(tokens) for _ in range(ARITY[token]))) if token in ARITY else token

    return take(iter(description))


def read_dictionary(path: Path) -> dict[str, Entry]:
    """Make Me a Hanzi's dictionary.txt, plain or gzipped."""
    raw = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
    records = map(json.loads, raw.splitlines())
    return {row["character"]: Entry(parse(row["decomposition"]), row["matches"]) for row in records}


def read_cjk_decomp(path: Path) -> dict[str, Split | str]:
    """The two-way splits and the equivalents in cjk-decomp.txt. Components outside Unicode are numbers."""
    found: dict[str, Split | str] = {}
    for name, code, listed in re.findall(r"^(.+?):(\w+)\S*\((.*)\)", path.read_text("utf-8"), re.MULTILINE):
        operands = listed.split(",")
        if code in _OPERATORS and len(operands) >= 2:
            tokens = [token for operand in operands[:-1] for token in (_OPERATORS[code], operand)]
            found[name] = parse([*tokens, operands[-1]])
        elif code in _REPEATS:
            found[name] = parse([operands[0] if token == "x" else token for token in _REPEATS[code]])
        elif code == "me":
            found[name] = operands[0]
    return found


def read_babelstone(database: Path) -> dict[str, list[Split]]:
    """Each character's descriptions as two-way splits, from Mojidata's copy of BabelStone's IDS.TXT.

    Those that overlay, mirror or subtract, or that hold a component outside Unicode, are left out.
    """
    with closing(sqlite3.connect(f"file:{database}?mode=ro", uri=True)) as connection:
        rows = connection.execute("SELECT UCS, IDS FROM ids ORDER BY source NOT LIKE '%G%', rowid").fetchall()
    found = defaultdict(list)
    for char, text in rows:
        if not re.search("[{？〾⿻\u2ffc-\u2fff\u31ef]", text) and isinstance(
            split := _two_way(parse(text)), Split
        ):
            found[char].append(split)
    return dict(found)


def _two_way(description: Split | str) -> Split | str:
    if isinstance(description, str):
        return description
    first, *rest = map(_two_way, description.operands)
    operator = {"⿲": "⿰", "⿳": "⿱"}.get(description.operator, description.operator)
    return Split(operator, (first, rest[0] if len(rest) == 1 else Split(operator, (*rest,))))


def simplified_description(description: Split | str, simplify: dict[str, str]) -> Split | str:
    """The description with each component replaced by its simplified form."""
    if isinstance(description, str):
        return simplify.get(description, description)
    operands = tuple(simplified_description(operand, simplify) for operand in description.operands)
    return Split(description.operator, operands)
