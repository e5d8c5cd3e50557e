"""Part the ink of a page into its rows of writing, each level and alone."""

import math
from typing import NamedTuple

import numpy as np
from PIL import Image

from xiezi.errors import PageError
from xiezi.lines.decoding.geometry import Band
from xiezi.lines.page.marks import INKED, Marks, grown
from xiezi.lines.page.tracks import Track, find_tracks, nearest_tracks
from xiezi.results import Box

MAX_MARKS = 15_000
"""A page of 2,000 characters has about 6,000 separate marks."""
MAX_LENGTH = 400

_MOST_PIXELS = 8e6
_SIZE = 48.0  # pixels to a character's side, once the page is scaled
_ANGLES = np.radians(sorted(np.arange(-12, 12.1, 0.25), key=abs))
# Lengths are in character sizes.
_CORE, _FURTHEST = 0.25, 1.1  # from a track
_TALLEST, _LONGEST_STROKE = 5.0, 5.0  # Beyond these, a mark is a drawing, an edge or an underline.
_MOST_CROWDED = 16  # marks in the space of one character


class Row(NamedTuple):
    ink: np.ndarray
    """Densities, with the ink of other rows left out."""
    band: Band
    placement: np.ndarray
    """The 3×3 matrix that takes a point here to the page."""
    page: tuple[int, int]
    """The page's width and height."""

    def box(self, outline: np.ndarray) -> Box:
        """The upright box on the page that holds this one."""
        left, top, right, bottom = outline
        corners = self.placement[:2] @ [[left, right] * 2, [top, top, bottom, bottom], [1] * 4]
        corners = corners.T.clip(0, self.page)
        return Box(*corners.min(axis=0).tolist(), *corners.max(axis=0).tolist())


def find_rows(density: np.ndarray, page: tuple[int, int], one_row: bool = False) -> list[Row]:
    """The rows, from the top, in the densities of a page of this width and height.

    With `one_row`, all the writing is taken for one.
    """
    if not (density > INKED).any():
        return []
    ink, placement = _cropped(density, np.diag([*np.divide(page, density.shape[::-1]), 1]))
    ink, placement = _moved(ink, placement, min(1, math.sqrt(_MOST_PIXELS / ink.size)))
    marks = _checked(Marks.of(ink))
    xs, ys, _ = marks.points(_written(marks))
    if not len(xs):
        return []
    scale = min(_SIZE / marks.size, math.sqrt(_MOST_PIXELS / ink.size))
    ink, placement = _moved(ink, placement, scale, _skew(xs, ys, marks.size))
    marks = Marks.of(ink)
    xs, ys, labels = marks.points(_written(marks))
    if not len(xs):
        return []
    width, height, size = np.ptp(xs), np.ptp(ys), marks.size
    if width > MAX_LENGTH * size:
        raise PageError(f"The lines are longer than {MAX_LENGTH} characters, the limit.")
    one_row |= height < 1.3 * size or (width < 1.7 * size and height < 1.9 * width)  # 意 is tall.
    owners = np.zeros(len(xs), int) if one_row else _owners(xs, ys, labels, size)
    owned = np.where(marks.labels > 0, -1, 0).astype(np.int16)
    owned[ys, xs] = np.where(owners < 0, -1, owners + 1)
    owned[np.append(False, marks.specks)[marks.labels]] = 0
    rows = []
    for number in np.unique(owners[owners >= 0]).tolist():
        own_xs, own_ys = xs[owners == number], ys[owners == number]
        left, top = max(own_xs.min() - 2, 0), max(own_ys.min() - 2, 0)
        window = np.s_[top : own_ys.max() + 3, left : own_xs.max() + 3]
        own = owned[window] == number + 1
        others = grown((owned[window] != 0) & ~own) & ~own
        band = _band(own_xs - left, own_ys - top, size)
        rows.append(Row(ink[window] * ~others, band, placement @ _shift(left, top), page))
    return _evened(rows, size)


def _checked(marks: Marks) -> Marks:
    count = np.count_nonzero(~marks.specks)
    if count > MAX_MARKS:
        raise PageError(f"This is not a page of writing: it has more than {MAX_MARKS:,} separate marks.")
    if count > 200 and count > _MOST_CROWDED * marks.labels.size / marks.size**2:
        raise PageError("This is not a page of writing: its marks are too crowded.")
    return marks


def _written(marks: Marks) -> np.ndarray:
    """Which marks may be writing."""
    widths, heights = (marks.boxes[:, 2:] - marks.boxes[:, :2]).T
    underlines = (widths > _LONGEST_STROKE * marks.size) & (marks.areas < 1.5 * marks.pen * widths)
    return ~marks.specks & ~underlines & (heights < _TALLEST * marks.size)


def _shift(left: float, top: float) -> np.ndarray:
    return np.array([[1, 0, left], [0, 1, top], [0, 0, 1]])


