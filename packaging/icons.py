"""Derive the icon files from the window's own icon: python packaging/icons.py FOLDER"""

import sys
from pathlib import Path

from PIL import Image
from PySide6.QtGui import QGuiApplication

from xiezi_desktop.widgets.style.icons import application_icon

LINUX_SIDES = (32, 48, 128, 256)
MAC_SIDE, MAC_SEAL = 1024, 880  # Icons in the Dock have a wider margin.


def write_icons(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for side in (*LINUX_SIDES, MAC_SEAL):
        application_icon(side).pixmap(side).save(str(folder / f"{side}.png"))
    with Image.open(folder / "256.png") as seal:
        seal.save(folder / "xiezi.ico")
    with Image.open(folder / f"{MAC_SEAL}.png") as seal:
        margin = (MAC_SIDE - MAC_SEAL) // 2
        seal.crop((-margin, -margin, MAC_SEAL + margin, MAC_SEAL + margin)).save(folder / "xiezi.icns")
    (folder / f"{MAC_SEAL}.png").unlink()


if __name__ == "__main__":
    application = QGuiApplication(["icons", "-platform", "offscreen"])
    write_icons(Path(sys.argv[1]))
