"""Muon: momentum whose update is orthogonalised.

torch's own takes matrices only and works in bfloat16, which most CPUs emulate slowly.
"""

from collections.abc import Iterable

import torch
from torch import Tensor


def _orthogonal(matrix: Tensor) -> Tensor:
    """Five Newton-Schulz steps, taken on the Gram matrix because it is the smaller one."""
    if matrix.shape[0] > matrix.shape[1]:
        return _orthogonal(matrix.T).T
    matrix = matrix / (matrix.norm() + 1e-12)
    gram = matrix @ matrix.T
    identity = torch.eye(len(gram), device=gram.device)
    product = None
    for left in range(4, -1, -1):
        step = torch.addmm(3.4445 * identity - 4.775 * gram, gram, gram, alpha=2.0315)
        product = step if product is None else step @ product
        if left:
            gram = step @ gram @ step
    assert product is not None
    return product @ matrix


class Muon(torch.optim.Optimizer):
    def __init__(self, parameters: Iterable[Tensor], lr: float | Tensor, weight_decay: float) -> None:
        super().__init__(parameters, {"lr": lr, "weight_decay": weight_decay, "momentum": 0.95})

    @torch.no_grad()
    def step(self, closure: None = None) -> None:  # type: ignore[override]
        for group in self.param_groups:
            for weight in group["params"]:
                state = self.state[weight]
                if not state:
                    state["momentum"] = torch.zeros_like(weight)
                state["momentum"].lerp_(weight.grad, 1 - group["momentum"])
                update = weight.grad.lerp(state["momentum"], group["momentum"]).flatten(1)
                size = max(1, update.shape[0] / update.shape[1]) ** 0.5
                weight.mul_(1 - group["lr"] * group["weight_decay"])
                weight.sub_(_orthogonal(update).reshape(weight.shape) * (group["lr"] * size))
