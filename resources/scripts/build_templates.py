"""Derive the stroke templates: traced and drawn ones, composed ones, and Japanese forms."""

import argparse
import gzip
import json
import math
import random
from contextlib import suppress
from pathlib import Path
from typing import Any

from component_trees import traced_glyphs
from composer import CannotCompose, Composer
from decompositions import Split, read_babelstone, read_cjk_decomp, read_dictionary, simplified_description
from drawn import drawn_glyphs
from glyphs import Glyph
from kanjivg import read_kanjivg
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
KANJI_NOTICE = (
    "Derived from KanjiVG (Copyright 2009-2011 Ulrich Apel, kanjivg.tagaini.net), under CC BY-SA 3.0. "
    "Modified for Xiezi: curves made polylines and recombined. See licences/characters-NOTICE.txt."
)
Records = list[dict[str, Any]]


def read_descriptions(cjk_decomp: Path, unihan: dict[str, dict[str, str]]) -> dict[str, Split | str]:
    """Published descriptions. A simplified character without one follows its traditional form."""
    descriptions = read_cjk_decomp(cjk_decomp)
    simplify = {char: variants(value)[0] for char, value in unihan["kSimplifiedVariant"].items()}
    for char, value in unihan["kTraditionalVariant"].items():
        model = descriptions.get(variants(value)[0])
        if char not in descriptions and isinstance(model, Split):
            descriptions[char] = simplified_description(model, simplify | SIMPLIFIED_RADICALS)
    return descriptions


def build(args: argparse.Namespace) -> None:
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
    alternatives = read_babelstone(args.mojidata)
    composer = Composer(traced | redrawn, descriptions, read_recipes(), stroke_counts, alternatives)
    if hidden:
        return write(recomposed(hidden, args.hide, composer), args.out / "composed.jsonl.gz", NOTICE)

    table = [line.split("\t")[0] for line in args.characters.read_text("utf-8").splitlines()[1:]]
    drawn, kanji = drawn_glyphs(), read_kanjivg(args.kanjivg)
    done = traced.keys() | {glyph.name for glyph in drawn}
    first = [traced[char].to_json("traced") for char in table if char in traced]
    write(first + [glyph.to_json("drawn") for glyph in drawn], args.out / "templates.jsonl.gz", NOTICE)

    # A traced Japanese form is better than a composed one whose strokes do not add up.
    composed = {
        char: glyph
        for char, glyph in all_composed([char for char in table if char not in done], composer).items()
        if char not in kanji or not composer.miscount(char, glyph)
    }
    write([glyph.to_json("composed") for glyph in composed.values()], args.out / "composed.jsonl.gz", NOTICE)

    # The two sources' licences differ, so no template mixes their strokes.
    rest = [char for char in table if not (char in done or char in composed or char in kanji)]
    late = all_composed(rest, Composer(kanji, descriptions, {}, stroke_counts, alternatives))
    japanese = [kanji[char].to_json("kanjivg") for char in table if char in kanji]
    write(
        japanese + [glyph.to_json("composed") for glyph in late.values()],
        args.out / "kanji.jsonl.gz",
        KANJI_NOTICE,
    )
    lacking = "".join(char for char in rest if char not in late)
    (args.out / "uncomposed.txt").write_bytes(f"{lacking}\n".encode())
    print(f"{len(lacking)} characters cannot be composed")


def all_composed(chars: list[str], composer: Composer) -> dict[str, Glyph]:
    """Those of the characters that can be composed."""
    glyphs = {}
    for char in chars:
        with suppress(CannotCompose):
            glyphs[char] = composer.compose(char)
    return glyphs


def recomposed(hidden: list[str], count: int, composer: Composer) -> Records:
    templates: Records = []
    for char in hidden:
        try:
            templates.append(composer.compose(char).to_json("composed"))
        except CannotCompose as error:
            print(f"passed over {char}, which lacks {error}")
        if len(templates) == count:
            return templates
    raise SystemExit(f"Only {len(templates)} of the hidden characters can be composed: hide fewer")


def write(templates: Records, path: Path, notice: str) -> None:
    """Write gzipped JSON Lines with no time stamp, and with the notice as the gzip comment."""
    lines = (json.dumps(template, ensure_ascii=False, separators=(",", ":")) + "\n" for template in templates)
    packed = gzip.compress("".join(lines).encode(), mtime=0)
    header = b"\x1f\x8b\x08\x10" + bytes(4) + b"\x02\xff"  # deflate, has a comment, no time, any system
    path.write_bytes(header + notice.encode("ascii") + b"\0" + packed[len(header) :])
    print(f"{path}: {len(templates):,} templates", flush=True)


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--unihan", type=Path, required=True, help="folder of Unihan_*.txt[.bz2]")
    parser.add_argument("--medians", type=Path, required=True, help="unpacked hanzi-writer-data")
    parser.add_argument(
        "--dictionary", type=Path, required=True, help="Make Me a Hanzi's dictionary.txt[.gz]"
    )
    parser.add_argument("--decompositions", type=Path, required=True, help="cjk-decomp.txt")
    parser.add_argument("--mojidata", type=Path, required=True, help="moji.db, for BabelStone's descriptions")
    parser.add_argument("--kanjivg", type=Path, required=True, help="folder of KanjiVG's SVG files")
    parser.add_argument("--characters", type=Path, default=CHARACTERS / "characters.tsv")
    parser.add_argument("--out", type=Path, default=CHARACTERS, help="a folder; default: the shipped one")
    parser.add_argument(
        "--hide", type=int, default=0, metavar="N", help="hide N traced characters, and compose only those"
    )
    parser.add_argument("--seed", type=int, default=0, help="picks the hidden characters")
    args = parser.parse_args()
    if args.hide < 0 or (args.hide and args.out == CHARACTERS):
        parser.error("--hide needs a positive number, and --out")
    return args


if __name__ == "__main__":
    build(arguments())
