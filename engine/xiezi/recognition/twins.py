"""Characters that no hand writes differently, once size and position are gone."""

from collections.abc import Container, Sequence
from functools import cache

import numpy as np

from xiezi.charsets import usage

# Each group's probability is pooled, and dealt out again by how often its members are used.
GROUPS = (
    *("一-—_", "口□囗", "0。Oo〇○", "|丨", "十+", "二=", "三≡", "、丶", ".·"),
    *("，,’", "；;", "：:", "？?", "！!", "（(", "）)"),
    *("Cc", "Ss", "Vv", "Ww", "Xx×", "Zz"),
)
# Of the leader's weight, so that a seldom used twin, or a sign in a contest, is still offered.
_LEAST_SHARE, _LEAST_ODDS = 0.015, 0.04
_LONE_STOP = 0.07  # of its usage: with no text before it to end, a ring is seldom a full stop

# Careful hands tell these signs from the characters before them. A close call goes by how often each is used.
_CONTESTS = (
    *(("工", "I"), ("丁", "Tτ"), ("七十", "t"), ("人入", "λ"), ("八", "Λ^"), ("个", "↑"), ("井", "#")),
    *(("中", "Φ"), ("土士", "±"), ("1", "|丨.·")),
)

# Careful hands tell these apart too, but the text around them is the better guide.
_NEAR_TWINS = (
    *("1lI|丨", "2Zz", "5Ss", "9q", "Kk", "Pp", "Uu", "入λ", "丁T", "工I", "丫Y", "井#", "，,’、丶"),
    *("〈<", "〉>", "〔（([", "〕）)]"),
)


def shares(group: str, known: Container[str]) -> dict[str, float]:
    """Return how a group's probability is dealt among the members that a model knows, the largest first."""
    used = {char: _usage().get(char, 1.0) for char in group if char in known}
    weights = {char: max(share, _LEAST_SHARE * max(used.values())) for char, share in used.items()}
    return {
        char: weights[char] / sum(weights.values()) for char in sorted(weights, key=lambda c: -weights[c])
    }


@cache
def _usage() -> dict[str, float]:
    chars = "".join([*GROUPS, *map("".join, _CONTESTS)])
    found = dict(zip(chars, usage(chars), strict=True))
    return found | {"。": _LONE_STOP * found["。"]}


def group_of(char: str) -> str:
    """The character and its twins."""
    return next((group for group in GROUPS if char in group), char)


def look_alikes(char: str) -> set[str]:
    """The characters that context may put in this one's place, however clearly it was written."""
    return {char}.union(*(group for group in (*_NEAR_TWINS, *GROUPS) if char in group))


class Twins:
    """Moves probability within each group, and never out of one."""

    def __init__(self, charset: Sequence[str]) -> None:
        index = {char: i for i, char in enumerate(charset)}
        contests = [*map("".join, _CONTESTS)]
        chars = [char for char in dict.fromkeys("".join([*GROUPS, *contests])) if char in index]
        dealt = {char: shares(group_of(char), index) for char in chars}
        rivals = {char: next((group for group in contests if char in group), char) for char in chars}
        square = (len(chars), len(chars))
        mixing = [dealt[giver].get(taker, 0.0) for giver in chars for taker in chars]
        rivalry = [float(one in rivals[other]) for one in chars for other in chars]
        favour = {
            sign: min(max(_usage()[sign] / _usage()[first[0]], _LEAST_ODDS), 1)
            for first, signs in _CONTESTS
            for sign in signs
        }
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
