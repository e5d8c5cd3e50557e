"""A run's folder, as the trainer writes it and as other programs watch it. Nothing here imports torch."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from xiezi.errors import TrainingError
from xiezi.files import remove_abandoned
from xiezi.storage import Log, Record
from xiezi.training.recipe import Recipe

FORMAT_VERSION = 2
"""Format 1 has `rare_penalty` in its recipe, which `Recipe.changed` turns into `prior`."""


@dataclass(frozen=True)
class Plan:
    """What a run trains, and on what. Resuming needs the same plan."""

    recipe: Recipe
    data: list[str] = field(default_factory=list)
    validation: list[str] = field(default_factory=list)
    parent: str | None = None
    """The model file to start from."""
    skip_bad: bool = False
    encoding: str | None = None
    """Of label lists, names in zips and the recipe's text. By default it is detected."""


def _plan_in(record: dict[str, Any]) -> Plan:
    return Plan(**record["plan"] | {"recipe": Recipe().changed(record["plan"]["recipe"])})


class State(StrEnum):
    RUNNING = "running"
    FINISHED = "finished"
    STOPPED = "stopped"
    FAILED = "failed"
    CRASHED = "crashed"
    """The process is gone, and did not say why."""


class Run:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.model = folder / "model.safetensors"
        self.checkpoint = folder / "checkpoint.safetensors"
        self.pack = folder / "pack"
        self._record = Record(
            folder / "run.json", _plan_in, version=FORMAT_VERSION, version_key="format_version"
        )
        self._events = Log(folder / "events.log")  # Not .jsonl, which would be taken for ink.
        self._stop = folder / "stop"
        self._lock = FileLock(folder / "lock")

    def exists(self) -> bool:
        return self._record.path.is_file()

    def plan(self) -> Plan:
        if not (record := self._record.read()):
            raise TrainingError(f"{self.folder}: there is no run here to resume.")
        return _plan_in(record)

    def save_plan(self, plan: Plan) -> None:
        self._record.update(plan=asdict(plan))

    def events(self, offset: int = 0) -> tuple[list[dict[str, Any]], int]:
        """Return the events from a byte offset on, and the offset to ask for next time."""
        return self._events.read(offset)[:2]

    def log(self, event: dict[str, Any]) -> None:
        self._events.append(event)

    def is_running(self) -> bool:
        try:
            with FileLock(self._lock.lock_file, timeout=0):
                return False
        except Timeout:
            return True

    def state(self) -> tuple[State, str]:
        """How the run stands, and why if it failed."""
        if self.is_running():
            return State.RUNNING, ""
        last = self._last_event()
        if last.get("event") in (State.FINISHED, State.STOPPED, State.FAILED):
            return State(last["event"]), last.get("message", "")
        return State.CRASHED, "The process ended without warning: it was killed, or the computer shut down."

    def _last_event(self) -> dict[str, Any]:
        return (self.events()[0] or [{}])[-1]

    def request_stop(self) -> None:
        """Ask the trainer, in whatever process, to save and stop."""
        self._stop.touch()

    def stop_requested(self) -> bool:
        return self._stop.exists()

    @contextmanager
    def claimed(self, resume: bool) -> Iterator[None]:
        """Hold the folder for one trainer. A new run never takes a folder that holds another."""
        self.folder.mkdir(parents=True, exist_ok=True)
        try:
            self._lock.acquire(timeout=1)  # A watcher may be holding it for an instant.
        except Timeout:
            raise TrainingError(f"{self.folder}: a run is going on in this folder now.") from None
        try:
            ours = (self._record.path, self.model, self.checkpoint, self.pack, self._events.path, self._stop)
            never_began = (
                not (self.model.exists() or self.checkpoint.exists())
                and self._last_event().get("event") == State.FAILED
            )
            if not (resume or never_began) and any(path.exists() for path in ours):
                raise TrainingError(
                    f"{self.folder} already holds a run: go on with --resume, or choose another --out."
                )
            self._stop.unlink(missing_ok=True)
            remove_abandoned(self.folder)
            yield
        finally:
            self._lock.release()
