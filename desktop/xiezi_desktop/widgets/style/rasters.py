"""Draws the engine's pictures of ink in the theme's colours."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from xiezi_desktop.widgets.style.theme import colours

if TYPE_CHECKING:
    import numpy as np


def draw_density(painter: QPainter, box: QRectF, density: "np.ndarray") -> None:
    """Draw bytes, from 0 for paper to 255 for ink, stretched over `box`."""
    height, width = density.shape
    pixels, ink = density.tobytes(), QColor(colours().ink).rgb() & 0xFFFFFF
    image = QImage(pixels, width, height, width, QImage.Format.Format_Indexed8)
    image.setColorTable([opacity << 24 | ink for opacity in range(256)])
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawImage(box, image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied))
