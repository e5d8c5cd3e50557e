"""Draws characters, pictures of ink and strokes."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QPainter, QPainterPath, QPen

from xiezi_desktop.widgets.style.fonts import kai_font
from xiezi_desktop.widgets.style.theme import colours

if TYPE_CHECKING:
    import numpy as np

    from xiezi.ink import Ink

ROUNDING = 0.07  # How far from a corner a line may begin to bend, as a share of the side.


def draw_character(painter: QPainter, box: QRectF, char: str, pixels: float, colour: str) -> None:
    """Draw a character's outline in the middle of `box`. As text, Qt would keep a bitmap of every glyph."""
    font = kai_font(pixels)
    metrics, centre = QFontMetricsF(font), box.center()
    baseline = centre.y() + (metrics.ascent() - metrics.descent()) / 2
    outline = QPainterPath()
    outline.setFillRule(Qt.FillRule.WindingFill)
    outline.addText(centre.x() - metrics.horizontalAdvance(char) / 2, baseline, font, char)
    painter.fillPath(outline, QColor(colour))


def draw_density(painter: QPainter, box: QRectF, density: "np.ndarray") -> None:
    """Draw bytes, from 0 for paper to 255 for ink, stretched over `box`."""
    height, width = density.shape
    pixels, ink = density.tobytes(), QColor(colours().ink).rgb() & 0xFFFFFF
    image = QImage(pixels, width, height, width, QImage.Format.Format_Indexed8)
    image.setColorTable([opacity << 24 | ink for opacity in range(256)])
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawImage(box, image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied))


def stroke_paths(ink: "Ink") -> list[QPainterPath]:
    """A path for each stroke, centred on the origin, with the ink's longer side as 1."""
    low, high = ink.points.min(axis=0), ink.points.max(axis=0)
    side = (high - low).max() or 1.0
    strokes = ((stroke - (low + high) / 2) / side for stroke in ink.strokes())
    return [_rounded([QPointF(x, y) for x, y in stroke.tolist()]) for stroke in strokes]


def draw_stroke(
    painter: QPainter, path: QPainterPath, box: QRectF, colour: str, width: float, share: float = 1
) -> None:
    """Draw the first `share` of a stroke, in the largest square in `box`. `width` is a share of its side."""
    pen = QPen(QColor(colour), width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
    if share < 1:
        length = path.length() / width
        pen.setDashPattern([max(0.01, share * length), length + 2])
    side = min(box.width(), box.height())
    painter.save()
    painter.translate(box.center())
    painter.scale(side, side)
    painter.strokePath(path, pen)
    painter.restore()


def _rounded(points: list[QPointF]) -> QPainterPath:
    path = QPainterPath(points[0])
    for before, corner, after in zip(points, points[1:], points[2:], strict=False):
        path.lineTo(_towards(corner, before))
        path.quadTo(corner, _towards(corner, after))
    path.lineTo(points[-1] + QPointF(0.001, 0))  # A dot needs some length to be drawn.
    return path


def _towards(corner: QPointF, other: QPointF) -> QPointF:
    line = QLineF(corner, other)
    return line.pointAt(ROUNDING / max(line.length(), 2 * ROUNDING))
