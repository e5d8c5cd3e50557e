"""Characters set in a font, as tiles."""

import hashlib
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from xiezi.errors import TrainingError
from xiezi.pictures.tile import tile_of
from xiezi_resources import FONTS

BUNDLED = FONTS / "XieziKai-Regular.ttf"

_EM = 64
_NO_CHARACTER = "\uffff"
_SUFFIXES = (".ttf", ".otf", ".ttc", ".woff")


class Font:
    """A font file, or a folder of them."""

    def __init__(self, path: Path) -> None:
        listed = sorted(path.iterdir()) if path.is_dir() else []
        self._files = [file for file in listed if file.suffix.lower() in _SUFFIXES] or [path]
        if not self._files[0].is_file():
            raise TrainingError(f"{path}: no such font file.")
        self._faces = []
        for file in self._files:
            try:
                face = ImageFont.FreeTypeFont(file, _EM, layout_engine=ImageFont.Layout.BASIC)
                self._faces.append((face, _set(_NO_CHARACTER, face)))
            except OSError as error:
                raise TrainingError(f"{file}: cannot be read as a font ({error}).") from None

    def digest(self) -> str:
        return hashlib.sha256(b"".join(file.read_bytes() for file in self._files)).hexdigest()

    def tile(self, char: str, rng: np.random.Generator | None = None) -> np.ndarray | None:
        """Return the character in the first face that has it or, with `rng`, in any. None if none has it."""
        for number in rng.permutation(len(self._faces)) if rng else range(len(self._faces)):
            face, missing = self._faces[number]
            tile = _set(char, face)
            if tile.any() and not np.array_equal(tile, missing):
                return tile
        return None

    def varied_tile(self, char: str, rng: np.random.Generator) -> np.ndarray | None:
        """Return it in any face, and in another weight. A brush font is mostly thinned towards a pen."""
        if (tile := self.tile(char, rng)) is None:
            return None
        soft = np.asarray(Image.fromarray(tile).filter(ImageFilter.GaussianBlur(1.0)), np.float32)
        return ((soft / soft.max() - rng.uniform(0.2, 0.55)) * 700).clip(0, 255).astype(np.uint8)


def _set(char: str, face: ImageFont.FreeTypeFont) -> np.ndarray:
    left, top, right, bottom = face.getbbox(char)
    image = Image.new("L", (max(int(right - left), 1), max(int(bottom - top), 1)))
    ImageDraw.Draw(image).text((-left, -top), char, 255, face)
    return tile_of(np.asarray(image))
