"""Draws single characters as outlines.

Qt keeps a bitmap of every glyph that it draws as text, which for all the hanzi is 30 MB at one tile size.
"""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPainterPath

from xiezi_desktop.widgets.style.fonts import kai_font


def draw_character(painter: QPainter, box: QRectF, char: str, pixels: float, colour: str) -> None:
    """Draw a character's outline in the middle of `box`."""
    font = kai_font(pixels)
    metrics, centre = QFontMetricsF(font), box.center()
    baseline = centre.y() + (metrics.ascent() - metrics.descent()) / 2
    outline = QPainterPath()
    outline.setFillRule(Qt.FillRule.WindingFill)
    outline.addText(centre.x() - metrics.horizontalAdvance(char) / 2, baseline, font, char)
    painter.fillPath(outline, QColor(colour))
