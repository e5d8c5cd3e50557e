"""Derive characters.tsv: which hanzi Xiezi knows, their standards, script and everyday flag."""

import argparse
import unicodedata
from pathlib import Path

from unihan import read_unihan, variants

OUT = Path(__file__).parents[1] / "xiezi_resources" / "characters" / "characters.tsv"

EXTRA_CANTONESE = "噉搵々"
# Forms in personal names that no list below has.
NAME_FORMS = "𠮷𠀋𡈽𠘨𡌛𣘺𥔎𦚰𠮟﨑﨔﨟﨤𪚲"
EVERYDAY_CANTONESE = (
    "佢哋喺咗啲乜嘢嘅唔冇咁噉咩嚟睇嗰啦喎囉啱攞搵諗畀俾瞓嘥嬲靚嘞喇啫咋㗎噃嗱咪嚿揸揀"
    "拎掂冚孭氹曬晒攰餸嗌嘈啩吖呃咯嚇吓噏撳揼冧啖嗒𨋢乸"
)
# Usual traditional forms that Big5 level 1 lacks, or that Unihan does not link to a simplified form.
EVERYDAY_TRADITIONAL = "裏綫衞牀衆鷄啓妳牠佈佔週遊傢夥祕託誌採捨併並慾唸汙菸讚鑑歎癡痺砲蹟盃簷姪淒嚮"
# Unihan calls these simplified, but they are also the Hong Kong forms.
ALSO_TRADITIONAL = "户温兑悦税脱蜕愠媪氲"
# GB2312 has it, but simplified text does not use it.
ONLY_TRADITIONAL = "後"


def encoded(codec: str, first: int, last: int) -> set[str]:
    """The characters with two-byte codes from `first` to `last`."""
    decoded = (code.to_bytes(2).decode(codec, "replace") for code in range(first, last + 1))
    return {text for text in decoded if len(text) == 1 and text != "\ufffd"}


def build_rows(unihan_folder: Path, medians_folder: Path) -> list[tuple[str, str, str, str]]:
    lists = {"big5-all": "kBigFive", "hkscs": "kHKSCS", "joyo": "kJoyoKanji", "jinmeiyo": "kJinmeiyoKanji"}
    lists |= {"jis": "kJis0", "jis0213": "kJIS0213"}
    fields = ("kTGH", "kIICore", "kTraditionalVariant", "kSimplifiedVariant", *lists.values())
    unihan = read_unihan(unihan_folder, *fields)
    sets = {
        "gb1": encoded("gb2312", 0xB0A1, 0xD7FE),
        "gb2": encoded("gb2312", 0xD8A1, 0xF7FE),
        "big5": encoded("big5", 0xA440, 0xC67E),
        "tgh": set(unihan["kTGH"]),
        "cantonese": {char for char, value in unihan["kIICore"].items() if "H" in value}
        | set(EXTRA_CANTONESE),
        "traced": {path.stem for path in medians_folder.glob("?.json")},
    }
    # A compatibility ideograph is the same character as the one that it normalises to.
    sets |= {name: {unicodedata.normalize("NFC", c) for c in unihan[field]} for name, field in lists.items()}
    sets["names"] = set(NAME_FORMS)
    sets["basic"], sets["ext-a"] = (
        set(map(chr, range(*ends))) for ends in ((0x4E00, 0xA000), (0x3400, 0x4DC0))
    )
    if not sets["traced"]:
        raise SystemExit(f"{medians_folder}: no character files of hanzi-writer-data here")
    traditional_of = {char: variants(value) for char, value in unihan["kTraditionalVariant"].items()}
    simplified_of = {char: variants(value) for char, value in unihan["kSimplifiedVariant"].items()}
    in_simplified_text = (sets["gb1"] | sets["gb2"] | sets["tgh"]) - set(ONLY_TRADITIONAL)
    in_traditional_text = sets["big5"] | sets["cantonese"] | set(ALSO_TRADITIONAL)
    traditional_lists = (sets["big5"] | set(EVERYDAY_TRADITIONAL)) - set(EVERYDAY_CANTONESE)

    listed = in_simplified_text | in_traditional_text | sets["traced"]

    def script(char: str) -> str:
        if char in EVERYDAY_CANTONESE and listed.isdisjoint(simplified_of.get(char, ())):
            return "both"
        if set(traditional_of.get(char, ())) - {char} and char not in in_traditional_text:
            return "simplified"
        has_simpler_form = char not in simplified_of.get(char, [char])
        if (has_simpler_form or char in traditional_lists) and char not in in_simplified_text:
            return "traditional"
        return "both"

    counterparts = {other for char in sets["gb1"] for other in traditional_of.get(char, ())}
    everyday = sets["gb1"] | (counterparts & sets["big5"]) | set(EVERYDAY_CANTONESE + EVERYDAY_TRADITIONAL)
    return [
        (
            char,
            ",".join(name for name, members in sets.items() if char in members),
            script(char),
            str(int(char in everyday)),
        )
        for char in sorted(set().union(*sets.values()))
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--unihan", type=Path, required=True, help="folder of Unihan_*.txt[.bz2]")
    parser.add_argument("--medians", type=Path, required=True, help="unpacked hanzi-writer-data")
    parser.add_argument("--out", type=Path, default=OUT)
    args = parser.parse_args()
    rows = [("char", "sets", "script", "everyday"), *build_rows(args.unihan, args.medians)]
    args.out.write_bytes("".join("\t".join(row) + "\n" for row in rows).encode())
    print(f"{args.out}: {len(rows) - 1} characters")


if __name__ == "__main__":
    main()
