"""The ways to cut the one character in a picture free of its neighbours and its box.

Lengths are in character heights.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import NamedTuple

import numpy as np

from xiezi.page.survey import INKED, Sheet, Survey
from xiezi.pictures.blobs import find_blobs
from xiezi.pictures.tile import tile_of

_CLOSER = 52.0  # pixels of a character, when the network is asked for it alone
_AROUND = 1.3
_SIDES = (0.27, 0.43, 0.6, 0.8)  # from the middle, where the emptiest column is looked for
_SEARCH = 0.09
_ABOVE = 0.6  # A mark that lies further above or below the middle is another line's.
_MOSTLY = 0.75  # A mark with this share on one side of a cut goes there whole.
_PAPER, _DARKEST = 0.4, 0.98  # quantiles of the darkness
_FAINTEST = 0.5  # of the darkest mark in any colour
_ALIKE = 0.015  # Cutouts that differ by less of their ink are one.


class Cutout(NamedTuple):
    tile: np.ndarray
    measures: dict[str, float]


def cutouts(sheet: Sheet) -> list[Cutout]:
    """Return those of three views: the writing as a line, the character alone, and that uncleaned."""
    line = sheet.glance()
    if not line.size:
        line = sheet.look(line.scale, alone=True)
    if not line.size:
        return []
    size, focus, middle = line.size / line.scale, line.focus(), np.divide(sheet.size, 2)
    # Whoever cuts a character out puts it in the middle. A camera's view may have it anywhere.
    anchor = (middle[0], focus[1]) if np.abs(focus - middle).max() < size else focus
    alone = sheet.look(_CLOSER / size, sheet.around(np.array(anchor), _AROUND * size), alone=True)
    assert alone.darkness is not None
    # In red light, seals and red boxes fade. The network may have taken strokes away with them.
    red = alone.darkness[0] - np.quantile(alone.darkness[0], _PAPER)
    uncleaned = replace(
        alone, ink=(red / max(np.quantile(red, _DARKEST), _FAINTEST) * 1.15 - 0.15).clip(0, 1)
    )
    return [
        Cutout(tile, measures | {name: 1.0})
        for name, survey in {"line": line, "alone": alone, "uncleaned": uncleaned}.items()
        for tile, measures in _of_survey(survey, np.array(anchor), size, sheet.size)
    ]


def _of_survey(survey: Survey, anchor: np.ndarray, size: float, picture: tuple[int, int]) -> Iterator[Cutout]:
    from scipy import ndimage

    ink, blobs, unit = survey.ink, find_blobs(survey.ink > INKED), size * survey.scale
    if not len(blobs):
        return
    to_survey = np.linalg.inv(survey.placement)[:2]
    (x, y), start, end = (to_survey @ (*point, 1) for point in (anchor, (0, 0), picture))
    (ys, xs), owners, areas = np.nonzero(blobs.mask), blobs.owners, blobs.areas
    in_line = (np.abs(np.bincount(owners, ys) / areas - y) < _ABOVE * unit)[owners]
    near = in_line & (np.abs(xs - x) < unit)
    # What the picture's edge cuts off is likely a neighbour's.
    cut_off = ((blobs.boxes[:, 0] <= start[0] + 1) | (blobs.boxes[:, 2] >= end[0] - 1))[owners]
    clear_sides = not cut_off.any()
    profile = np.bincount(xs[in_line], minlength=ink.shape[1])
    seen: list[np.ndarray] = []
    for left, right in product(
        *({_cut(profile, x + way * far * unit, unit) for far in _SIDES} for way in (-1, 1))
    ):
        within = (xs >= left) & (xs < right)
        shares = (np.bincount(owners, within) / areas)[owners]
        own = in_line & (shares > 1 - _MOSTLY) & (within | (shares > _MOSTLY))
        if not own.any() or any(np.count_nonzero(own != other) < _ALIKE * own.sum() for other in seen):
            continue
        seen.append(own)
        kept, others = np.zeros((2, *ink.shape), bool)
        kept[ys[own], xs[own]], others[ys[~own], xs[~own]] = True, True
        width, height = (np.ptp(places[own]) / unit for places in (xs, ys))
        left_out, mass = near & ~own, np.count_nonzero(own)
        filling = min(height * unit / (end[1] - start[1]), 1.0)
        lost = np.sqrt(np.count_nonzero(left_out) / mass)
        yield Cutout(
            tile_of(ink * (ndimage.maximum_filter(kept, 5) & ~others)),
            {
                "off centre": min(abs((xs[own].min() + xs[own].max()) / 2 - x) / unit, 0.6),
                "narrow": max(0.8 - width, 0),
                "wide": max(width - 1, 0),
                "tall": max(height - 1.1, 0),
                "severed": float((own & (shares <= _MOSTLY)).any()),
                "ink left out": min(lost, 1.5),
                "whole marks left out": min(np.sqrt(np.count_nonzero(left_out & ~cut_off) / mass), 1.5),
                "ink left out of a close cut": min(lost, 1) * max(filling - 0.8, 0) * 5,
                "ink at the edge": np.sqrt(np.count_nonzero(own & cut_off) / mass) * (1 - filling),
                "filling": filling,
                "clear sides": float(clear_sides),
                "ink left out between clear sides": min(lost, 1) * clear_sides,
            },
        )


def _cut(profile: np.ndarray, place: float, unit: float) -> int:
    """The emptiest column near a place."""
    reach = max(round(_SEARCH * unit), 1)
    columns = np.arange(round(place) - reach, round(place) + reach + 1)
    inked = np.where((columns >= 0) & (columns < len(profile)), profile.take(columns, mode="clip"), 0)
    return int(columns[(inked + 0.1 * np.abs(columns - place)).argmin()])
