"""A picture that is open, with the user's corrections."""

import hashlib
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtGui import QImage

from xiezi.results import Box

if TYPE_CHECKING:
    from xiezi.pictures import Picture

LARGEST_VIEW = 5000  # pixels a side
SMALLEST_VIEW = 200


@dataclass(eq=False)
class Document:
    name: str
    picture: "Picture"
    views: list[QImage]
    """The picture for the screen, each half the size of the one before."""
    digest: str
    as_page: bool | None = None
    """Whether it is read as lines. None until its first reading decides."""
    has_writing: bool = False
    corrections: dict[Box, str] = field(default_factory=dict)


def open_document(source: Path | QImage, name: str) -> Document:
    """Decode a picture and scale it for the screen. This is slow: not for the UI thread."""
    from PIL import Image

    from xiezi.pictures import Picture

    if isinstance(source, QImage):
        plain = source.convertToFormat(QImage.Format.Format_RGBA8888)
        picture = Picture.of(Image.frombytes("RGBA", (plain.width(), plain.height()), plain.constBits()))
    else:
        picture = Picture.of(source)
    image, views = Image.fromarray(picture.pixels), list[QImage]()
    while not views or max(image.size) >= SMALLEST_VIEW:
        if max(image.size) <= LARGEST_VIEW:
            pixels = image.convert("RGBA").tobytes()
            views.append(QImage(pixels, image.width, image.height, QImage.Format.Format_RGBX8888).copy())
        image = image.reduce(2)
    return Document(name, picture, views, hashlib.sha256(picture.pixels.ravel().data).hexdigest())
