"""The few operations that numpy and torch spell differently, so that one renderer serves both.

Nothing here imports torch: whoever passes a tensor has done that.
"""

import sys
from typing import Any

import numpy as np

Array = Any
"""A numpy array or a torch tensor. Results are of the same kind, on the same device."""


def namespace(array: Array) -> Any:
    """Return the module that this array belongs to: numpy or torch."""
    return np if isinstance(array, np.ndarray) else sys.modules["torch"]


def as_floats(array: Array) -> Array:
    return array.astype(np.float32) if isinstance(array, np.ndarray) else array.float()


def as_indices(array: Array) -> Array:
    return array.astype(np.intp) if isinstance(array, np.ndarray) else array.long()


def midpoints(count: int, like: Array) -> Array:
    """Return 0.5, 1.5 and so on, on the device of `like`."""
    xp = namespace(like)
    return xp.arange(count, dtype=xp.float32, device=like.device) + 0.5


def at_least(array: Array, low: float) -> Array:
    return np.maximum(array, low) if isinstance(array, np.ndarray) else array.clamp_min(low)


def clamp(array: Array, low: float, high: float) -> Array:
    return (
        np.minimum(np.maximum(array, low), high) if isinstance(array, np.ndarray) else array.clamp(low, high)
    )


def total(array: Array) -> Array:
    """Sum over the last axis, which is kept. In numpy, zeros of padding cannot change the rounding."""
    return array.cumsum(-1)[..., -1:] if isinstance(array, np.ndarray) else array.sum(-1, keepdim=True)


def pad(array: Array, before: int, after: int) -> Array:
    """Add zeros to both ends of the last axis."""
    if not isinstance(array, np.ndarray):
        return namespace(array).nn.functional.pad(array, (before, after))
    length = array.shape[-1]
    padded = np.zeros((*array.shape[:-1], before + length + after), array.dtype)
    padded[..., before : before + length] = array
    return padded


def running_max(array: Array) -> Array:
    return np.maximum.accumulate(array, -1) if isinstance(array, np.ndarray) else array.cummax(-1).values


def min_to_come(array: Array) -> Array:
    """Return the least value from each place to the end of the last axis."""
    if isinstance(array, np.ndarray):
        return np.minimum.accumulate(array[..., ::-1], -1)[..., ::-1]
    return array.flip(-1).cummin(-1).values.flip(-1)


def intervals(edges: Array, values: Array) -> Array:
    """Return the interval of each sorted row of `edges` that holds each value, or else the nearest."""
    if isinstance(edges, np.ndarray):
        return np.array([row.searchsorted(some) for row, some in zip(edges[:, 1:-1], values, strict=True)])
    return (namespace(edges).searchsorted(edges, values) - 1).clamp(0, edges.shape[-1] - 2)


def pick(values: Array, index: Array) -> Array:
    """Return `values[..., b, index[b, i]]` for every b and i."""
    if not isinstance(values, np.ndarray):
        return values.gather(-1, index.expand(*values.shape[:-1], -1))
    *free, batch, length = values.shape
    if batch > 1:
        index = index + np.arange(0, batch * length, length)[:, None]
    return values.reshape(*free, -1).take(index, -1, mode="clip")


def scatter(values: Array, cells: Array, shares: Array, side: int) -> Array:
    """Add shares of values, (channels, batch, n), to the cells, (batch, k, n), of empty square maps."""
    channels, batch, _ = values.shape
    if isinstance(values, np.ndarray):
        planes = np.zeros((channels, batch * side * side), values.dtype)
        cells = (cells + np.arange(batch)[:, None, None] * side * side).reshape(-1)
        for plane, spread in zip(planes, (values[:, :, None] * shares).reshape(channels, -1), strict=True):
            np.add.at(plane, cells, spread)
        return planes.reshape(channels, batch, side, side).swapaxes(0, 1)
    spread = (values.transpose(0, 1)[:, :, None] * shares[:, None]).flatten(2)
    maps = values.new_zeros(batch, side, side, channels).permute(0, 3, 1, 2)
    maps.view(batch, channels, -1).scatter_add_(2, cells.flatten(1)[:, None].expand_as(spread), spread)
    return maps


def resample(images: Array, x: Array, y: Array) -> Array:
    """Sample images bilinearly at the columns `x` and rows `y`, which run from -1 to 1. Outside is 0."""
    if isinstance(images, np.ndarray):
        return _tents(y, images.shape[1]) @ images @ _tents(x, images.shape[2]).swapaxes(1, 2)
    torch = namespace(images)
    grid = torch.stack(torch.broadcast_tensors(x[:, None, :], y[:, :, None]), -1)
    return torch.nn.functional.grid_sample(images[:, None], grid, align_corners=False)[:, 0]


def _tents(places: np.ndarray, size: int) -> np.ndarray:
    return at_least(1 - abs((places[..., None] + 1) * (size / 2) - midpoints(size, places)), 0)


def moving_mean(rows: Array, width: int) -> Array:
    """Return the mean of an odd number of values around each one, with zeros beyond the ends."""
    if isinstance(rows, np.ndarray):
        return np.lib.stride_tricks.sliding_window_view(pad(rows, width // 2, width // 2), width, -1).mean(-1)
    return namespace(rows).nn.functional.avg_pool1d(rows, width, 1, width // 2)


def as_channels(maps: list[Array]) -> Array:
    """Stack maps as (batch, channels, height, width), laid out as their library convolves fastest."""
    xp = namespace(maps[0])
    stacked = xp.stack(maps, 1)
    return stacked if xp is np else stacked.contiguous(memory_format=xp.channels_last)
