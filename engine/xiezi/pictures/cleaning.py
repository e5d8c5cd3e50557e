"""From a picture to its ink alone."""

import numpy as np

from xiezi.pictures.picture import Picture
from xiezi.pictures.tile import tile_of


def ink_density(picture: Picture) -> np.ndarray:
    """Floats, (height, width): 0 for paper and about 1 for the darkest ink."""
    darkness = 255.0 - picture.pixels.astype(np.float32)
    return darkness / max(darkness.max(), 1)


def character_tile(picture: Picture) -> np.ndarray:
    """The tile of the one character in a picture."""
    return tile_of(ink_density(picture))
