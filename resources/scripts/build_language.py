"""Derive the language model: character trigrams for Mandarin and Cantonese, and each script's spellings."""

import argparse
from collections import Counter
from pathlib import Path

import numpy as np
from open_gram import Grams, inside_words, look_up, packed, read_word_grams, read_words, spelled_out
from opencc import OpenCC

from xiezi.charsets import hanzi_table
from xiezi.language.model import FORMAT_VERSION, OTHER
from xiezi.language.ngrams import STEPS_PER_NAT
from xiezi_resources import LANGUAGE

PUNCTUATION = "，。；？！：“”、…"
JIEBA_WEIGHT = 0.3  # beside open-gram's running text
RESERVE = 0.08  # the least that any history leaves to the shorter one
THIN_EVIDENCE = 1e-7  # A history this rare leaves half.
KEPT = {"mandarin": (620_000, 1_050_000), "cantonese": (60_000, 40_000)}  # pairs, triples
CANTONESE_SPELLINGS = 0.03  # their weight in traditional text, enough for 唔係
OTHER_SCRIPT = 0.01  # the least share of any spelling
Words = list[tuple[str, float]]


def read_counts(path: Path) -> Words:
    """Words with their counts per character of text."""
    rows = [line.replace("\t", " ").split(" ")[:2] for line in path.read_text(encoding="utf-8").splitlines()]
    counts = [(word, float(count) + 1) for word, count in rows if count.isdigit()]
    total = sum(len(word) * count for word, count in counts)
    return [(word, count / total) for word, count in counts]


def converted(words: Words, conversion: str) -> Words:
    spelled = OpenCC(conversion).convert("\n".join(word for word, _ in words)).split("\n")
    return [(word, count) for word, (_, count) in zip(spelled, words, strict=True)]


def folding() -> dict[str, str]:
    """Each common character's simplified form. All the forms of a character share their counts."""
    plain, taiwan, hong_kong = map(OpenCC, ("t2s", "tw2s", "hk2s"))
    folded = {}
    for char, entry in hanzi_table().items():
        if not entry.common:
            continue
        forms = [plain.convert(char)]
        if entry.script == "traditional":
            forms += [taiwan.convert(char), hong_kong.convert(char)]
        folded[char] = next((form for form in forms if form != char), char)
    return folded | {char: char for char in PUNCTUATION + "〇"} | {"著": "着", "妳": "你", "牠": "它"}


def summed(parts: list[Grams]) -> Grams:
    grams, joint = np.concatenate([part[0] for part in parts]), np.concatenate([part[1] for part in parts])
    _, first, inverse = np.unique(packed(grams), return_index=True, return_inverse=True)
    return grams[first], np.bincount(inverse, joint)


def tables(name: str, orders: list[list[Grams]], size: int) -> dict[str, np.ndarray]:
    """The arrays of one `Ngrams`, pruned to the runs that tell most."""
    joints = list(map(summed, orders))
    single = np.bincount(joints[0][0][:, 0], joints[0][1], size)
    arrays = {f"{name}.single": (single / single.sum()).astype(np.float32)}
    for order, kept in enumerate(KEPT[name], 2):
        (grams, joint), shorter = joints[order - 1], joints[order - 2]
        _, history = np.unique(packed(grams[:, :-1]), return_inverse=True)
        total = np.maximum(look_up(shorter, grams[:, :-1]), np.bincount(history, joint)[history])
        share = (1 - RESERVE) * joint / (total + THIN_EVIDENCE)
        expected = look_up(shorter, grams[:, 1:]) / (single[grams[:, 1]] + 1e-12 if order == 3 else 1)
        gain = joint * np.log1p(share / (expected + 1e-6))
        keep = np.sort(np.argsort(-gain, kind="stable")[:kept])
        grams, share = grams[keep], share[keep]
        keys = grams[:, 0] if order == 2 else grams[:, 0] << 16 | grams[:, 1]
        histories, lengths = np.unique(keys, return_counts=True)
        costs = (-np.log(share + 1e-12) * STEPS_PER_NAT).round().clip(0, 255)
        arrays |= {
            f"{name}.{order}.histories": np.diff(histories, prepend=0).astype(np.uint32),
            f"{name}.{order}.lengths": lengths.astype(np.uint16),
            f"{name}.{order}.tokens": grams[:, -1].astype(np.uint16),
            f"{name}.{order}.costs": costs.astype(np.uint8),
        }
    return arrays


