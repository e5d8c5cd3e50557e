"""Characters set in a font, as tiles."""

from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from xiezi.errors import TrainingError
from xiezi.pictures.tile import tile_of
from xiezi_resources import FONTS

BUNDLED = FONTS / "XieziKai-Regular.ttf"

_EM = 64
_NO_CHARACTER = "\uffff"


class Font:
    def __init__(self, path: Path) -> None:
        self.path = path
        if not path.is_file():
            raise TrainingError(f"{path}: no such font file.")
        try:
            self._face = ImageFont.FreeTypeFont(path, _EM, layout_engine=ImageFont.Layout.BASIC)
            self._missing = self._set(_NO_CHARACTER)
        except OSError as error:
            raise TrainingError(f"{path}: cannot be read as a font ({error}).") from None

    def tile(self, char: str) -> np.ndarray | None:
        """None for a character that the font lacks."""
        tile = self._set(char)
        return tile if tile.any() and not np.array_equal(tile, self._missing) else None

    def _set(self, char: str) -> np.ndarray:
        image = Image.new("L", (2 * _EM, 2 * _EM))
        ImageDraw.Draw(image).text((_EM, _EM), char, 255, self._face, "mm")
        return tile_of(np.asarray(image))
