"""Truncated signatures of plane paths.

A signature is a list of tensors, one for each level from 1 up. Level k has 2**k rows, in the order
x, y; xx, xy, yx, yy; and so on. Level 0 is always 1 and is left out. The other dimensions are free.
"""

import torch
from torch import Tensor
from torch.nn.functional import pad

Signature = list[Tensor]


def _outer(left: Tensor, right: Tensor) -> Tensor:
    return (left[:, None] * right[None]).flatten(0, 1)


def _plus_cross_terms(total: Tensor, first: Signature, second: Signature, k: int) -> Tensor:
    """Add what the lower levels of two paths give to level k + 1 of the one followed by the other."""
    for j in range(k):
        total = total + _outer(first[j], second[k - 1 - j])
    return total


def of_line(move: Tensor, level: int) -> Signature:
    """The signature of a straight move: its tensor exponential."""
    levels = [move]
    for k in range(2, level + 1):
        levels.append(_outer(levels[-1], move / k))
    return levels[:level]


def concatenate(first: Signature, second: Signature) -> Signature:
    """Chen's identity: the signature of one path followed by another."""
    return [_plus_cross_terms(first[k] + second[k], first, second, k) for k in range(len(first))]


def remainder(first: Signature, whole: Signature) -> Signature:
    """Chen's identity solved for the second path: what follows `first` in `whole`."""
    second: Signature = []
    for k in range(len(first)):
        second.append(whole[k] - _plus_cross_terms(first[k], first, second, k))
    return second


def running(moves: Tensor, level: int) -> Signature:
    """The signature of a polyline up to each of its n + 1 vertices, from its (2, ..., n) moves."""
    lines = of_line(moves, level)
    levels: Signature = []
    for k in range(level):
        gain = _plus_cross_terms(lines[k], [lower[..., :-1] for lower in levels], lines, k)
        levels.append(pad(gain.cumsum(-1), (1, 0)))
    return levels


def pick(values: Tensor, index: Tensor) -> Tensor:
    """`values[..., b, index[b, i]]` for every b and i."""
    return values.gather(-1, index.expand(*values.shape[:-1], -1))


class Polylines:
    """A batch of polylines, (2, batch, n), addressed by arc length."""

    def __init__(self, points: Tensor) -> None:
        self.points = points
        self.moves = points.diff(dim=-1)
        self.lengths = torch.hypot(*self.moves)
        self.arc = pad(self.lengths.cumsum(-1), (1, 0))
        self._directions = self.moves / self.lengths.clamp_min(1e-9)

    def locate(self, arc: Tensor) -> tuple[Tensor, Tensor]:
        """The segment that each arc length falls on, and the move from that segment's start."""
        segment = (torch.searchsorted(self.arc, arc) - 1).clamp(0, self.moves.shape[-1] - 1)
        return segment, pick(self._directions, segment) * (arc - pick(self.arc, segment))

    def signature(self, start: Tensor, end: Tensor, level: int) -> Signature:
        """The exact signature of the stretch between each pair of arc lengths."""
        segment, move = self.locate(torch.cat([start, end], -1))
        vertices = [pick(terms, segment) for terms in running(self.moves, level)]
        up_to = [terms.chunk(2, -1) for terms in concatenate(vertices, of_line(move, level))]
        return remainder([first for first, _ in up_to], [whole for _, whole in up_to])
