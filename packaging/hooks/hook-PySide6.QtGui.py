"""Leaves out unused plug-ins before PyInstaller follows them to the libraries that they need."""

from pathlib import Path

from contents import QT_PLUGINS
from PyInstaller.utils.hooks.qt import add_qt6_dependencies

hiddenimports, binaries, datas = add_qt6_dependencies(__file__)
binaries = [
    (source, folder)
    for source, folder in binaries
    if "plugins" not in Path(folder).parts or QT_PLUGINS.search(Path(source).as_posix())
]
