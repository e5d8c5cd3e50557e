"""Characters that shape alone cannot tell apart, or only just."""

import string
from collections.abc import Container, Sequence

import numpy as np

from xiezi.charsets import is_hanzi, usage
from xiezi.decoding.weights import Weights, load_weights

TWINS = (
    *("一-—_", "口□囗", "0。Oo〇○", "|丨", "十+", "二=", "三≡", "、丶", ".·"),
    *("，,’", "；;", "：:", "？?", "！!", "（(", "）)"),
    *("Cc", "Ss", "Vv", "Ww", "Xx×", "Zz"),
)
"""No hand writes these differently, once size and place are gone. Each group has one shape."""

LOOK_ALIKES = (
    *("1l|丨.·", "工I", "2Zz", "5Ss", "9qg", "Kk", "Pp", "Uu", "丫Yy", "丁Tτ", "十+七t", "人入λ", "八Λ^"),
    *("个↑", "井#", "中Φ", "土士±", "，,’、丶'", "〈<", "〉>", "（(〔[", "）)〕]"),
)
"""Careful hands tell these apart, but the text around them is the better guide. No twins are parted."""

_TWINS_OF = {char: group for group in TWINS for char in group}
_ALIKE = _TWINS_OF | {char: group for group in LOOK_ALIKES for char in group}
MEMBERS = "".join(_ALIKE)


def twins_of(char: str) -> str:
    """Return the character's group of twins, which may be just itself."""
    return _TWINS_OF.get(char, char)


def look_alikes_of(char: str) -> str:
    """Return the character with its twins and look-alikes."""
    return _ALIKE.get(char, char)


def shares(group: str, known: Container[str], weights: Weights | None = None) -> dict[str, float]:
    """Return how a shape's probability is dealt among the twins that a model knows, the largest first."""
    weights = load_weights("alone") if weights is None else weights
    chars = [char for char in group if char in known]
    odds = np.exp(
        [weights["twin's usage"] * _USED.get(c, 0) + weights["full stop"] * (c == "。") for c in chars]
    )
    odds += odds.max(initial=0) * np.exp(weights["any twin"])
    return dict(sorted(zip(chars, (odds / odds.sum()).tolist(), strict=True), key=lambda item: -item[1]))


_USED = dict(zip(MEMBERS, np.log(usage(MEMBERS)).tolist(), strict=True))


class LookAlikes:
    """Scores the look-alikes among a model's characters, for one that stands alone.

    Probability moves within each group, and never out of one.
    """

    def __init__(self, charset: Sequence[str], weights: Weights | None = None) -> None:
        weights = load_weights("alone") if weights is None else weights
        index = {char: i for i, char in enumerate(charset) if char in _ALIKE}
        self.columns = np.array([*index.values()], np.intp)
        dealt = {char: shares(twins_of(char), index, weights) for char in index}
        self.shares = np.array([dealt[char][char] for char in index], np.float32)
        """Each one's share among its twins."""
        standings = np.array([_standing(char, weights) for char in index])
        least = weights["any look-alike"]
        self.odds = (np.logaddexp(standings, least) - np.logaddexp(0, least)).astype(np.float32)
        """The log of the factor by which each gains on its look-alikes."""
        self._twins, self._alike = (
            np.equal.outer(groups, groups).astype(np.float32)
            for groups in (np.array([*map(of, index)], str) for of in (twins_of, look_alikes_of))
        )

    def __call__(self, probabilities: np.ndarray) -> np.ndarray:
        """Deal out the look-alikes' probabilities in these rows, in place, and return the rows."""
        dealt = probabilities[:, self.columns] @ self._twins * self.shares
        weighed = dealt * np.exp(self.odds)
        probabilities[:, self.columns] = weighed / (weighed @ self._alike).clip(1e-30) * (dealt @ self._alike)
        return probabilities


def _standing(char: str, weights: Weights) -> float:
    """Return the weighted log of how much a shape is used, against the most used one like it.

    Hanzi count as level. A letter among digits and letters has a weight of its own.
    """
    if is_hanzi(twins_of(char)[0]):
        return 0.0
    own, most = (max(map(_USED.__getitem__, of(char))) for of in (twins_of, look_alikes_of))
    letter = char in string.ascii_letters and look_alikes_of(char)[0].isascii()
    return (own - most) * weights["letter's usage" if letter else "look-alike's usage"]
