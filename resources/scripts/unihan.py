"""Read fields of the Unihan database."""

import bz2
from collections import defaultdict
from pathlib import Path


def read_unihan(folder: Path, *fields: str) -> dict[str, dict[str, str]]:
    """Return `{field: {character: value}}` from a folder of Unihan_*.txt files, plain or bzipped."""
    paths = sorted(folder.glob("Unihan_*.txt*"))
    found: dict[str, dict[str, str]] = defaultdict(dict)
    for path in paths:
        raw = bz2.decompress(path.read_bytes()) if path.suffix == ".bz2" else path.read_bytes()
        for line in raw.decode("utf-8").splitlines():
            if line.startswith("U+"):
                code, field, value = line.split("\t")
                if field in fields:
                    found[field][chr(int(code[2:], 16))] = value
    if lacking := [field for field in fields if field not in found]:
        raise SystemExit(f"{folder}: no Unihan file here has {', '.join(lacking)}")
    return dict(found)


def variants(value: str) -> list[str]:
    """The characters in a variant field such as `U+5B78 U+6588<kMatthews`."""
    return [chr(int(item.split("<")[0][2:], 16)) for item in value.split()]
