"""What the score is told of a box's size and place in its row. Lengths are in character heights."""

from collections.abc import Sequence

import numpy as np

from xiezi.charsets import Charset, is_latin
from xiezi.decoding.characters import facts
from xiezi.lines.page.geometry import kinds, misfits
from xiezi.page.layout import STRUCK, Row

MARKS = "，。、.“”："
"""Known by their size and place even where their shape says little, and so always on offer."""

_OWN_WEIGHT = {
    "comma": "，,",
    "full stop": "。",
    "pause": "、",
    "point": ".",
    "quote": "“”",
    "one": "一",
    "dash": "-",
    "circled": "①②③④⑤⑥⑦⑧⑨⑩",
    "celsius": "℃",
    "repeat": "々",
    "bar": "丨|!！lI",
}
_GROUP_OF = {char: name for name, group in _OWN_WEIGHT.items() for char in group}
_USUAL_SIGNS = "，,。、.“”：:；;！!？?（）()《》—…-%/①②③④⑤⑥⑦⑧⑨⑩℃+=·"
_BESIDE_LATIN = 40.0  # There, a gap is far more often meant as a space than between hanzi.
_SPACE, _PER_GAP, _NARROWEST_SPACE = 0.22, 8.0, 0.22


def place_features(
    row: Row, outlines: np.ndarray, chars: Sequence[str]
) -> list[dict[str, float | np.ndarray]]:
    """Return the features of each box, for the characters that it may be."""
    middles, sides = (
        (outlines[:, :2] + outlines[:, 2:]) // 2,
        (outlines[:, 2:] - outlines[:, :2]) / row.height,
    )
    xs, ys = middles.clip(0, np.subtract(row.ink.shape[::-1], 1)).T
    drops = (ys - row.middles[xs]) / row.height
    # In a column, marks stand to either side of the middle.
    measures = np.column_stack([sides[:, ::-1], np.abs(drops)] if row.vertical else [sides, drops])
    centred = np.log(row.centres[ys, xs] + 0.01)
    found: list[dict[str, float | np.ndarray]] = []
    for own, misfit, centre, (length, breadth) in zip(chars, misfits(measures), centred, sides, strict=True):
        classes, (width, height, drop) = facts(own).classes, misfit[kinds(own)].T
        hanzi, sign, groups = classes == 0, classes > 0, np.array([_GROUP_OF.get(char, "") for char in own])
        is_mark = _among(own, "，。、.“”：,")
        found.append(
            {
                "hanzi's width": width * hanzi,
                "hanzi's height": height * hanzi,
                "hanzi's drop": drop * hanzi,
                "sign's width": width * sign,
                "sign's height": height * sign,
                "sign's drop": drop * sign,
                "letter's misfit": (width + height + drop) * (sign & (classes < 3)),
                "hanzi's length": min(length, 1.0) * hanzi,
                "overlong": max(length - 1.2, 0),
                "mark's size": max(length, breadth) * is_mark,
                "hanzi's centre": centre * hanzi,
                "sign's centre": centre * sign,
                "mark": is_mark,
                "traditional": ~np.fromiter(map(Charset.SIMPLIFIED.admits, own), bool, len(own)),
                "unusual sign": (classes == 3) & ~_among(own, _USUAL_SIGNS),
            }
            | {name: groups == name for name in set(groups.tolist()) if name}
        )
    return found


class Spacing:
    """A gap counts by how far it exceeds the row's usual ones, since some hands leave only wide gaps."""

    def __init__(self, row: Row, boxes: np.ndarray) -> None:
        # What is crossed out leaves no gap.
        places = np.append(0, (row.struck.max(axis=0) < STRUCK / 2).cumsum()) / row.height
        self._before = places[np.maximum.accumulate(boxes[:, 2])]
        self._after = places[np.minimum.accumulate(boxes[::-1, 0])[::-1]]
        widest = np.sort(np.append(self._after[1:] - self._before[:-1], 0).clip(0))[::-1]
        self._usual = float(widest[min(int(0.45 * len(row.middles) / row.height), len(widest) - 1)])

    def odds(self, start: int, first: int, beside_latin: bool = False) -> float | None:
        """Return the log odds of a space between the boxes before `start` and those from `first` on."""
        if not start or (gap := self._after.item(first) - self._before.item(start - 1)) < _NARROWEST_SPACE:
            return None
        excess = gap - self._usual
        return min(_PER_GAP * (excess - _SPACE) + _BESIDE_LATIN * excess * beside_latin, 16.0)


def is_by_latin(before: str, after: str) -> bool:
    """Whether a gap between two characters may well part words. Within a number, a 1 leaves one unmeant."""
    return (is_latin(before) or is_latin(after)) and not (before.isdigit() and after.isdigit())


def _among(chars: str, group: str) -> np.ndarray:
    return np.fromiter(map(group.__contains__, chars), bool, len(chars))
