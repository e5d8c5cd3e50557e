"""Derive templates.jsonl.gz: a stroke template for every character in the table, and the drawn signs."""

import argparse
import gzip
import json
import math
import random
from pathlib import Path
from typing import Any

from component_trees import traced_glyphs
from composer import CannotCompose, Composer
from decompositions import Split, read_cjk_decomp, read_dictionary, simplified_description
from drawn import drawn_glyphs
from glyphs import Glyph
from medians import read_medians
from recipes import MISTRACED, SIMPLIFIED_RADICALS, read_recipes
from unihan import read_unihan, variants

CHARACTERS = Path(__file__).parents[1] / "xiezi_resources" / "characters"
# Stored in the gzip header, since the Arphic Public License asks for a notice in each modified file.
NOTICE = (
    "Derived from Arphic PL KaitiM GB and UKai (Copyright 1999 Arphic Technology Co., Ltd.) by way of "
    "Make Me a Hanzi, under the Arphic Public License. Modified for Xiezi on 2026-12-31: stroke medians "
    "rescaled, trimmed, simplified and recombined into further characters. "
    "See licences/characters-NOTICE.txt."
)


def read_descriptions(cjk_decomp: Path, unihan: dict[str, dict[str, str]]) -> dict[str, Split | str]:
    """Published descriptions. A simplified character without one follows its traditional form."""
    descriptions = read_cjk_decomp(cjk_decomp)
    simplify = {char: variants(value)[0] for char, value in unihan["kSimplifiedVariant"].items()}
    for char, value in unihan["kTraditionalVariant"].items():
        model = descriptions.get(variants(value)[0])
        if char not in descriptions and isinstance(model, Split):
            descriptions[char] = simplified_description(model, simplify | SIMPLIFIED_RADICALS)
    return descriptions


def build(args: argparse.Namespace) -> list[dict[str, Any]]:
    unihan = read_unihan(args.unihan, "kSimplifiedVariant", "kTraditionalVariant", "kTotalStrokes")
    descriptions = read_descriptions(args.decompositions, unihan)
    strokes = {char: own for char, own in read_medians(args.medians).items() if char not in MISTRACED}
    compounds = [char for char in strokes if char >= "一" and isinstance(descriptions.get(char), Split)]
    random.Random(args.seed).shuffle(compounds)
    # A tenth more are hidden than wanted, since a few have a component that occurs nowhere else.
    hidden = compounds[: math.ceil(1.1 * args.hide)]
    strokes = {char: own for char, own in strokes.items() if char not in hidden}
    traced = traced_glyphs(strokes, read_dictionary(args.dictionary), descriptions)
    stroke_counts = {char: int(value.split()[0]) for char, value in unihan["kTotalStrokes"].items()}
    redrawn = {glyph.name: glyph for glyph in drawn_glyphs() if glyph.name in MISTRACED}
    composer = Composer(traced | redrawn, descriptions, read_recipes(), stroke_counts)
    if hidden:
        return recomposed(hidden, args.hide, composer)
    table = [line.split("\t")[0] for line in args.characters.read_text("utf-8").splitlines()[1:]]
    return all_templates(table, traced, composer)


def all_templates(table: list[str], traced: dict[str, Glyph], composer: Composer) -> list[dict[str, Any]]:
    drawn = drawn_glyphs()
    drawn_labels = {glyph.name for glyph in drawn}
    templates, failures = [], []
    for char in table:
        if char in traced:
            templates.append(traced[char].to_json("traced"))
        elif char not in drawn_labels:
            try:
                templates.append(composer.compose(char).to_json("composed"))
            except CannotCompose as error:
                failures.append(f"{char} (lacks {error})")
    if failures:
        raise SystemExit(f"Cannot compose {', '.join(failures)}: add to recipes.py")
    return templates + [glyph.to_json("drawn") for glyph in drawn]


def recomposed(hidden: list[str], count: int, composer: Composer) -> list[dict[str, Any]]:
    templates: list[dict[str, Any]] = []
    for char in hidden:
        try:
            templates.append(composer.compose(char).to_json("composed"))
        except CannotCompose as error:
            print(f"passed over {char}, which lacks {error}")
        if len(templates) == count:
            return templates
    raise SystemExit(f"Only {len(templates)} of the hidden characters can be composed: hide fewer")


def write(templates: list[dict[str, Any]], path: Path) -> None:
    """Write gzipped JSON Lines with no time stamp, and with the notice as the gzip comment."""
    lines = (json.dumps(template, ensure_ascii=False, separators=(",", ":")) + "\n" for template in templates)
    packed = gzip.compress("".join(lines).encode(), mtime=0)
    header = b"\x1f\x8b\x08\x10" + bytes(4) + b"\x02\xff"  # deflate, has a comment, no time, any system
    path.write_bytes(header + NOTICE.encode("ascii") + b"\0" + packed[len(header) :])


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--unihan", type=Path, required=True, help="folder of Unihan_*.txt[.bz2]")
    parser.add_argument("--medians", type=Path, required=True, help="unpacked hanzi-writer-data")
    parser.add_argument(
        "--dictionary", type=Path, required=True, help="Make Me a Hanzi's dictionary.txt[.gz]"
    )
    parser.add_argument("--decompositions", type=Path, required=True, help="cjk-decomp.txt")
    parser.add_argument("--characters", type=Path, default=CHARACTERS / "characters.tsv")
    parser.add_argument("--out", type=Path, help="default: the shipped file")
    parser.add_argument(
        "--hide", type=int, default=0, metavar="N", help="hide N traced characters, and compose only those"
    )
    parser.add_argument("--seed", type=int, default=0, help="picks the hidden characters")
    args = parser.parse_args()
    if args.hide < 0 or (args.hide and args.out is None):
        parser.error("--hide needs a positive number, and --out")
    return args


def main() -> None:
    args = arguments()
    out = args.out or CHARACTERS / "templates.jsonl.gz"
    templates = build(args)
    write(templates, out)
    print(f"{out}: {len(templates)} templates")


if __name__ == "__main__":
    main()
