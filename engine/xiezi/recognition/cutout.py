"""Choose how to cut a character out of its picture, by how well each way reads."""

from collections.abc import Callable, Sequence

import numpy as np

from xiezi.decoding.lattice import Features
from xiezi.decoding.score import Score
from xiezi.decoding.shapes import standing_out
from xiezi.decoding.weights import Weights, load_weights
from xiezi.page.character import character_ink
from xiezi.page.cutouts import Cutout, cutouts
from xiezi.page.survey import Sheet
from xiezi.pictures import Picture
from xiezi.pictures.tile import tile_of

Read = Callable[[Sequence[np.ndarray]], np.ndarray]
"""Gives a row of probabilities for each tile."""

SURE = 0.95
"""If the page network's own cut reads with this confidence, no other is tried."""


def best_tile(picture: Picture, read: Read) -> np.ndarray:
    sheet = Sheet(picture)
    first = tile_of(character_ink(sheet))
    if not first.any() or read([first]).max() > SURE:
        return first
    tiles, _, features = rivals(sheet, first, read)
    return tiles[choose(features, load_weights("cutout"))]


def choose(features: Sequence[Features], weights: Weights) -> int:
    """Return the place of the tile with the best score."""
    return int(np.array([*map(Score(weights).weigh, features)]).argmax())


def rivals(
    sheet: Sheet, first: np.ndarray, read: Read
) -> tuple[list[np.ndarray], np.ndarray, list[dict[str, float]]]:
    """Return the tiles, the network's own first, with the class that each reads as and its features."""
    tiles, measures = zip(Cutout(first, {"first": 1.0}), *cutouts(sheet), strict=True)
    rows = read(tiles)
    best, confidences = rows.argmax(axis=1), rows.max(axis=1)
    shapes = {
        "confidence": confidences,
        "log confidence": np.log(confidences),
        "stands out": standing_out(confidences, rows),
        "agreement": np.log(rows[:, best].mean(axis=0)),
    }
    features = [own | {name: one.item(i) for name, one in shapes.items()} for i, own in enumerate(measures)]
    return [*tiles], best, features