def frequencies(words: Words, chars: list[str]) -> np.ndarray:
    counts = np.repeat([count for _, count in words], [len(word) for word, _ in words])
    return np.bincount(codes("".join(word for word, _ in words)), counts, 0x110000)[codes("".join(chars))]


def spellings(words: Words, script: str, chars: list[str], tokens: np.ndarray) -> tuple[np.ndarray, str]:
    """Each character's share of its token in one script, and the pairs, such as 頭髮, with a lesser form."""
    table = hanzi_table()
    native = [char not in table or table[char].script in ("both", script) for char in chars]
    counts = frequencies(words, chars) + np.where(native, 1e-9, 1e-12)
    shares = counts / np.bincount(tokens, counts)[tokens]
    token_of = dict(zip(chars, tokens.tolist(), strict=True))
    usual = {tokens[i]: chars[i] for i in np.argsort(shares, kind="stable")}
    contested = {chars[i] for i in np.flatnonzero((shares > 1e-3) & (shares < 1 - 1e-3))}
    pairs: Counter[str] = Counter()
    for word, count in words:
        if not contested.isdisjoint(word):
            for i in range(1, len(word)):
                if word[i] in contested and word[i - 1] in token_of:
                    pairs[word[i - 1 : i + 1]] += round(count * 1e9)
    best = {(token_of[pair[0]], token_of[pair[1]]): pair for pair, _ in reversed(pairs.most_common())}
    lesser = sorted(pair for (_, token), pair in best.items() if pair[1] != usual[token])
    return np.maximum(shares, OTHER_SCRIPT).astype(np.float32), "".join(lesser)


def codes(text: str) -> np.ndarray:
    return np.frombuffer(text.encode("utf-32-le"), "<u4")


def build(open_gram: Path, rime: Path, jieba: Path, tslminfo: str) -> dict[str, np.ndarray]:
    folded = folding()
    chars = sorted(folded)
    numbers = {form: i for i, form in enumerate(sorted(set(folded.values())), OTHER + 1)}
    token_of = {char: numbers[form] for char, form in folded.items()}
    tokens = np.array([token_of[char] for char in chars])

    def spelled(word: str) -> list[int]:
        return [token_of.get(char, OTHER) for char in word] or [OTHER]

    def inside(words: Words, weight: float) -> list[list[Grams]]:
        return inside_words([spelled(word) for word, _ in words], weight * np.array([n for _, n in words]))

    essay, cantonese = read_counts(rime / "essay.txt"), read_counts(rime / "essay-cantonese.txt")
    simplified = converted(essay, "t2s")
    traditional = converted(essay, "t2tw") * 2 + converted(essay, "t2hk")
    running = spelled_out(list(map(spelled, read_words(open_gram))), read_word_grams(open_gram, tslminfo))
    length = running[0][0][1].sum()
    # rime-essay gives only spellings, so that no array falls under two share-alike licences.
    mandarin = [
        [(grams, joint * (1 - JIEBA_WEIGHT) / length) for grams, joint in parts] + listed
        for parts, listed in zip(running, inside(read_counts(jieba), JIEBA_WEIGHT), strict=True)
    ]
    # In these counts 系 mostly stands for 係, as typed in haste.
    traditional += [(word.replace("系", "係"), count * CANTONESE_SPELLINGS) for word, count in cantonese]
    arrays = {
        "format_version": np.array(FORMAT_VERSION),
        "chars": codes("".join(chars)),
        "tokens": tokens.astype(np.uint16),
        **tables("mandarin", mandarin, len(numbers) + 1),
        **tables("cantonese", inside(cantonese, 1), len(numbers) + 1),
    }
    for script, words in (("simplified", simplified), ("traditional", traditional)):
        shares, pairs = spellings(words, script, chars, tokens)
        arrays |= {f"{script}.shares": shares, f"{script}.pairs": codes(pairs)}
    return arrays


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--open-gram", type=Path, required=True, help="folder of lm_sc.t3g and pydict_sc.bin")
    parser.add_argument(
        "--rime", type=Path, required=True, help="folder of essay.txt and essay-cantonese.txt"
    )
    parser.add_argument("--jieba", type=Path, required=True, help="jieba's dict.txt")
    parser.add_argument("--tslminfo", default="tslminfo", help="SunPinyin's program that lists a model")
    parser.add_argument("--out", type=Path, default=LANGUAGE)
    args = parser.parse_args()
    arrays = build(args.open_gram, args.rime, args.jieba, args.tslminfo)
    np.savez_compressed(args.out, allow_pickle=False, **arrays)
    print(f"{args.out}: {args.out.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
