"""Derive lexicon.zip: readings and meanings of characters and words, and each character's components."""

import argparse
import json
import math
import re
import zipfile
from collections import Counter, defaultdict
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from cedict import read_cedict
from containment import component_records, read_sources
from unihan import read_unihan, variants

from xiezi.charsets import hanzi_table
from xiezi.lexicon import Sense, stroke_order
from xiezi.lexicon.archive import page_name
from xiezi_resources import LEXICON

FIELDS = (
    *("kMandarin", "kTGHZ2013", "kXHC1983", "kCantonese", "kDefinition"),
    *("kRSUnicode", "kTotalStrokes", "kSimplifiedVariant", "kTraditionalVariant"),
)
SIDE_SENSE = re.compile(r"(\w+ )?variant of|used in|see |surname ")
UNCOUNTED = 20  # the count of a word that the frequency list lacks


def read_counts(path: Path) -> Counter[str]:
    rows = (line.split("\t") for line in path.read_text("utf-8").splitlines())
    return Counter({word: int(count) for word, count in rows})


def read_radicals(path: Path) -> dict[str, str]:
    """The ordinary character for each of Unihan's radical numbers."""
    rows = re.findall(r"^(\d+'*); \w*; (\w+)", path.read_text("utf-8"), re.MULTILINE)
    return {number: chr(int(code, 16)) for number, code in rows}


def character_counts(counts: Counter[str], simplified_of: Mapping[str, str]) -> Counter[str]:
    """The list is in traditional script, so a simplified character takes the counts of those it replaces."""
    written: Counter[str] = Counter()
    for word, count in counts.items():
        for char in word:
            written[char] += count
    totals = written.copy()
    for char, value in simplified_of.items():
        if char not in variants(value):
            totals[variants(value)[0]] += written[char]
    return totals


def character_records(
    unihan: dict[str, dict[str, str]], radicals: dict[str, str], senses: list[Sense], totals: Counter[str]
) -> dict[str, list[Any]]:
    table = {char for char, entry in hanzi_table().items() if entry.common}
    glosses = {form: sense for sense in reversed(senses) for form in (sense.simplified, sense.traditional)}

    def counterparts(char: str, value: str) -> str:
        others = [other for other in variants(value) if other in table or char not in table]
        others.sort(key=lambda other: (other == char, -totals[other]))
        return "" if others == [char] else "".join(others)

    records = {}
    for char in {*hanzi_table(), *unihan["kDefinition"], *unihan["kMandarin"], *unihan["kCantonese"]}:
        usual, standard, older, jyutping, meaning, radical, strokes, simplified, traditional = (
            unihan[field].get(char, "") for field in FIELDS
        )
        pinyin = usual.split() + [item.partition(":")[2] for item in (standard or older).split()]
        if not meaning and char in glosses:
            meaning = glosses[char].meaning
        traced = stroke_order(char)
        count = int(strokes.split()[0]) if strokes else None
        if radical or meaning or traced:
            records[char] = [
                " ".join(dict.fromkeys(pinyin)),
                jyutping,
                meaning or None,
                radicals.get(radical.partition(".")[0]),
                len(traced.starts) if traced else count,  # so that it agrees with the animation
                counterparts(char, simplified),
                counterparts(char, traditional),
            ]
    return records


def likeliest_first(senses: list[Sense], usual: Mapping[str, str], counts: Counter[str]) -> list[Sense]:
    def rank(sense: Sense) -> tuple[bool, bool, bool, int, int]:
        is_side = bool(SIDE_SENSE.match(sense.meaning)) and ";" not in sense.meaning
        is_unusual = (
            len(sense.simplified) == 1 and sense.pinyin != usual.get(sense.simplified, "").partition(" ")[0]
        )
        detail = sense.meaning.count(";")
        return is_side, sense.pinyin[0].isupper(), is_unusual, -counts[sense.traditional], -detail

    return sorted(senses, key=rank)


def word_records(senses: list[Sense], counts: Counter[str]) -> tuple[dict[str, list[Any]], dict[str, str]]:
    """Words by their first simplified character, and where else to look for those that start with another."""
    total = counts.total()
    filed = defaultdict(list)
    initials: dict[str, dict[str, None]] = defaultdict(dict)
    for simplified, traditional, pinyin, meaning in senses:
        count = max(counts[traditional], counts[simplified], UNCOUNTED)
        other_form = "" if traditional == simplified else traditional
        filed[simplified[0]].append(
            [simplified, other_form, pinyin, meaning, round(10 * math.log(total / count))]
        )
        for form in (simplified, traditional):
            initials[form[0]][simplified[0]] = None
    return filed, {char: "".join(places) for char, places in initials.items() if [*places] != [char]}


def write_archive(path: Path, tables: dict[str, dict[str, Any]], components: dict[str, str]) -> None:
    pages: dict[str, dict[str, Any]] = defaultdict(dict, {"components.json": components})
    for table, records in tables.items():
        for code in range(0x4E00, 0x4F00):  # Every page exists, even if it is empty.
            pages.setdefault(page_name(table, chr(code)), {})
        for char in sorted(records):
            pages[page_name(table, char)][char] = records[char]
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in pages.items():
            text = json.dumps(content, ensure_ascii=False, separators=(",", ":"))
            archive.writestr(zipfile.ZipInfo(name), text, zipfile.ZIP_DEFLATED, 9)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--unihan", type=Path, required=True, help="folder of Unihan and CJKRadicals.txt")
    parser.add_argument("--cedict", type=Path, required=True, help="cedict_1_0_ts_utf-8_mdbg.txt.gz")
    parser.add_argument("--counts", type=Path, required=True, help="essay.txt of rime-essay")
    parser.add_argument("--dictionary", type=Path, required=True, help="Make Me a Hanzi's dictionary.txt")
    parser.add_argument("--decompositions", type=Path, required=True, help="cjk-decomp.txt")
    parser.add_argument("--out", type=Path, default=LEXICON)
    args = parser.parse_args()

    unihan = read_unihan(args.unihan, *FIELDS)
    counts = read_counts(args.counts)
    totals = character_counts(counts, unihan["kSimplifiedVariant"])
    senses = likeliest_first(read_cedict(args.cedict), unihan["kMandarin"], counts)
    characters = character_records(unihan, read_radicals(args.unihan / "CJKRadicals.txt"), senses, totals)
    words, initials = word_records(senses, counts)
    components = component_records(read_sources(args.dictionary, args.decompositions, unihan), totals)
    write_archive(args.out, {"characters": characters, "words": words, "initials": initials}, components)
    size = args.out.stat().st_size / 1e6
    print(f"{args.out}: {len(characters):,} characters, {len(senses):,} words, {size:.2f} MB")


if __name__ == "__main__":
    main()
