"""The usual size and place of each kind of character in a line."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np


class _Kind(NamedTuple):
    """The usual range of each measure, in character heights. A drop is a centre's depth in its line."""

    chars: str
    width: tuple[float, float]
    height: tuple[float, float]
    drop: tuple[float, float]


_KINDS = (
    _Kind("", (0.5, 1.1), (0.55, 1.3), (-0.12, 0.12)),  # hanzi, and all that is not listed
    _Kind("日曰月目了卜口白自丁夕巾中个卡早乡片丫", (0.4, 1.0), (0.45, 1.3), (-0.12, 0.12)),
    _Kind("二三八人入工四心山小土士上下之以儿几又己已巳匕川皿", (0.55, 1.2), (0.35, 1.1), (-0.12, 0.15)),
    _Kind("々", (0.2, 0.6), (0.25, 0.7), (-0.1, 0.3)),
    _Kind("一—", (0.5, 1.3), (0, 0.3), (-0.15, 0.15)),
    _Kind("-~=", (0.15, 0.45), (0, 0.3), (-0.15, 0.2)),
    _Kind("_…", (0.4, 1.3), (0, 0.2), (0, 0.55)),
    _Kind("，,。、", (0, 0.33), (0.05, 0.38), (0.1, 0.7)),
    _Kind(".", (0, 0.12), (0, 0.12), (0.2, 0.6)),
    _Kind("·", (0, 0.15), (0, 0.15), (-0.15, 0.1)),
    _Kind("‘’“”'\"`^°", (0, 0.4), (0.05, 0.38), (-0.6, -0.18)),
    _Kind("：:；;", (0, 0.25), (0.25, 0.75), (-0.05, 0.3)),
    _Kind("！!（）()〔〕[]|1lIij", (0, 0.35), (0.55, 1.3), (-0.15, 0.2)),
    _Kind("？?《》〈〉【】「」『』<>/023456789bdfghkpqty", (0.18, 0.7), (0.5, 1.3), (-0.15, 0.25)),
    _Kind("ABCDEFGHJKLMNOPQRSTUVWXYZ%〇○", (0.25, 0.95), (0.6, 1.3), (-0.15, 0.15)),
    _Kind("acemnorsuvwxz+×*", (0.2, 0.8), (0.3, 0.65), (-0.05, 0.3)),
)
_RANGES = np.array([kind[1:] for kind in _KINDS])
_KIND_OF = {char: i for i, kind in enumerate(_KINDS) for char in kind.chars}
_SLACK = 0.1  # Straying this far beyond a range costs half a nat.


def kinds(chars: Sequence[str]) -> np.ndarray:
    """Return each character's place among the kinds of `misfits`."""
    return np.array([_KIND_OF.get(char, 0) for char in chars], np.intp)


def usual_ranges(chars: Sequence[str]) -> np.ndarray:
    """Return (characters, 3, 2): the least and most width, height and drop of each."""
    return _RANGES[kinds(chars)]


def misfits(measures: np.ndarray) -> np.ndarray:
    """Return (boxes, kinds, 3): how ill each box's width, height and drop suit each kind, from 0 up."""
    measures = measures[:, None]
    beyond = np.maximum(_RANGES[..., 0] - measures, measures - _RANGES[..., 1]).clip(0, 100)
    return np.log1p((beyond / _SLACK) ** 2 / 1.5)
