"""Read KanjiVG's strokes and component trees: the Japanese forms of characters."""

from collections import defaultdict
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import numpy as np
from component_trees import SAME_STROKES
from fontTools.pens.recordingPen import RecordingPen
from fontTools.svgLib.path import parse_path
from glyphs import EM, Array, Glyph, Part
from medians import pen_stroke

SOURCE_EM = 109
_PLACES = {"left": "⿰0", "right": "⿰1", "top": "⿱0", "bottom": "⿱1", "kamae": "⿴0", "kamaec": "⿴1"}
_PLACES |= {"tare": "⿸0", "tarec": "⿸1", "nyo": "⿺0", "nyoc": "⿺1"}
_ALONG = np.linspace(0, 1, 7)[1:, None]
_BEZIER = np.hstack([(1 - _ALONG) ** (3 - k) * _ALONG**k * ways for k, ways in enumerate((1, 3, 3, 1))])


def read_kanjivg(folder: Path) -> dict[str, Glyph]:
    """The standard form of every character, in the em box."""
    glyphs = {}
    for path in sorted(folder.glob("?????.svg")):
        char, root = chr(int(path.stem, 16)), ElementTree.parse(path).getroot()[0][0]
        numbers = {element: i for i, element in enumerate(root.iterfind(".//{*}path"))}
        glyphs[char] = Glyph(
            char, [_stroke(element.attrib["d"]) for element in numbers], _parts(root, numbers)
        )
    if not glyphs:
        raise SystemExit(f"{folder}: no character files of KanjiVG here")
    return glyphs


def _stroke(path: str) -> Array:
    pen = RecordingPen()
    parse_path(path, pen)
    points: list[Any] = []
    for command, controls in pen.value:
        points += [*(_BEZIER @ [points[-1], *controls])] if command == "curveTo" else controls
    return pen_stroke(np.array(points) * EM / SOURCE_EM)


def _parts(parent: ElementTree.Element, numbers: dict[ElementTree.Element, int]) -> tuple[Part, ...]:
    """The parent's components. One that is written in two goes, as 囗 is, becomes one part."""
    pieces = defaultdict(list)
    for group in parent.iterfind("{*}g"):
        facts = {key.rpartition("}")[2]: value for key, value in group.attrib.items()}
        pieces[facts.get("element") if "part" in facts else group].append((group, facts))
    enclosed = any(found[0][1].get("position") == "kamae" for found in pieces.values())
    parts = []
    for found in pieces.values():
        group, facts = found[0]
        strokes = sorted(numbers[path] for piece, _ in found for path in piece.iterfind(".//{*}path"))
        is_whole = "partial" not in facts and ("part" not in facts or len(found) > 1)
        name = facts.get("element", "") if is_whole else ""
        place = _PLACES.get(facts.get("position", ""), "⿴1" if enclosed else "⿻0")
        inner = _parts(group, numbers) if len(found) == 1 else ()
        parts.append(Part(SAME_STROKES.get(name, name) if len(name) == 1 else "", place, (*strokes,), inner))
    return tuple(part for part in parts if part.strokes)
