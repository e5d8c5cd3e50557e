"""Selective backpropagation: a trained network learns next to nothing from samples that it is sure of."""

import torch
from torch import Tensor

_FLOOR = 0.002  # added to each gradient's size, which bounds the weight of a sample that only looked easy


def select(losses: Tensor, count: int) -> tuple[Tensor, Tensor]:
    """Choose `count` of more samples than that, by their cross-entropy. Return their places and weights.

    This is priority sampling (Duffield, Lund and Thorup, 2007) by the size of the gradient at the logits.
    The weighted sum of anything over the chosen samples is an unbiased estimate of its sum over all.
    """
    sizes = _FLOOR - torch.expm1(-losses)
    priorities, places = (sizes / (1 - torch.rand_like(sizes))).topk(count + 1)
    return places[:-1], (priorities[-1] / sizes[places[:-1]]).clamp_min(1)
