"""Characters that no hand writes differently, once size and position are gone."""

from collections.abc import Container, Sequence

import torch
from torch import Tensor

# The everyday character first. Each group's probability is pooled and dealt out again in this order.
GROUPS = (
    *("一-—_", "口□囗", "0。Oo〇○", "丨|", "十+", "二=", "三≡", "、丶", ".·"),
    *("，,’", "；;", "：:", "？?", "！!", "（(", "）)"),
    *("Cc", "Ss", "Vv", "Ww", "Xx×", "Zz"),
)
_CHINESE_RATIO, _OTHER_RATIO = 0.3, 0.7  # of each twin's share to the one before it

# Careful hands do tell these apart, but the text around them is the better guide.
_NEAR_TWINS = ("1lI|丨", "2Zz", "5Ss", "9q", "Kk", "Pp", "Uu", "入λ", "丁T", "丫Y", "井#", "，,’、丶")


def shares(group: str, known: Container[str]) -> dict[str, float]:
    """How shape alone deals a group's probability among the members that a model knows."""
    ratio = _OTHER_RATIO if group[0].isascii() else _CHINESE_RATIO
    weights = {char: ratio**place for place, char in enumerate(c for c in group if c in known)}
    return {char: weight / sum(weights.values()) for char, weight in weights.items()}


def look_alikes(char: str) -> str:
    """The characters that context may put in this one's place, however clearly it was written."""
    return next((group for group in (*_NEAR_TWINS, *GROUPS) if char in group), char)


class Twins(torch.nn.Module):
    members: Tensor
    mixing: Tensor

    def __init__(self, charset: Sequence[str]) -> None:
        super().__init__()
        index = {char: i for i, char in enumerate(charset)}
        members: list[int] = []
        blocks = [torch.empty(0, 0)]
        for group in GROUPS:
            dealt = shares(group, index)
            members += [index[char] for char in dealt]
            blocks.append(torch.tensor([*dealt.values()]).expand(len(dealt), -1))
        self.register_buffer("members", torch.tensor(members, dtype=torch.long))
        self.register_buffer("mixing", torch.block_diag(*blocks))

    def forward(self, probabilities: Tensor) -> Tensor:
        return probabilities.index_copy(1, self.members, probabilities[:, self.members] @ self.mixing)
