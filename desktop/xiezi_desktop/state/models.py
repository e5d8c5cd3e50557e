"""Which model the pad writes with: the shipped one, or one of the user's own."""

import json
import shutil
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from xiezi import XieziError
from xiezi.files import atomic_write
from xiezi_desktop.state.worker import Worker

FORMAT = 1
SUFFIX = ".safetensors"


class Models(QObject):
    """The user's models are copies in `folder`, so they outlive their runs. A choice is kept if it loads."""

    changed = Signal()
    warned = Signal(str)
    mended = Signal(str)  # A warning that no longer holds.

    def __init__(self, folder: Path, worker: Worker) -> None:
        super().__init__()
        self.folder = folder
        self.current = worker.model
        """None for the shipped model."""
        self._record = folder / "chosen.json"
        self._worker = worker
        self._warning = ""
        worker.switched.connect(self._take_switch)
        worker.switch_failed.connect(self._take_failure)
        self._remembered = self._recall()
        if self._remembered and not worker.model:
            worker.switch(self._remembered)

    def own(self) -> list[Path]:
        return sorted(self.folder.glob(f"[!.]*{SUFFIX}"))

    def use(self, path: Path | None) -> None:
        self._worker.switch(path)

    def adopt(self, source: Path, name: str) -> None:
        """Copy a model file here and switch to it. Another model of that name is left as it is."""
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            copy, number = self.folder / f"{name}{SUFFIX}", 1
            while copy.exists() and copy.read_bytes() != source.read_bytes():
                number += 1
                copy = self.folder / f"{name} ({number}){SUFFIX}"
            with source.open("rb") as original, atomic_write(copy) as file:
                shutil.copyfileobj(original, file)
        except (OSError, XieziError) as error:
            self._warn(self.tr("The model cannot be copied: {reason}").format(reason=error))
        else:
            self.use(copy)

    def _warn(self, text: str) -> None:
        self._warning = text
        self.warned.emit(text)

    def _recall(self) -> Path | None:
        try:
            record = json.loads(self._record.read_bytes())
            return self.folder / record["file"] if record["format"] <= FORMAT and record["file"] else None
        except (OSError, ValueError, LookupError, TypeError):
            return None

    def _remember(self, path: Path | None) -> None:
        if path == self._remembered:
            return
        self._remembered = path
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            with atomic_write(self._record) as file:
                file.write(json.dumps({"format": FORMAT, "file": path and path.name}).encode())
        except (OSError, XieziError) as error:
            self._warn(self.tr("The choice of model cannot be saved: {reason}").format(reason=error))

    def _take_switch(self, path: Path | None) -> None:
        self.current = path
        self.mended.emit(self._warning)
        self.changed.emit()
        self._remember(path)

    def _take_failure(self, reason: str) -> None:
        name = self.current.stem if self.current else self.tr("the shipped model")
        text = self.tr("The chosen model cannot be used, so the pad writes with {name}. {reason}")
        self._warn(text.format(name=name, reason=reason))
        if self.current is None:
            self._remember(None)
