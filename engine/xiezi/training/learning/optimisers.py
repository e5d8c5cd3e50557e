"""The optimisers that a recipe can name."""

from typing import Any

import torch
from torch import nn
from torch.optim import Optimizer

from xiezi.training.learning.muon import Muon
from xiezi.training.recipe import Recipe

_ADAM_RATE = 0.15  # of the recipe's learning rate, when that is Muon's


def optimisers(
    objective: nn.Module, body: nn.Module, recipe: Recipe, device: torch.device, decay: bool = True
) -> list[tuple[Optimizer, float]]:
    """Each with its share of the learning rate. Muon takes the body's matrices, and leaves AdamW the rest."""
    trained = [weight for weight in objective.parameters() if weight.requires_grad]
    fused, on_card = device.type in ("cpu", "cuda"), device.type == "cuda"

    def rate() -> Any:
        """On a card it is a tensor, which a captured step reads anew each time."""
        return torch.tensor(recipe.learning_rate, device=device) if on_card else recipe.learning_rate

    if recipe.optimizer == "sgd":
        return [
            (
                torch.optim.SGD(
                    trained, rate(), 0.9, weight_decay=5e-4 * decay, nesterov=True, fused=on_card
                ),
                1.0,
            )
        ]
    if recipe.optimizer == "adam":
        return [(torch.optim.Adam(trained, rate(), fused=fused, capturable=on_card), 1.0)]
    if recipe.optimizer == "rmsprop":
        return [(torch.optim.RMSprop(trained, rate(), alpha=0.9, capturable=on_card), 1.0)]
    matrices = [weight for weight in body.parameters() if weight.requires_grad and weight.dim() > 1]
    rest = [weight for weight in trained if all(weight is not matrix for matrix in matrices)]
    groups = [
        {"params": [w for w in rest if w.dim() > 1], "weight_decay": 0.05 * decay},
        {"params": [w for w in rest if w.dim() < 2], "weight_decay": 0.0},
    ]
    adam = torch.optim.AdamW(groups, rate(), betas=(0.9, 0.995), fused=fused, capturable=on_card)
    return [(adam, _ADAM_RATE), *([(Muon(matrices, rate(), weight_decay=0.03), 1.0)] if matrices else [])]
