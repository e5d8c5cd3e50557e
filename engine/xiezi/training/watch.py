"""Follow, stop, resume and delete a run from another process. Nothing here imports torch."""

import shutil
import subprocess
import time
from contextlib import suppress

from xiezi.errors import TrainingError
from xiezi.storage import StorageError
from xiezi.training.events import Event, describe_event
from xiezi.training.launch import CONSOLE, Order, launch
from xiezi.training.run import Run, State

_STOPPED_EARLY = "Stopped before the first step."
_ERROR_MARK = "xiezi: "
_KILLED = -9
_LOADING_SECONDS = 120


class Watch:
    """What is known of a run as of the last `refresh`."""

    def __init__(self, run: Run) -> None:
        self.run = run
        self.name = run.folder.name
        self.state = State.STOPPED
        self.reason = ""
        """Why it failed or crashed."""
        self.stopping = False
        self.steps: list[Event] = []
        """The reports on its steps, without those that a crash undid."""
        self.last: Event = {}
        self.log: list[str] = []
        self.touched = 0.0
        """The time of its latest start."""
        self._process: subprocess.Popen[bytes] | None = None
        self._offset = 0
        self._settled = False

    @property
    def going(self) -> bool:
        return self.state is State.RUNNING

    @property
    def progress(self) -> float:
        return self.steps[-1]["step"] / self.steps[-1]["steps"] if self.steps else 0.0

    @property
    def scores(self) -> Event:
        """The latest validation, with `top1`, `top10` and `ink`, if there has been one."""
        return next((event for event in reversed(self.steps) if "top1" in event), {})

    def refresh(self) -> bool:
        """Catch up with the run's folder, and say whether anything is new."""
        before = (self.state, self.reason, self.stopping, self._offset)
        with suppress(OSError, StorageError):  # The folder may be deleted at any time.
            # A run is seen to be over before its events are read, so that its last ones are not missed.
            going = self._is_going()
            events, self._offset = self.run.events(self._offset)
            for event in events:
                self._take(event)
            if going:
                self.state, self.reason, self._settled = State.RUNNING, "", False
                if self.run.is_running():
                    if self.stopping:  # A request from before the run began was not heard.
                        self.run.request_stop()
                    self.stopping = self.run.stop_requested()
            elif events or not self._settled:
                (self.state, self.reason), self.stopping, self._settled = self._ending(), False, True
        return before != (self.state, self.reason, self.stopping, self._offset)

    def start(self, order: Order | None = None) -> None:
        """Start a new run on these orders or, with none, resume this one."""
        if self._is_going():
            raise TrainingError(f"{self.name} is already running.")
        self._process = launch(self.run, order or Order.of(self.run))
        self.state, self.reason, self.last, self._settled = State.RUNNING, "", {}, False
        self.touched = (self.run.folder / CONSOLE).stat().st_mtime

    def stop(self) -> None:
        self.refresh()
        self.stopping = self.going
        try:
            if self.run.is_running():
                self.run.request_stop()
            elif self._process and self.going and not self.last:  # It is still loading, with nothing to save.
                self._process.terminate()
                with (self.run.folder / CONSOLE).open("a") as console:
                    console.write(f"\n{_STOPPED_EARLY}\n")
        except OSError as error:
            self.stopping = False
            raise TrainingError(f"{self.name} cannot be told to stop ({error.strerror or error}).") from None

    def delete(self) -> None:
        if self._is_going():
            raise TrainingError(f"{self.name} is running: stop it first.")
        folder = self.run.folder
        try:
            folder.unlink() if folder.is_symlink() else shutil.rmtree(folder)
        except OSError as error:
            raise TrainingError(f"{folder}: cannot be deleted ({error.strerror or error}).") from None

    def _is_going(self) -> bool:
        if self._process and self._process.poll() is None:
            return True
        return self.run.folder.is_dir() and (self.run.is_running() or self._seems_to_load())

    def _seems_to_load(self) -> bool:
        """Whether another program has just launched it: it holds no lock and says nothing until it begins."""
        console = self.run.folder / CONSOLE
        if self._process or not console.exists():
            return False
        found = console.stat()
        return not found.st_size and 0 <= time.time() - found.st_mtime < _LOADING_SECONDS

    def _take(self, event: Event) -> None:
        self.last = event
        if event["event"] == "started":
            self.touched = event["time"]
        elif event["event"] == "step":
            while self.steps and self.steps[-1]["step"] >= event["step"]:
                self.steps.pop()
            self.steps.append(event)
        elif "top1" in event and self.steps:
            self.steps[-1] = event | self.steps[-1] | {key: event[key] for key in ("top1", "top10")}
        if line := describe_event(event):
            self.log.append(line)

    def _ending(self) -> tuple[State, str]:
        """A process that ended before it could log an event has said why on its console."""
        console = self.run.folder / CONSOLE
        printed = console.stat().st_mtime if console.exists() else 0
        self.touched = self.touched or printed
        said = ""
        if printed and printed >= self.last.get("time", 0):
            said = console.read_text(encoding="utf-8", errors="replace").strip().rpartition("\n")[2]
        status = self._process.returncode if self._process else None
        if said == _STOPPED_EARLY:
            return State.STOPPED, ""
        if said.startswith(_ERROR_MARK):
            return State.FAILED, said.removeprefix(_ERROR_MARK)
        state, reason = self.run.state()
        if state is State.CRASHED and status == _KILLED:
            return state, "The process was killed. The system does this when memory runs out."
        if state is State.CRASHED and said and said not in self.log:
            return state, f"The process ended unexpectedly. Its last words were: {said}"
        return state, reason
