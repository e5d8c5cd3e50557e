"""The user's own labelled ink, kept in one JSON Lines file."""

import logging
import os
import threading
from collections.abc import Container, Iterable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from filelock import FileLock, Timeout

from xiezi.errors import DataError, XieziError
from xiezi.files import atomic_write
from xiezi.ink import Ink, Strokes
from xiezi.personal.samples import NewerFormatError, TaughtSample, ink_of, intact, mended, to_line

MAX_SAMPLES = 30_000
_PATIENCE = 20  # seconds to wait for another running copy

_log = logging.getLogger("xiezi")


class PersonalStore:
    """Threads and running copies may share a store: each call sees what the others have done.

    Only an index stays in memory. Nothing is created on the disk until something is taught.
    """

    def __init__(self, folder: str | os.PathLike[str] | None = None) -> None:
        from xiezi.home import home

        self.folder = home() / "personal" if folder is None else Path(folder)
        self.path = self.folder / "samples.jsonl"
        self.cache_path = self.folder / "embeddings.cache"
        self.notice: str | None = None
        """Says that a damaged file was set aside, and where."""
        self._threads = threading.RLock()
        self._copies = FileLock(self.folder / "lock", timeout=_PATIENCE)
        self._index: dict[str, tuple[TaughtSample, int]] = {}  # with the offset of its line
        self._listed: tuple[TaughtSample, ...] | None = ()
        self._seen: tuple[int, ...] | None = None

    def lessons(self) -> tuple[TaughtSample, ...]:
        """Oldest first. It is the very same tuple for as long as nothing has changed."""
        with self._threads:
            if self._stamp() != self._seen:
                with self._locked():
                    pass
            if self._listed is None:
                self._listed = tuple(lesson for lesson, _ in self._index.values())
            return self._listed

    def inks(self, ids: Iterable[str]) -> dict[str, Ink]:
        """The ink of those lessons that still exist, in a box from 0 to 1000."""
        if not self.lessons():
            return {}
        found = {}
        with self._locked():
            if offsets := {id_: self._index[id_][1] for id_ in ids if id_ in self._index}:
                with self.path.open("rb") as file:
                    for id_, offset in offsets.items():
                        file.seek(offset)
                        found[id_] = ink_of(file.readline())
        return found

    def add(self, strokes: Strokes | Ink, label: str) -> TaughtSample:
        """Keep a sample. If the store has this very ink under another label, the new label replaces it."""
        lesson, line = to_line(Ink.of(strokes), label)
        self._append({lesson.id: (lesson, line)})
        return lesson

    def add_many(self, samples: Iterable[tuple[Ink, str]]) -> list[TaughtSample]:
        """Keep all the samples, or on an error none. Returns those that are new to the store."""
        lines = {}
        for ink, label in samples:
            lesson, line = to_line(ink, label)
            lines[lesson.id] = lesson, line
            _check_room(len(lines))
        return self._append(lines) if lines else []

    def delete(self, ids: Iterable[str]) -> int:
        """Remove these lessons, and say how many there were."""
        if not self.lessons():
            return 0
        with self._locked():
            doomed = self._index.keys() & ids
            if doomed:
                self._rewrite(doomed)
            return len(doomed)

    def clear(self) -> int:
        return self.delete(lesson.id for lesson in self.lessons())

    def _append(self, lines: dict[str, tuple[TaughtSample, bytes]]) -> list[TaughtSample]:
        with self._locked():
            labels = {id_: self._index[id_][0].label for id_ in lines if id_ in self._index}
            new = [(lesson, line) for lesson, line in lines.values() if labels.get(lesson.id) != lesson.label]
            _check_room(len(self._index) + len(lines) - len(labels))
            if len(new) > 1 or (new and new[0][0].id in labels):
                self._rewrite({lesson.id for lesson, _ in new}, [line for _, line in new])
            elif new:
                self._append_one(*new[0])
            return [lesson for lesson, _ in new]

    def _append_one(self, lesson: TaughtSample, line: bytes) -> None:
        with self.path.open("ab", buffering=0) as file:
            offset = file.seek(0, os.SEEK_END)
            if file.write(line) != len(line):
                file.truncate(offset)
                raise OSError("the disk is full")
            os.fsync(file.fileno())
        self._index[lesson.id] = lesson, offset
        self._listed, self._seen = None, self._stamp()

    def _rewrite(self, without: Container[str], more: Iterable[bytes] = ()) -> None:
        kept = {offset for id_, (_, offset) in self._index.items() if id_ not in without}
        with atomic_write(self.path) as file:
            file.writelines(line for offset, line in self._lines() if offset in kept)
            file.writelines(more)
        self._load()
        if not self._index:
            self.cache_path.unlink(missing_ok=True)

    @contextmanager
    def _locked(self) -> Iterator[None]:
        """Shut out other threads and copies, and catch up with what they did."""
        try:
            with self._threads:
                self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
                with self._copies:
                    if self._stamp() != self._seen:
                        self._load()
                    yield
        except Timeout:
            raise XieziError(f"{self.path}: another running copy of Xiezi is using it; try again.") from None
        except OSError as error:
            raise XieziError(f"{self.path}: cannot be used ({error.strerror or error}).") from None

    def _stamp(self) -> tuple[int, ...] | None:
        try:
            status = self.path.stat()
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            raise XieziError(f"{self.path}: cannot be read ({error.strerror}).") from None
        return status.st_ino, status.st_size, status.st_mtime_ns

    def _lines(self) -> Iterator[tuple[int, bytes]]:
        if self.path.exists():
            offset = 0
            with self.path.open("rb") as file:
                for line in file:
                    yield offset, line
                    offset += len(line)

    def _load(self) -> None:
        index = {}
        for offset, line in self._lines():
            lesson = intact(line)
            if lesson is None:
                self._repair()
                return self._load()
            index[lesson.id] = lesson, offset
        self._index, self._listed, self._seen = index, None, self._stamp()

    def _repair(self) -> None:
        """Write the sound samples afresh. If any line is lost by that, first copy the file as it is."""
        try:
            lines = [line if intact(line) else mended(line) for _, line in self._lines() if line.strip()]
        except NewerFormatError:
            raise DataError(f"{self.path}: a newer Xiezi wrote this file; upgrade to use it.") from None
        if lost := lines.count(None):
            # Not named .jsonl, so that training on the folder passes it over.
            aside = next(
                path for n in count(1) if not (path := self.folder / f"samples.damaged-{n}").exists()
            )
            with atomic_write(aside) as file:
                file.write(self.path.read_bytes())
            self.notice = (
                f"The file of your handwriting was damaged, and is set aside as {aside}. "
                f"Samples kept: {len(lines) - lost:,}. Lines that could not be read: {lost:,}."
            )
            _log.warning(self.notice)
        with atomic_write(self.path) as file:
            file.writelines(filter(None, lines))


def _check_room(lessons: int) -> None:
    if lessons > MAX_SAMPLES:
        raise XieziError(
            f"The store holds at most {MAX_SAMPLES:,} samples. Delete some, or train on them with "
            "`xiezi train --recipe finetune`."
        )
