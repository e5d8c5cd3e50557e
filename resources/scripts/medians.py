"""Turn the brush medians of hanzi-writer-data into pen strokes."""

import json
import math
from pathlib import Path

import numpy as np
from glyphs import EM, Array, arc_lengths, simplified

SOURCE_EM = 1024
SOURCE_TOP = 900
LONGEST_ENTRY = 24
LONGEST_EXIT = 22
TOLERANCE = 2.2


def read_medians(folder: Path) -> dict[str, list[Array]]:
    """Every character's strokes in the em box, y down."""
    characters = {}
    for path in sorted(folder.glob("?.json")):
        medians = json.loads(path.read_bytes())["medians"]
        upright = [np.array([(x, SOURCE_TOP - y) for x, y in median], float) for median in medians]
        characters[path.stem] = [pen_stroke(median * EM / SOURCE_EM) for median in upright]
    if not characters:
        raise SystemExit(f"{folder}: no character files of hanzi-writer-data here")
    return characters


def pen_stroke(median: Array) -> Array:
    return _without_exit(simplified(_without_entry(median), TOLERANCE))


def _heading(start: Array, end: Array) -> float:
    """Degrees clockwise from rightwards."""
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))


def _without_entry(median: Array) -> Array:
    """Drop the short slant, down and to the right, with which a brush lands before the stroke proper."""
    lengths = arc_lengths(median)
    reach = min(LONGEST_ENTRY, 0.4 * lengths[-1])
    best, best_score = 0, 0.0
    for corner in range(1, len(median) - 1):
        if lengths[corner] > reach:
            break
        ahead = min(int(lengths.searchsorted(lengths[corner] + 14)), len(median) - 1)
        entry, body = _heading(median[0], median[corner]), _heading(median[corner], median[ahead])
        turn = abs((body - entry + 180) % 360 - 180)
        # A level start is the first leg of a small ㇕ or ㇇, and a leftward one that of a ㇜.
        is_leg = lengths[corner] > 10 and (-40 < entry < 12 or entry > 105)
        if turn > 22 and not is_leg and turn * lengths[corner] ** 0.5 > best_score:
            best, best_score = corner, turn * lengths[corner] ** 0.5
    return median[best:]


def _without_exit(stroke: Array) -> Array:
    """Straighten the dip where a brush presses at the end of a level stroke. True hooks turn much further."""
    if len(stroke) != 3:
        return stroke
    body, tail = np.diff(arc_lengths(stroke))
    level = -20 < _heading(stroke[0], stroke[1]) < 5
    if level and tail < min(LONGEST_EXIT, 0.4 * body) and 0 < _heading(stroke[1], stroke[2]) < 45:
        return stroke[[0, 2]]
    return stroke
