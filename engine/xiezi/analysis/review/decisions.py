"""A reviewer's decisions, in a log that is on the disk before any of them takes effect."""

import unicodedata
import uuid
from collections.abc import Iterable, Mapping
from enum import StrEnum
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple

from xiezi.analysis.review.audit import Audit
from xiezi.errors import XieziError
from xiezi.home import home
from xiezi.storage import Fault, Log, StorageError

FORMAT_VERSION = 1


class Action(StrEnum):
    ACCEPT = "accept"
    RELABEL = "relabel"
    DROP = "drop"


class Decision(NamedTuple):
    action: Action
    label: str | None
    """The label that the sample is to have; None if it is dropped."""


class Decisions:
    """The decisions on one audit's samples. Each call is one step, which `undo` takes back, even next time.

    One log serves all data, since a decision names its sample by content.
    """

    def __init__(self, audit: Audit, path: Path | None = None) -> None:
        self.path = path or home() / "review" / "decisions.jsonl"
        self.damaged = 0
        """Lines of the log that could not be read, such as one that a crash cut short."""
        self._audit, self._log = audit, Log(self.path, self.path.with_suffix(".lock"))
        self._steps: dict[str, dict[int, Decision]] = {}
        self._current: dict[int, Decision] = {}
        self._load()
        self._settle()

    @property
    def current(self) -> Mapping[int, Decision]:
        """The decision in force, by position."""
        return MappingProxyType(self._current)

    @property
    def can_undo(self) -> bool:
        return bool(self._steps)

    def accept(self, positions: Iterable[int]) -> list[int]:
        """Keep the labels as they are; an unlabelled sample takes the model's reading.

        Like `relabel`, `drop` and `undo`, it returns the positions that it touched.
        """
        labels = {i: self._audit.label(i) or self._audit.predicted(i) for i in positions}
        return self._decide(Action.ACCEPT, {i: label for i, label in labels.items() if label})

    def relabel(self, positions: Iterable[int], label: str | None = None) -> list[int]:
        """Give the samples this label, or else each the model's reading."""
        if label is not None:
            label = unicodedata.normalize("NFC", label.strip())
            if len(label) != 1:
                raise XieziError(f"A label is one character, which {label[:20]!r} is not.")
        labels = {i: label or self._audit.predicted(i) for i in positions}
        return self._decide(Action.RELABEL, {i: label for i, label in labels.items() if label})

    def drop(self, positions: Iterable[int]) -> list[int]:
        return self._decide(Action.DROP, dict.fromkeys(positions))

    def undo(self) -> list[int]:
        if not self._steps:
            return []
        last = next(reversed(self._steps))
        self._append({"undo": last})
        undone = self._steps.pop(last)
        self._settle()
        return list(undone)

    def _decide(self, action: Action, labels: Mapping[int, str | None]) -> list[int]:
        step = {int(i): Decision(action, label) for i, label in labels.items()}
        if step:
            name, keyed = uuid.uuid4().hex, {self._audit.key(i): label for i, label in labels.items()}
            self._append({"step": name, "action": action, "samples": keyed})
            self._steps[name] = step
            self._current.update(step)
        return list(step)

    def _settle(self) -> None:
        self._current.clear()
        for step in self._steps.values():
            self._current.update(step)

    def _append(self, entry: dict[str, Any]) -> None:
        self._log.append({"format_version": FORMAT_VERSION, **entry})

    def _load(self) -> None:
        entries, _, self.damaged = self._log.read()
        for entry in entries:
            try:
                self._replay(entry)
            except (ValueError, LookupError, TypeError, AttributeError):
                self.damaged += 1

    def _replay(self, entry: dict[str, Any]) -> None:
        if entry["format_version"] > FORMAT_VERSION:
            raise StorageError(self.path, Fault.NEWER)
        if "undo" in entry:
            self._steps.pop(entry["undo"], None)
            return
        action = Action(entry["action"])
        found = ((self._audit.position(key), label) for key, label in entry["samples"].items())
        if step := {i: Decision(action, label) for i, label in found if i is not None}:
            self._steps[entry["step"]] = step
