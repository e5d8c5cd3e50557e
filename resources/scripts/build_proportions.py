"""Derive proportions.json: how wide each hanzi is for its height, by its stroke template."""

import json
from collections import defaultdict

import numpy as np

from xiezi.charsets import is_hanzi
from xiezi.lines.decoding.geometry import aspects
from xiezi.templates import Templates
from xiezi_resources import PROPORTIONS

STEP = 0.05


def main() -> None:
    chars: dict[int, str] = defaultdict(str)
    for char, (template, *_) in sorted(Templates().items()):
        if is_hanzi(char):
            chars[round(float(aspects(np.ptp(template.ink.points, axis=0))) / STEP)] += char
    table = {"format_version": 1, "aspects": {f"{step * STEP:.2f}": chars[step] for step in sorted(chars)}}
    PROPORTIONS.write_bytes((json.dumps(table, ensure_ascii=False, indent=1) + "\n").encode())


if __name__ == "__main__":
    main()
