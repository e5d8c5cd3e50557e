"""Characters that no hand writes differently, once size and position are gone."""

from collections.abc import Sequence

import torch
from torch import Tensor

# The everyday character first. Each group's probability is pooled and dealt out again in this order.
GROUPS = (
    *("一-—_", "口□囗", "0。Oo〇○", "丨|", "十+", "、丶", ".·"),
    *("，,’", "；;", "：:", "？?", "！!", "（(", "）)"),
    *("Cc", "Ss", "Vv", "Ww", "Xx×", "Zz"),
)
_CHINESE_RATIO, _OTHER_RATIO = 0.3, 0.7  # of each twin's share to the one before it


class Twins(torch.nn.Module):
    members: Tensor
    mixing: Tensor

    def __init__(self, charset: Sequence[str]) -> None:
        super().__init__()
        index = {char: i for i, char in enumerate(charset)}
        members: list[int] = []
        blocks = [torch.empty(0, 0)]
        for group in GROUPS:
            present = [index[char] for char in group if char in index]
            ratio = _OTHER_RATIO if group[0].isascii() else _CHINESE_RATIO
            shares = ratio ** torch.arange(len(present))
            members += present
            blocks.append((shares / shares.sum()).expand(len(present), -1))
        self.register_buffer("members", torch.tensor(members, dtype=torch.long))
        self.register_buffer("mixing", torch.block_diag(*blocks))

    def forward(self, probabilities: Tensor) -> Tensor:
        return probabilities.index_copy(1, self.members, probabilities[:, self.members] @ self.mixing)
