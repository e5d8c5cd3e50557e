"""Many inks as padded arrays."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from xiezi.features.arrays import Array
from xiezi.ink import Ink


class InkBatch(NamedTuple):
    """Shorter inks are padded by resting the lifted pen on their last point."""

    points: Array
    """(2, batch, n): x, then y."""
    down: Array
    """(batch, n): whether the pen was on the paper on its way to each point."""
    lengths: Array
    """(batch,): the number of points before the padding."""

    @classmethod
    def padded(cls, inks: Sequence[Ink]) -> "InkBatch":
        """Batch inks that are tidy and not empty, as numpy arrays."""
        lengths = np.array([len(ink) for ink in inks])
        if len(inks) == 1:
            return cls(inks[0].points.T[:, None].astype(np.float32, order="C"), inks[0].down[None], lengths)
        column = np.arange(lengths.max())
        rows = (lengths.cumsum() - lengths)[:, None] + np.minimum(column, lengths[:, None] - 1)
        points = np.concatenate([ink.points for ink in inks], dtype=np.float32).T[:, rows]
        down = np.concatenate([ink.down for ink in inks])[rows] & (column < lengths[:, None])
        return cls(np.ascontiguousarray(points), down, lengths)

    def part(self, some: slice) -> "InkBatch":
        return InkBatch(self.points[:, some], self.down[some], self.lengths[some])

    def to(self, device: Any) -> "InkBatch":
        return InkBatch(*(tensor.to(device, non_blocking=device.type == "cuda") for tensor in self))

    def inks(self) -> list[Ink]:
        points, down = self.points.permute(1, 2, 0).double().numpy(), self.down.numpy()
        return [Ink(points[i, :length], down[i, :length]) for i, length in enumerate(self.lengths.tolist())]
