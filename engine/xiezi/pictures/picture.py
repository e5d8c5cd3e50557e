"""The picture type, and the checks that turn a file or a Pillow image into it."""

import os
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageOps


@dataclass(frozen=True, eq=False)
class Picture:
    """A picture as a viewer shows it: upright and opaque."""

    pixels: np.ndarray
    """Bytes: (height, width) if it is grey, else (height, width, 3)."""

    @classmethod
    def of(cls, image: "Picture | Image.Image | str | os.PathLike[str]") -> "Picture":
        if isinstance(image, Picture):
            return image
        opened = image if isinstance(image, Image.Image) else Image.open(image)
        return cls(np.asarray(ImageOps.exif_transpose(opened).convert("L")))
