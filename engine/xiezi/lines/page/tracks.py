"""Where the lines of a level page run: the ridges of its ink, once that is smeared sideways."""

from typing import NamedTuple

import numpy as np

# Lengths are in character sizes.
_CELLS = 6  # to a character's side
_SMEAR, _BLUR = 2.0, 0.2  # along a line, and across it
_APART = 0.7  # No two lines run closer than this.
_MOST_STEP = 0.6
_FAINTEST = 0.04  # of a usual ridge


class Track(NamedTuple):
    """The middle of a line, in pixels."""

    xs: np.ndarray
    ys: np.ndarray


def find_tracks(xs: np.ndarray, ys: np.ndarray, size: float) -> list[Track]:
    """The tracks through some points of ink, which are whole pixels from 0 up."""
    cell = size / _CELLS
    columns, rows = (xs / cell).astype(int), (ys / cell).astype(int)
    mass = np.zeros((columns.max() + 1, rows.max() + 1))
    np.add.at(mass, (columns, rows), 1)
    along = np.bartlett(2 * round(_SMEAR * _CELLS) + 1)
    across = np.exp(-0.5 * (np.arange(-_CELLS, _CELLS + 1) / (_BLUR * _CELLS)) ** 2)
    smeared = _convolved(_convolved(mass, along).T, across).T
    # A short line is fainter than the flanks of its neighbours, so crests are compared only with crests.
    crests = smeared * (smeared == _highest(smeared, 1))
    ridges = (crests == _highest(crests, round(_APART * _CELLS))) & (crests > 0)
    ridges &= smeared > _FAINTEST * np.quantile(smeared[ridges], 0.8)
    ridges[:, 1:] &= ~ridges[:, :-1]
    return [Track(*((np.array(points).T + 0.5) * cell)) for points in _linked(ridges, smeared)]


def _convolved(rows: np.ndarray, kernel: np.ndarray) -> np.ndarray:
    padded = np.pad(rows, ((len(kernel) // 2,) * 2, (0, 0)))
    return np.add.reduce([weight * padded[i : i + len(rows)] for i, weight in enumerate(kernel)])


def _highest(values: np.ndarray, reach: int) -> np.ndarray:
    around = np.pad(values, ((0, 0), (reach, reach)))
    return np.lib.stride_tricks.sliding_window_view(around, 2 * reach + 1, axis=1).max(axis=2)


def _linked(ridges: np.ndarray, strength: np.ndarray) -> list[list[tuple[int, int]]]:
    """Each ridge point goes on with the track that ended nearest its height, over any gap."""
    tracks: list[list[tuple[int, int]]] = []
    for x, column in enumerate(ridges):
        peaks = np.flatnonzero(column)
        waiting = [*tracks]
        for y in peaks[np.argsort(-strength[x, peaks], kind="stable")].tolist():
            near = [track for track in waiting if abs(track[-1][1] - y) <= _MOST_STEP * _CELLS]
            if near:
                track = min(near, key=lambda track: (-track[-1][0], abs(track[-1][1] - y)))
                waiting = [other for other in waiting if other is not track]
                track.append((x, y))
            else:
                tracks.append([(x, y)])
    return tracks


def nearest_tracks(
    tracks: list[Track], xs: np.ndarray, ys: np.ndarray, size: float
) -> tuple[np.ndarray, np.ndarray]:
    """For each point, the nearest track, and how many character sizes away that is."""
    cell = size / (2 * _CELLS)
    columns, rows = (xs / cell).astype(int), (ys / cell).astype(int)
    across, down = ((np.arange(places.max() + 1) + 0.5) * cell for places in (columns, rows))
    least = np.full((len(down), len(across)), np.inf, np.float32)
    nearest = np.zeros(least.shape, int)
    for number, track in enumerate(tracks):
        band = slice(*down.searchsorted([track.ys.min() - 2 * size, track.ys.max() + 2 * size]))
        beyond = np.abs(across - across.clip(track.xs[0], track.xs[-1]))
        distance = np.abs(down[band, None] - np.interp(across, track.xs, track.ys)) + beyond / 2
        nearest[band][distance < least[band]] = number
        np.minimum(least[band], distance, out=least[band])
    return nearest[rows, columns], least[rows, columns] / size
