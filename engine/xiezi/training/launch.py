"""Start a run as a process that outlives its starter. Nothing here imports torch."""

import os
import re
import shlex
import subprocess
import sys
from dataclasses import asdict, dataclass, field
from itertools import count
from pathlib import Path
from typing import Any

from xiezi.devices import core_count
from xiezi.errors import TrainingError
from xiezi.storage import Fault, Record, StorageError
from xiezi.training.recipe import DEFAULT_RECIPE
from xiezi.training.run import Run

CONSOLE = "console.log"
"""In the run's folder: all that the latest process printed."""
_PLAIN = re.compile(r"[\w:.\\-]+")  # PowerShell will not run a quoted program, so only quote at need.
ORDER = "launch.json"


@dataclass(frozen=True)
class Order:
    """The choices for `xiezi train`. What is None is left to the recipe."""

    recipe: str = DEFAULT_RECIPE
    data: list[str] = field(default_factory=list)
    arch: str | None = None
    steps: int | None = None
    batch: int | None = None
    device: str | None = None
    skip_bad: bool = False
    parent: str | None = None
    optimizer: str | None = None
    learning_rate: float | None = None
    dropout: float | None = None
    rotation: float | None = None
    text: str | None = None
    font: str | None = None

    def arguments(self, run: Run) -> list[str]:
        """Those that start the run, or resume it if it has begun."""
        options: dict[str, Any] = {"out": run.folder}
        if run.exists():
            words = ["train", "--resume"]
        else:
            words = ["train", *(str(Path(path).absolute()) for path in self.data)]
            words += ["--skip-bad"] * self.skip_bad
            options |= {"recipe": self.recipe, "arch": self.arch, "steps": self.steps, "batch": self.batch}
            options |= {"from": self.parent, "optimizer": self.optimizer, "learning-rate": self.learning_rate}
            options |= {
                "dropout": self.dropout,
                "rotation": self.rotation,
                "text": self.text,
                "font": self.font,
            }
        for name, value in (options | {"device": self.device}).items():
            if value is not None:
                words += [f"--{name}", str(value)]
        return words

    def command_line(self, run: Run) -> str:
        """The same run, to paste into this system's shell."""
        words = [_frozen_command() or "xiezi", *self.arguments(run)]
        if sys.platform == "win32":
            return " ".join(word if _PLAIN.fullmatch(word) else f'"{word}"' for word in words)
        return shlex.join(words)

    @classmethod
    def of(cls, run: Run) -> "Order":
        """As the run was launched. One that was started by hand resumes on the best device."""
        try:
            return cls(**_order_record(run).read().get("order", {}))
        except StorageError as error:
            if run.exists() and error.fault is not Fault.NEWER:
                return cls()
            raise


def _order_record(run: Run) -> Record:
    return Record(run.folder / ORDER, lambda record: Order(**record["order"]), version_key="format_version")


def find_runs(folder: Path) -> list[Run]:
    marks = [*folder.glob(f"*/{ORDER}"), *folder.glob("*/run.json")]
    return [Run(path) for path in sorted({mark.parent for mark in marks})]


def unused_run(folder: Path, recipe: str) -> Run:
    """A run called `quick-1`, `quick-2` and so on, whose folder does not exist yet."""
    stem = Path(recipe).stem
    return next(Run(path) for n in count(1) if not (path := folder / f"{stem}-{n}").exists())


def spare_threads() -> int:
    """One fewer than the cores, so that the pad keeps one; and no more than the user allows."""
    cores = core_count()
    allowed = os.environ.get("OMP_NUM_THREADS", "")
    return max(1, min(cores - 1, int(allowed) if allowed.isdecimal() else cores))


def _frozen_command() -> str | None:
    """The packaged app has no Python to start, but has `xiezi` beside `xiezi-pad`."""
    return str(Path(sys.executable).with_stem("xiezi")) if getattr(sys, "frozen", False) else None


def launch(run: Run, order: Order) -> "subprocess.Popen[bytes]":
    threads = str(spare_threads())
    # With a safe path, a stray numpy.py or xiezi/ in the current folder is not imported.
    environment = os.environ | {"OMP_NUM_THREADS": threads, "MKL_NUM_THREADS": threads, "PYTHONSAFEPATH": "1"}
    program = [command] if (command := _frozen_command()) else [sys.executable, "-m", "xiezi"]
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.CREATE_NO_WINDOW | subprocess.CREATE_NEW_PROCESS_GROUP
    try:
        run.folder.mkdir(parents=True, exist_ok=True)
        if not run.exists():
            _order_record(run).update(order=asdict(order))
        with (run.folder / CONSOLE).open("wb") as console:
            return subprocess.Popen(
                [*program, *order.arguments(run)],
                stdin=subprocess.DEVNULL,
                stdout=console,
                stderr=console,
                env=environment,
                start_new_session=True,
                creationflags=flags,
            )
    except OSError as error:
        raise TrainingError(f"{run.folder}: the run cannot start ({error.strerror or error}).") from None
