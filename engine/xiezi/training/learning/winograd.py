"""Run convolutional layers with Winograd's minimal filtering, which trains twice as fast on a CPU.

Activations are held as grids, (height, width, batch, channels). Every step of a convolution is then one
matrix product, which autograd differentiates, and a 3×3 kernel needs a third of its multiplications.
"""

from collections.abc import Iterable
from functools import cache

import numpy as np
import torch
from torch import Tensor, nn

from xiezi.training.networks.compact import Residual

_POINTS = (0, 1, -1, 2, -2, 0.5, -0.5)  # With infinity, these round least in float32.
_TILE = 6  # outputs along each axis


def run_on_grid(layers: Iterable[nn.Module], grid: Tensor) -> Tensor:
    """Apply the layers to a grid. After `Flatten` the result is (batch, features), as usual."""
    for layer in layers:
        if isinstance(layer, Residual):
            grid = grid + run_on_grid(layer, grid)
        elif isinstance(layer, nn.Conv2d):
            grid = convolve(grid, layer.weight, layer.stride[0])
        elif isinstance(layer, nn.BatchNorm2d):
            grid = layer(grid.reshape(-1, grid.shape[-1], 1, 1)).view(grid.shape)
        elif isinstance(layer, nn.Flatten):
            grid = grid.permute(2, 3, 0, 1).flatten(1)
        else:
            grid = layer(grid)
    return grid


def convolve(grid: Tensor, weight: Tensor, stride: int) -> Tensor:
    """A 3×3 convolution with a padding of 1, and a stride of 1 or 2."""
    side, _, batch, before = grid.shape
    inputs, taps, outputs = _transforms(side, stride)
    products = len(inputs)
    kernel = _along_both_axes(taps, weight.permute(2, 3, 1, 0)).view(products**2, before, -1)
    mixed = _along_both_axes(inputs, grid).view(products**2, batch, before) @ kernel
    return _along_both_axes(outputs, mixed.view(products, products, batch, -1))


def _along_both_axes(matrix: Tensor, grid: Tensor) -> Tensor:
    after, before = matrix.shape
    rows = (matrix @ grid.reshape(before, -1)).view(after, before, -1)
    return torch.bmm(matrix.expand(after, -1, -1), rows).view(after, after, *grid.shape[2:])


@cache
def _transforms(side: int, stride: int) -> tuple[Tensor, Tensor, Tensor]:
    """Matrices for one axis, such that the result is `outputs @ ((taps @ kernel) * (inputs @ row))`."""
    size = side // stride
    tile = min(size, _TILE)
    padded, every_tap, every_output = np.eye(side + 2)[:, 1:-1], np.eye(3), np.eye(size)
    inputs, taps, outputs = [], [], []
    for start in range(0, size, tile):
        for phase in range(stride):  # A strided convolution is the sum of plain ones on every other pixel.
            own_taps = every_tap[phase::stride]
            a, b, c = _toom_cook(tile, len(own_taps))
            inputs.append(a @ padded[start * stride + phase :: stride][: len(a)])
            taps.append(b @ own_taps)
            outputs.append(every_output[:, start : start + tile] @ c)
    first, second, third = np.vstack(inputs), np.vstack(taps), np.hstack(outputs)
    return torch.tensor(first).float(), torch.tensor(second).float(), torch.tensor(third).float()


def _toom_cook(outputs: int, taps: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The matrices for inputs, taps and outputs that filter with `outputs + taps - 1` multiplications."""
    if taps == 1:
        return np.eye(outputs), np.ones((outputs, 1)), np.eye(outputs)
    count = outputs + taps - 1

    def evaluation(terms: int) -> np.ndarray:
        return np.vstack([np.vander(_POINTS[: count - 1], terms, increasing=True), np.eye(terms)[-1]])

    return np.linalg.inv(evaluation(count)).T, evaluation(taps), evaluation(outputs).T
