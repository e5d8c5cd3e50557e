"""Read open-gram's word trigram model, as SunPinyin packages it, and spell it out in characters."""

import re
import struct
import subprocess
from pathlib import Path

import numpy as np

Grams = tuple[np.ndarray, np.ndarray]
"""Runs of tokens, one a row, and the share of running text that each makes up."""


def read_words(folder: Path) -> list[str]:
    """The words by their number. The empty word stands for digits, letters and rarer signs."""
    raw = (folder / "pydict_sc.bin").read_bytes()
    (start,) = struct.unpack_from("<I", raw, 8)
    return raw[start:].decode("utf-32-le").split("\0")


def read_word_grams(folder: Path, tslminfo: str) -> list[Grams]:
    """Single words, pairs and triples, each with its joint probability."""
    listing = subprocess.check_output([tslminfo, "-v", "-p", folder / "lm_sc.t3g"])
    sections = re.split(rb"\\\d-gram\\\d+\n", listing)[2:]
    orders: list[Grams] = []
    for order, section in enumerate(sections, 1):
        table = np.loadtxt(section.splitlines(), usecols=range(order + 1))
        grams, joint = table[:, :order].astype(np.int64), table[:, order]
        if orders:
            joint = joint * look_up(orders[-1], grams[:, :-1])
        orders.append((grams, joint))
    return orders


def packed(grams: np.ndarray) -> np.ndarray:
    """One number for each row, in the rows' own order."""
    return (grams << 20 * np.arange(grams.shape[1])[::-1]).sum(axis=1)


def look_up(known: Grams, grams: np.ndarray) -> np.ndarray:
    """The values of `grams` in a sorted table, or 0."""
    keys, wanted = packed(known[0]), packed(grams)
    places = np.searchsorted(keys, wanted).clip(max=len(keys) - 1)
    return known[1][places] * (keys[places] == wanted)


def inside_words(words: list[list[int]], counts: np.ndarray) -> list[list[Grams]]:
    """The runs of one, two and three tokens within words."""
    tokens = np.array([token for word in words for token in word])
    owner = np.repeat(np.arange(len(words)), list(map(len, words)))
    orders = []
    for order in (1, 2, 3):
        starts = np.flatnonzero(owner[: len(owner) - order + 1] == owner[order - 1 :])
        orders.append([(tokens[starts[:, None] + np.arange(order)], counts[owner[starts]])])
    return orders


def spelled_out(words: list[list[int]], word_grams: list[Grams]) -> list[list[Grams]]:
    """The runs of one, two and three tokens in running text, within words and across them."""
    (singles, single_joint), (pairs, pair_joint), (triples, triple_joint) = word_grams
    orders = inside_words([words[i] for i in singles[:, 0]], single_joint)
    long = np.array([len(word) > 1 for word in words])
    heads = np.array([(word * 2)[:2] for word in words])
    tails = np.array([(word * 2)[-2:] for word in words])
    left, right = pairs.T
    around = np.hstack([tails[left], heads[right]])
    orders[1].append((around[:, 1:3], pair_joint))
    orders[2].append((around[long[left], :3], pair_joint[long[left]]))
    orders[2].append((around[long[right], 1:], pair_joint[long[right]]))
    short = ~long[triples[:, 1]]
    left, middle, right = triples[short].T
    orders[2].append((np.stack([tails[left, 1], heads[middle, 0], heads[right, 0]], 1), triple_joint[short]))
    return orders