def _cropped(ink: np.ndarray, placement: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    rows, columns = (np.flatnonzero(ink.max(axis=axis) > INKED) for axis in (1, 0))
    top, left = max(rows[0] - 2, 0), max(columns[0] - 2, 0)
    return ink[top : rows[-1] + 3, left : columns[-1] + 3], placement @ _shift(left, top)


def _moved(
    ink: np.ndarray, placement: np.ndarray, scale: float, angle: float = 0.0
) -> tuple[np.ndarray, np.ndarray]:
    """The ink scaled, and turned so that lines which fell by `angle` are level."""
    image = Image.fromarray(np.ascontiguousarray(ink, np.float32))
    if not 0.8 < scale < 1.25:
        width, height = (max(round(side * scale), 1) for side in image.size)
        placement = placement @ np.diag([image.width / width, image.height / height, 1])
        image = image.resize((width, height), Image.Resampling.BICUBIC)
    if angle:
        cos, sin = math.cos(angle), math.sin(angle)
        turn = np.array([[cos, -sin, 0], [sin, cos, 0], [0, 0, 1]])
        corners = turn[:2, :2].T @ [[0, image.width] * 2, [0, 0, image.height, image.height]]
        turn = turn @ _shift(*corners.min(axis=1))
        width, height = np.ceil(np.ptp(corners, axis=1)).astype(int).tolist()
        image = image.transform(
            (width, height), Image.Transform.AFFINE, turn[:2].ravel().tolist(), Image.Resampling.BICUBIC
        )
        placement = placement @ turn
    return np.asarray(image).clip(0), placement


def _skew(xs: np.ndarray, ys: np.ndarray, size: float) -> float:
    """The angle at which the ink lines up best. A few characters have none: their strokes slope anyway."""
    if np.ptp(xs) < 4 * size:
        return 0.0
    step = len(xs) // 30_000 + 1
    xs, ys = xs[::step], ys[::step]

    def sharpness(angle: float) -> float:
        depths = (ys * math.cos(angle) - xs * math.sin(angle)) * (12 / size)
        profile = np.convolve(np.bincount((depths - depths.min()).astype(int)), np.bartlett(9))
        return float(profile @ profile)

    best = float(max(_ANGLES, key=sharpness))
    return best if sharpness(best) > 1.03 * sharpness(0) else 0.0


def _owners(xs: np.ndarray, ys: np.ndarray, labels: np.ndarray, size: float) -> np.ndarray:
    """The row of each point, counted from the top, or -1. Only a mark that lies in two rows is parted."""
    tracks = find_tracks(xs, ys, size)
    owners, parted = _shared_out(tracks, xs, ys, labels, size)
    kept = []
    for number in np.argsort(np.bincount(owners + 1, minlength=len(tracks) + 1)[1:], kind="stable").tolist():
        own = owners == number
        # A track may be the dots above a row, or one half of a heading in large characters.
        if own.any() and _longest_mark(xs[own], ys[own], labels[own]) > 0.45 * size:
            if parted[own].mean() < 0.6:
                kept.append(tracks[number])
            else:
                parted &= ~np.isin(labels, labels[own])
    kept.sort(key=lambda track: track.ys.mean())
    return _shared_out(kept, xs, ys, labels, size)[0] if kept else np.zeros(len(xs), int)


def _longest_mark(xs: np.ndarray, ys: np.ndarray, labels: np.ndarray) -> int:
    order = labels.argsort(kind="stable")
    points, starts = np.stack([xs, ys], axis=1)[order], np.unique(labels[order], return_index=True)[1]
    return int((np.maximum.reduceat(points, starts) - np.minimum.reduceat(points, starts)).max())


def _shared_out(
    tracks: list[Track], xs: np.ndarray, ys: np.ndarray, labels: np.ndarray, size: float
) -> tuple[np.ndarray, np.ndarray]:
    """Each point's track, and whether its mark was parted."""
    nearest, distances = nearest_tracks(tracks, xs, ys, size)
    shape = labels.max() + 1, len(tracks)

    def votes(weights: np.ndarray) -> np.ndarray:
        return np.bincount(labels * shape[1] + nearest, weights, shape[0] * shape[1]).reshape(shape)

    near, cores = votes((_FURTHEST - distances).clip(0)), votes(distances < _CORE)
    parted = ((cores > 0.15 * cores.sum(axis=1, keepdims=True)).sum(axis=1) > 1)[labels]
    whole = np.where(near.any(axis=1), near.argmax(axis=1), -1)[labels]
    return np.where(parted & np.isfinite(distances), nearest, whole), parted


def _band(xs: np.ndarray, ys: np.ndarray, size: float) -> Band:
    """That of upright slices through the points, which are alike whether or not characters touch."""
    slices = np.unique((xs * (4 / size)).astype(int), return_inverse=True)[1]
    lows, highs = np.full((2, slices.max() + 1), np.inf), np.zeros((2, slices.max() + 1))
    for low, high, places in zip(lows, highs, (xs, ys), strict=True):
        np.minimum.at(low, slices, places.astype(float))
        np.maximum.at(high, slices, places + 1.0)
    return Band.around(np.vstack([lows, highs]).T)


def _evened(rows: list[Row], size: float) -> list[Row]:
    """A short row, which may be just 一 or 了。, takes its height mostly from the others."""
    heights, lengths = np.array([(row.band.height, row.ink.shape[1]) for row in rows]).T
    usual = max(float(np.quantile(heights, 0.5, weights=lengths, method="inverted_cdf")), 0.8 * size)
    heights = usual + (heights - usual) * lengths / (lengths + 2 * usual)
    return [
        row._replace(band=row.band._replace(height=max(height, 0.7 * usual)))
        for row, height in zip(rows, heights.tolist(), strict=True)
    ]
