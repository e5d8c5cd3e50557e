"""The bundled fonts, which between them draw every character that the model knows."""

from functools import cache

from PySide6.QtGui import QFont, QFontDatabase, QFontInfo
from PySide6.QtWidgets import QApplication

from xiezi_resources import FONTS

FONT_FILES = (FONTS / "XieziKai-Regular.ttf", FONTS / "XieziExtra-Regular.ttf")
LEAST_INTERFACE_PIXELS = 14
LARGE_PRINT = 1.35


@cache
def bundled_families() -> list[str]:
    handles = [QFontDatabase.addApplicationFont(str(path)) for path in FONT_FILES]
    return [family for handle in handles for family in QFontDatabase.applicationFontFamilies(handle)]


def install_fonts(large_print: bool = False) -> None:
    """Set the interface in the bundled face too, a little larger than the system's since it is lighter."""
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    font = kai_font(_usual_pixels() * (LARGE_PRINT if large_print else 1))
    if app.font() != font:
        app.setFont(font)
        app.setStyleSheet(app.styleSheet())  # Styled widgets keep their old font until they are styled again.


def print_scale() -> float:
    """How much larger than usual the interface's text is."""
    return max(1.0, QApplication.font().pixelSize() / _usual_pixels())


@cache
def _usual_pixels() -> int:
    system_pixels = QFontInfo(QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont)).pixelSize()
    return max(LEAST_INTERFACE_PIXELS, system_pixels + 2)


def kai_font(pixels: float) -> QFont:
    font = QFont(bundled_families())
    font.setPixelSize(max(1, round(pixels)))
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return font
