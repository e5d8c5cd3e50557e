"""The user's choices, kept in one JSON file."""

import json
from dataclasses import asdict, dataclass, replace
from enum import StrEnum
from itertools import count
from pathlib import Path
from typing import Any

from PySide6.QtCore import QIODevice, QObject, QSaveFile, Signal

from xiezi.charsets import Charset

FORMAT = 1


class Theme(StrEnum):
    SYSTEM = "system"
    LIGHT = "light"
    DARK = "dark"


@dataclass(frozen=True)
class Choices:
    grid: bool = True
    pen_as_mouse: bool = False
    theme: Theme = Theme.SYSTEM
    show_maps: bool = True
    charset: Charset = Charset.ALL


class Settings(QObject):
    """Holds the current `Choices` and saves each change at once.

    A file that is unreadable, damaged or from a newer version is never overwritten.
    """

    changed = Signal()
    warned = Signal(str)

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.path = path
        self.choices = Choices()
        self.warning: str | None = None
        self._may_save = True
        self._load()

    def change(self, **values: Any) -> None:
        choices = replace(self.choices, **values)
        if choices != self.choices:
            self.choices = choices
            self.changed.emit()
            if self._may_save:
                self._save()

    def _load(self) -> None:
        try:
            stored = json.loads(self.path.read_bytes())
            if stored["format"] > FORMAT:
                self._may_save = False
                self._warn(self.tr("{path} is from a newer Xiezi, so changes to settings are not saved."))
            else:
                self.choices = _parse(stored)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError:
            self._may_save = False
            self._warn(self.tr("{path} cannot be read, so changes to settings are not saved."))
        except (ValueError, KeyError, TypeError):
            self._set_aside()

    def _set_aside(self) -> None:
        names = (self.path.with_suffix(f".damaged-{number}.json") for number in count(1))
        aside = next(name for name in names if not name.exists())
        try:
            self.path.rename(aside)
        except OSError:
            self._may_save = False
            self._warn(self.tr("{path} is damaged, so changes to settings are not saved."))
        else:
            self._warn(self.tr("The settings were damaged and are reset. The old file is {path}."), aside)

    def _save(self) -> None:
        data = json.dumps({"format": FORMAT, **asdict(self.choices)}, indent=2).encode() + b"\n"
        file = QSaveFile(str(self.path))
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            saved = file.open(QIODevice.OpenModeFlag.WriteOnly) and file.write(data) > 0 and file.commit()
        except OSError:
            saved = False
        if not saved:
            self._warn(self.tr("The settings cannot be saved to {path}."))

    def _warn(self, template: str, path: Path | None = None) -> None:
        self.warning = template.format(path=path or self.path)
        self.warned.emit(self.warning)


def _parse(stored: dict[str, Any]) -> Choices:
    """Missing keys keep their defaults; a value of the wrong kind raises ValueError."""
    values: dict[str, Any] = {}
    for name, default in asdict(Choices()).items():
        if name in stored:
            values[name] = type(default)(stored[name])
            if values[name] != stored[name]:
                raise ValueError(name)
    return Choices(**values)
