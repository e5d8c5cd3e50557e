"""Ink for tests, made from the bundled templates."""

import json
import struct
from functools import cache

import numpy as np

from xiezi.templates import Templates
from xiezi.training.synthesis.imitate import imitate

templates = cache(Templates)


def written(char, seed=0, haste=0.3):
    """Strokes of whole-number points in a 1000-unit box."""
    ink = imitate(templates()[char][0].ink, haste, np.random.default_rng(seed))
    return [(stroke * 1000 + 100).round().astype(int).tolist() for stroke in ink.strokes()]


def records(chars, writers=1, first_seed=0):
    return [
        {"strokes": written(char, first_seed + 1000 * writer + i), "label": char, "writer": f"w{writer}"}
        for writer in range(writers)
        for i, char in enumerate(chars)
    ]


def write_jsonl(path, rows):
    path.write_text("".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows), encoding="utf-8")
    return path


def json_lines(text):
    return [json.loads(line) for line in text.splitlines()]


def pot_record(label, strokes):
    values = [value for stroke in strokes for point in [*stroke, (-1, 0)] for value in point] + [-1, -1]
    tag = label.encode("gb18030")[::-1].ljust(4, b"\0")
    return struct.pack(f"<H4sH{len(values)}h", 8 + 2 * len(values), tag, len(strokes), *values)
