"""Which model the pad uses for each task: the shipped one, or one of the user's own."""

import json
import shutil
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from xiezi import XieziError
from xiezi.files import atomic_write
from xiezi.model.task import task_of_file
from xiezi_desktop.services.recognition.worker import Worker

FORMAT = 1
SUFFIX = ".safetensors"
KEYS = {"ink": "file", "image": "image", "line": "line"}  # Each task's, in the saved choice.


class Models(QObject):
    """The user's models are copies in `folder`, so they outlive their runs. A choice is kept if it loads."""

    changed = Signal()
    warned = Signal(str)
    mended = Signal(str)  # A warning that no longer holds.

    def __init__(self, folder: Path, worker: Worker) -> None:
        super().__init__()
        self.folder = folder
        self.chosen: dict[str, Path | None] = dict.fromkeys(KEYS)
        """By task. None is the shipped model."""
        self._record = folder / "chosen.json"
        self._worker = worker
        self._warning = ""
        worker.switched.connect(self._take_switch)
        worker.switch_failed.connect(self._take_failure)
        self._remembered = self._recall()
        self.chosen |= self._remembered | {"ink": None}  # The others load when a picture needs them.
        if worker.model:
            self.chosen[self.task_of(worker.model)] = worker.model
            worker.model = self.current
        if self._remembered["ink"] and not worker.model:
            worker.switch(self._remembered["ink"])

    @property
    def current(self) -> Path | None:
        """The user's model for ink."""
        return self.chosen["ink"]

    @staticmethod
    def task_of(path: Path) -> str:
        """A file that does not say is tried as a model for ink, which brings out what is wrong with it."""
        return task_of_file(path) or "ink"

    def own(self) -> list[Path]:
        return sorted(self.folder.glob(f"[!.]*{SUFFIX}"))

    def use(self, path: Path) -> None:
        """In place of the model of its own task."""
        task = self.task_of(path)
        if task == "ink":
            self._worker.switch(path)
        else:
            self._worker.do(lambda: _fault(path), lambda fault: self._take_trial(task, path, fault))

    def revert(self, task: str) -> None:
        if task == "ink":
            self._worker.switch(None)
        else:
            self._choose(task, None)

    def give_up(self, task: str, reason: str) -> None:
        """The chosen model for pictures or lines has failed to load."""
        if self.chosen[task] == self._remembered[task]:
            self._remember(task, None)
        self.chosen[task] = None
        self._refuse(task, reason)
        self.changed.emit()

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

    def _recall(self) -> dict[str, Path | None]:
        with suppress(OSError, ValueError, LookupError, TypeError):
            record = json.loads(self._record.read_bytes())
            if record["format"] <= FORMAT:
                return {task: self.folder / record[k] if record.get(k) else None for task, k in KEYS.items()}
        return dict.fromkeys(KEYS)

    def _remember(self, task: str, path: Path | None) -> None:
        if path == self._remembered[task]:
            return
        self._remembered = self._recall() | {task: path}  # Another running copy may have chosen too.
        names = {KEYS[each]: path and path.name for each, path in self._remembered.items()}
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            with atomic_write(self._record) as file:
                file.write(json.dumps({"format": FORMAT, **names}).encode())
        except (OSError, XieziError) as error:
            self._warn(self.tr("The choice of model cannot be saved: {reason}").format(reason=error))

    def _choose(self, task: str, path: Path | None) -> None:
        self.chosen[task] = path
        self.mended.emit(self._warning)
        self.changed.emit()
        self._remember(task, path)

    def _take_switch(self, path: Path | None) -> None:
        self._choose("ink", path)

    def _take_trial(self, task: str, path: Path, fault: str) -> None:
        self._refuse(task, fault) if fault else self._choose(task, path)

    def _take_failure(self, reason: str) -> None:
        self._refuse("ink", reason)
        if self.current is None:
            self._remember("ink", None)

    def _refuse(self, task: str, reason: str) -> None:
        kept = self.chosen[task]
        if task == "ink":
            text = self.tr("The chosen model cannot be used, so the pad writes with {name}. {reason}")
        else:
            text = self.tr("The chosen model cannot be used, so the pad reads with {name}. {reason}")
        self._warn(text.format(name=kept.stem if kept else self.tr("the shipped model"), reason=reason))


def _fault(path: Path) -> str:
    """Why the model does not load, if it does not."""
    from xiezi.model.choice import load_given

    try:
        load_given(path)
    except XieziError as error:
        return str(error)
    return ""
