"""Random deformation of a batch of ink, on its own device and without waiting for it."""

import math

import torch
from torch import Tensor
from torch.nn.functional import pad

from xiezi.features.batch import InkBatch
from xiezi.features.signature import pick

_LONGEST_LINK, _ROUNDING = 0.55, 0.05  # of a character's side


def augment(
    batch: InkBatch, strength: float = 1.0, rotation: float = 0.0, pen: bool = True, wild: float = 0.0
) -> InkBatch:
    """Write each character in another hand, turned by up to `rotation` degrees more.

    With `pen`, the order, direction and joining of strokes change too. The share `wild` of the characters
    is bent twice as far. Draws from torch's global generator.
    """
    if strength:
        bending = strength * (1.0 + _chance(batch.down, wild))
        batch = _nudged(batch, bending)
        batch = _joined(_reordered(batch, strength), strength) if pen else batch
        batch = batch._replace(points=_deformed(batch.points, bending))
    if rotation:
        x, y = batch.points
        turn = (2 * torch.rand_like(x[:, :1]) - 1) * math.radians(rotation)
        batch = batch._replace(
            points=torch.stack([x * turn.cos() - y * turn.sin(), x * turn.sin() + y * turn.cos()])
        )
    return batch


def hurried(batch: InkBatch, share: float) -> InkBatch:
    """Write some characters in a running hand, which stays down over short hops and rounds its corners."""
    points, down, lengths = batch
    haste = _chance(down, share) * torch.rand(len(down), 1, device=down.device)
    hops = pad(points.diff().norm(dim=0), (1, 0), value=math.inf)
    inside = torch.arange(down.shape[1], device=down.device) < lengths[:, None]
    down = down | (inside & (hops < _LONGEST_LINK * haste * (0.5 + torch.rand_like(hops))))
    pull = pad(points.diff(n=2), (1, 1)) * (down & pad(down[:, 1:], (0, 1))) / 4
    pull = pull * (_ROUNDING / pull.norm(dim=0).clamp_min(_ROUNDING))
    return InkBatch(points + haste * pull, down, lengths)


def _chance(like: Tensor, probability: float) -> Tensor:
    """One coin for each character, (batch, 1)."""
    return torch.rand(len(like), 1, device=like.device) < probability


def _nudged(batch: InkBatch, strength: Tensor) -> InkBatch:
    """Move and resize each stroke a little."""
    points, down, _ = batch
    stroke = (~down).cumsum(1) - 1
    stroke = torch.minimum(stroke, pick(stroke, batch.lengths[:, None] - 1))  # Padding follows the last one.
    weighed = torch.cat([points, torch.ones_like(points[:1])]) * down
    sums = torch.zeros_like(weighed).scatter_add_(2, stroke.expand(3, -1, -1), weighed)
    arms = (points - pick(sums[:2] / sums[2].clamp_min(1), stroke)) * (pick(sums[2], stroke) > 0)
    noise = pick(torch.randn(4, *down.shape, device=down.device), stroke)
    amount = strength * torch.rand_like(points[0, :, :1])
    return batch._replace(points=points + (0.025 * noise[:2] + 0.12 * noise[2:] * arms) * amount)


def _reordered(batch: InkBatch, strength: float) -> InkBatch:
    """Now and then, change the order of strokes or draw some backwards."""
    points, down, lengths = batch
    count = down.shape[1]
    column = torch.arange(count, device=down.device)
    stroke = (~down).cumsum(1) - 1
    noise = torch.randn(down.shape, device=down.device)
    coins = torch.rand(2, *down.shape, device=down.device)

    disorder = 0.7 * _chance(down, 0.15 * strength) + 100.0 * _chance(down, 0.08 * strength)
    rank = (column + noise * disorder).argsort(1).argsort(1)
    backwards = pick(coins[0] < 0.55 * coins[1, :, -1:] + 0.1, stroke) & _chance(down, 0.12 * strength)
    key = pick(rank, stroke) * count + torch.where(backwards, count - 1 - column, column)
    real = column < lengths[:, None]
    order = key.masked_fill(~real, count * count).argsort(1)
    order = pick(order, torch.minimum(column, lengths[:, None] - 1))
    return InkBatch(pick(points, order), pad(pick(stroke, order).diff() == 0, (1, 0)) & real, lengths)


def _joined(batch: InkBatch, strength: float) -> InkBatch:
    """Keep the pen down between some strokes, or all of them."""
    down = batch.down
    column = torch.arange(down.shape[1], device=down.device)
    share = 0.3 * _chance(down, 0.15 * strength) + 1.0 * _chance(down, 0.06 * strength)
    join = (torch.rand(down.shape, device=down.device) < share) & (column > 0)
    return batch._replace(down=down | (join & (column < batch.lengths[:, None])))


def _deformed(points: Tensor, strength: Tensor) -> Tensor:
    """Bend the unit square with a few slow waves, then stretch, shear and turn it."""
    size = points.shape[1]
    amount = strength * (0.3 + torch.rand(size, 1, device=points.device))
    normal = torch.randn(8, size, 1, device=points.device) * amount
    phases = torch.rand(4, size, 1, device=points.device) * (2 * math.pi)
    x, y = points
    x, y = (
        x + 0.03 * normal[0] * (5 * x + phases[0]).sin() + 0.02 * normal[1] * (4 * y + phases[1]).sin(),
        y + 0.03 * normal[2] * (5 * y + phases[2]).sin() + 0.02 * normal[3] * (4 * x + phases[3]).sin(),
    )
    x = x * (0.13 * normal[4]).exp()
    turn, slant, rise = 0.07 * normal[5], 0.1 * normal[6], 0.05 * normal[7]
    return torch.stack([x + (slant - turn) * y, y + (rise + turn) * x])
