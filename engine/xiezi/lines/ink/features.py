"""The named features of a run of strokes, taken as each of its candidates."""

import math
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from xiezi.decoding.characters import CLASSES, facts
from xiezi.decoding.lattice import Span
from xiezi.decoding.look_alikes import MEMBERS
from xiezi.decoding.shapes import Shortlist
from xiezi.lines.ink.geometry import KIND, SPACE, WHOLE, shipped_geometry
from xiezi.lines.ink.measures import aspects, intricacies

MARKS = "，。、.:"
"""Known by their size and place, even where their shape says little."""
PINNED = {"pinned": 60.0}
"""The weight by which the user's own choice outweighs all else."""


@dataclass(frozen=True, eq=False)
class Shown:
    """A run of strokes that the recogniser has seen, with the features that its neighbours do not change."""

    shortlist: Shortlist
    kinds: np.ndarray
    alike: np.ndarray
    """Whether each candidate has look-alikes."""
    distinct: np.ndarray
    """Whether it is a hanzi that has none."""
    standing: float
    """How far the best stands out."""


class Setting(NamedTuple):
    """Where a span stands in its ink."""

    jump: float
    """The log odds of the cut before it."""
    pause: float
    size: float
    """The log of its size, over that of the largest stroke near it or, if it is alone, of the guide."""
    surplus: float
    alone: float
    guided: float
    opening: float
    """Whether it is alone, with no text before it either."""


def shown(shortlist: Shortlist, sides: np.ndarray, lengths: np.ndarray) -> Shown:
    """Compare a run of strokes, by its box and the strokes' lengths, with its candidates' templates."""
    chars, own = shortlist.chars, shortlist.features
    usual, hanzi = shipped_geometry().usual(chars), facts(chars).classes == 0
    marks, points, alike = (
        np.array([char in some for char in chars], bool) for some in (MARKS, ".·", MEMBERS)
    )
    more_ink = 3 * (intricacies(lengths.sum(), sides) - usual.intricacies) * hanzi
    wider = 3 * (aspects(sides) - usual.aspects) * hanzi
    more_strokes = np.maximum(len(lengths) - usual.strokes.astype(int), 0)
    features = {
        **own,
        "too wide": np.log1p(np.maximum(wider, 0) ** 2),
        "far too wide": np.maximum(wider - 1.2, 0),
        "too tall": np.log1p(np.minimum(wider, 0) ** 2),
        "too much ink": np.maximum(more_ink, 0),
        "too little ink": np.maximum(-more_ink, 0),
        "too many strokes": np.log1p(more_strokes),
        "far too many strokes": np.maximum(more_strokes - 2, 0) / 3,
        "too few strokes": np.maximum(np.log(usual.strokes / len(lengths)), 0),
        "shape by strokes": own["shape"] * math.log(len(lengths)),
        "mark": marks,
        "point": points,
    }
    standing = np.add(own["stands out"], own["sign stands out"])[:1].sum()
    return Shown(shortlist._replace(features=features), usual.kinds, alike, hanzi & ~alike, float(standing))


def surpluses(seen: Mapping[tuple[int, int], Shown]) -> list[float]:
    """Return how much better each span's first candidate is shown by less of the same ink.

    The recogniser all but overlooks a comma or a 1 beside a hanzi, so the hanzi alone looks just as good.
    """
    rivals = defaultdict(list)
    for cuts, one in seen.items():
        rivals[one.shortlist.chars[:1]].append((*cuts, one.standing))
    found = []
    for (start, end), one in seen.items():
        parts = [
            standing
            for first, last, standing in rivals[one.shortlist.chars[:1]]
            if (first == start and last < end) or (last == end and first > start)
        ]
        found.append(min(max(5 * (max(parts) - one.standing) + 0.5, 0), 4) if parts else 0.0)
    return found


def span_of(cuts: tuple[int, int], seen: Shown, judged: np.ndarray, setting: Setting) -> Span:
    """Return a span, given also its row of `Geometry.judge`."""
    (chars, own, mass, _), distinct = seen.shortlist, seen.distinct
    suits, whole = judged[KIND][seen.kinds], float(judged[WHOLE])
    features = {
        **own,
        "whole": whole,
        "surely not whole": min(whole + 3, 0.0),
        "surplus ink": setting.surplus,
    }
    if (
        setting.alone
    ):  # With no neighbours only a guide gives a size, and that tells just marks from the rest.
        classes = facts(chars).classes
        features |= {f"{name} alone": classes == i for i, name in enumerate(CLASSES)}
        features["clear and rare alone"] = own["clear and rare"]
        features["sign stands out alone"] = own["sign stands out"] * ~seen.alike
        features["look-alike's odds at the opening"] = (
            own["prior alone"] + own["twin's share"]
        ) * setting.opening
        features["prior at the opening"] = np.maximum(own["prior"] + 9, -4) * distinct * setting.opening
        features["commonest at the opening"] = own["prior of the commonest"] * distinct * setting.opening
        features["mark's size alone"] = suits * own["mark"] * setting.guided
        features["mark far smaller than the guide"] = own["mark"] * min(max(-setting.size - 1.2, 0), 1)
    else:
        features["size and place"] = suits * ~distinct
        features["mark's size"], features["point's size"] = (
            own[name] * (setting.size + 1.5) for name in ("mark", "point")
        )
        features["pen jump"], features["pause"] = setting.jump if cuts[0] else 0.0, setting.pause
    return Span(*cuts, chars, features, float(judged[SPACE]) if cuts[0] else None, mass)


def with_pin(shortlist: Shortlist, pin: str) -> Shortlist:
    """Return a shortlist in which the user has chosen this character."""
    chars, features, _, columns = shortlist
    if pin not in chars:
        chars, features = chars + pin, {name: np.append(values, 0) for name, values in features.items()}
    return Shortlist(chars, {**features, "pinned": np.array([char == pin for char in chars])}, 1.0, columns)
