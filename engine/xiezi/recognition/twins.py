"""Characters that no hand writes differently, once size and position are gone."""

from collections.abc import Container, Sequence

import numpy as np

# The everyday character first. Each group's probability is pooled and dealt out again in this order.
GROUPS = (
    *("一-—_", "口□囗", "0。Oo〇○", "|丨", "十+", "二=", "三≡", "、丶", ".·"),
    *("，,’", "；;", "：:", "？?", "！!", "（(", "）)"),
    *("Cc", "Ss", "Vv", "Ww", "Xx×", "Zz"),
)
_CHINESE_RATIO, _OTHER_RATIO = 0.3, 0.7  # of each twin's share to the one before it

# Careful hands do tell these apart, but in a close call people mean the first, by about these odds.
_FAVOURITES = (
    *(("工", "I", 100), ("丁", "Tτ", 100), ("七", "t", 100), ("入人", "λ", 100), ("八", "Λ^", 100)),
    *(("个", "↑", 100), ("井", "#", 100), ("中", "Φ", 100), ("土士", "±", 500)),
    ("1", "|丨.·", 30),  # A pen's dot, scaled up, is often an upright line.
)

# Careful hands tell these apart too, but the text around them is the better guide.
_NEAR_TWINS = (
    *("1lI|丨", "2Zz", "5Ss", "9q", "Kk", "Pp", "Uu", "入λ", "丁T", "工I", "丫Y", "井#", "，,’、丶"),
    *("〈<", "〉>", "〔（([", "〕）)]"),
)


def shares(group: str, known: Container[str]) -> dict[str, float]:
    """How shape alone deals a group's probability among the members that a model knows."""
    ratio = _OTHER_RATIO if group[0].isascii() else _CHINESE_RATIO
    weights = {char: ratio**place for place, char in enumerate(c for c in group if c in known)}
    return {char: weight / sum(weights.values()) for char, weight in weights.items()}


def group_of(char: str) -> str:
    """The character and its twins, in their order."""
    return next((group for group in GROUPS if char in group), char)


def look_alikes(char: str) -> set[str]:
    """The characters that context may put in this one's place, however clearly it was written."""
    return {char}.union(*(group for group in (*_NEAR_TWINS, *GROUPS) if char in group))


class Twins:
    """Moves probability within each group, and never out of one."""

    def __init__(self, charset: Sequence[str]) -> None:
        index = {char: i for i, char in enumerate(charset)}
        contests = [favourites + others for favourites, others, _ in _FAVOURITES]
        chars = [char for char in dict.fromkeys("".join([*GROUPS, *contests])) if char in index]
        dealt = {char: shares(group_of(char), index) for char in chars}
        rivals = {char: next((group for group in contests if char in group), char) for char in chars}
        square = (len(chars), len(chars))
        mixing = [dealt[giver].get(taker, 0.0) for giver in chars for taker in chars]
        rivalry = [float(one in rivals[other]) for one in chars for other in chars]
        favour = {char: float(odds) for favourites, _, odds in _FAVOURITES for char in favourites}
        odds = [favour.get(char, 1.0) for char in chars]
        self._members = np.array([index[char] for char in chars], np.intp)
        self._mixing = np.array(mixing, np.float32).reshape(square)
        self._rivalry = np.array(rivalry, np.float32).reshape(square)
        self._odds = np.array(odds, np.float32)

    def __call__(self, probabilities: np.ndarray) -> np.ndarray:
        """Share out the twins' probabilities in these rows, in place, and return the rows."""
        dealt = probabilities[:, self._members] @ self._mixing
        weights = dealt * self._odds
        settled = weights / np.maximum(weights @ self._rivalry, 1e-30) * (dealt @ self._rivalry)
        probabilities[:, self._members] = settled
        return probabilities
