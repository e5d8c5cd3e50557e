"""The user's own labelled ink, kept in one JSON Lines file."""

import logging
import os
import threading
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from itertools import chain, count
from pathlib import Path

from xiezi.errors import XieziError
from xiezi.files import remove_abandoned
from xiezi.ink import Ink, Strokes
from xiezi.personal.samples import NewerFormatError, TaughtSample, ink_of, intact, mended, to_line
from xiezi.storage import Fault, Log, StorageError

MAX_SAMPLES = 30_000
_SET_ASIDE = "samples.damaged-{}"  # Not .jsonl, so that training on the folder passes it over.

_log = logging.getLogger("xiezi")


class PersonalStore:
    """Taught samples on disk. Threads and running copies may share it, and see each other's changes.

    Only an index stays in memory. Nothing is created until something is taught, and a read-only store
    can be read.
    """

    def __init__(self, folder: str | os.PathLike[str] | None = None) -> None:
        from xiezi.home import home

        self.folder = home() / "personal" if folder is None else Path(folder)
        self.path = self.folder / "samples.jsonl"
        self.cache_path = self.folder / "embeddings.cache"
        self.notice: str | None = None
        """Says that the file was damaged, and where it was set aside."""
        self._file = Log(self.path, self.folder / "lock")
        self._threads = threading.RLock()
        self._index: dict[str, tuple[TaughtSample, int]] = {}  # with the offset of its line
        self._listed: tuple[TaughtSample, ...] | None = ()
        self._seen: tuple[int, ...] | None = None
        self._needs_repair = False

    def lessons(self) -> tuple[TaughtSample, ...]:
        """Return the samples, oldest first: the very same tuple for as long as nothing has changed."""
        with self._threads:
            if self._stamp() != self._seen:
                with self._locked(reading=True):
                    pass
            if self._listed is None:
                self._listed = tuple(sample for sample, _ in self._index.values())
            return self._listed

    def inks(self, ids: Iterable[str]) -> dict[str, Ink]:
        """Return the ink of those samples that still exist, in a box from 0 to 1000."""
        with self._locked(reading=True):
            offsets = {id_: self._index[id_][1] for id_ in ids if id_ in self._index}
            return {id_: ink_of(next(self._file.lines(offset))[1]) for id_, offset in offsets.items()}

    def add(self, strokes: Strokes | Ink, label: str) -> TaughtSample:
        """Keep a sample. If the store has this very ink under another label, the new label replaces it."""
        sample, line = to_line(Ink.of(strokes), label)
        self._append({sample.id: (sample, line)})
        return sample

    def add_many(self, samples: Iterable[tuple[Ink, str]]) -> list[TaughtSample]:
        """Keep all the samples, or on an error none. Returns those that are new to the store."""
        lines = {}
        for ink, label in samples:
            sample, line = to_line(ink, label)
            lines[sample.id] = sample, line
            _check_room(len(lines))
        return self._append(lines) if lines else []

    def delete(self, ids: Iterable[str]) -> int:
        """Remove these samples, from files that were set aside too, and return how many there were."""
        if not self.lessons():
            return 0
        with self._locked():
            if doomed := self._index.keys() & ids:
                self._rewrite(doomed)
                for aside in map(Log, self.folder.glob(_SET_ASIDE.format("*"))):
                    lines = [line for _, line in aside.lines()]
                    aside.rewrite(line for line in lines if _id_of(line) not in doomed)
            return len(doomed)

    def clear(self) -> int:
        """Remove all handwriting, damaged and half-written files included, and return the samples' count."""
        if not self.folder.is_dir():
            return 0
        with self._threads, self._file.locked():
            self._load(repair=False)  # A full disk must not stand in the way.
            removed = len(self._index)
            for path in (self.path, self.cache_path, *self.folder.glob(_SET_ASIDE.format("*"))):
                path.unlink(missing_ok=True)
            remove_abandoned(self.folder)
            self._load()
            self.notice = None
            return removed

    def _append(self, lines: dict[str, tuple[TaughtSample, bytes]]) -> list[TaughtSample]:
        with self._locked():
            labels = {id_: self._index[id_][0].label for id_ in lines if id_ in self._index}
            new = [(sample, line) for sample, line in lines.values() if labels.get(sample.id) != sample.label]
            _check_room(len(self._index) + len(lines) - len(labels))
            if len(new) > 1 or (new and new[0][0].id in labels):
                self._rewrite({sample.id for sample, _ in new}, [line for _, line in new])
            elif new:
                sample, line = new[0]
                self._index[sample.id] = sample, self._file.append(line)
                self._listed, self._seen = None, self._stamp()
            return [sample for sample, _ in new]

    def _rewrite(self, without: Collection[str], more: Iterable[bytes] = ()) -> None:
        kept = {offset for id_, (_, offset) in self._index.items() if id_ not in without}
        self._file.rewrite(chain((line for offset, line in self._file.lines() if offset in kept), more))
        self._load()
        if not self._index:
            self.cache_path.unlink(missing_ok=True)

    @contextmanager
    def _locked(self, reading: bool = False) -> Iterator[None]:
        """Shut out other threads and copies, and catch up with what they did."""
        with self._threads, self._file.locked(reading):
            if self._stamp() != self._seen:
                self._load()
            if self._needs_repair and not reading:
                self._repair()
            yield

    def _stamp(self) -> tuple[int, ...] | None:
        try:
            status = self.path.stat()
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            raise StorageError(self.path, Fault.UNREADABLE, error) from None
        return status.st_ino, status.st_size, status.st_mtime_ns

    def _load(self, repair: bool = True) -> None:
        index, damaged = {}, False
        try:
            for offset, line in self._file.lines():
                if (sample := intact(line)) is None:
                    damaged, sample = True, intact(mended(line) or b"")
                if sample:
                    index[sample.id] = sample, offset
        except NewerFormatError:
            raise StorageError(self.path, Fault.NEWER) from None
        self._index, self._listed, self._seen, self._needs_repair = index, None, self._stamp(), damaged
        if damaged and repair:
            try:
                self._repair()
            except XieziError as error:  # The sound samples can be read all the same.
                self.notice = f"The file of your handwriting needs repair, which failed. {error}"
                _log.warning(self.notice)

    def _repair(self) -> None:
        """Write the sound samples afresh. If any line is lost by that, first copy the file as it is."""
        stored = [line for _, line in self._file.lines()]
        lines = [line if intact(line) else mended(line) for line in stored if line.strip()]
        if lost := lines.count(None):
            aside = next(path for n in count(1) if not (path := self.folder / _SET_ASIDE.format(n)).exists())
            Log(aside).rewrite(stored)
            self.notice = (
                f"The file of your handwriting was damaged, and is set aside as {aside}. "
                f"Samples kept: {len(lines) - lost:,}. Lines that could not be read: {lost:,}."
            )
            _log.warning(self.notice)
        self._file.rewrite(filter(None, lines))
        self._load(repair=False)


def _id_of(line: bytes) -> str | None:
    sample = intact(line) or intact(mended(line) or b"")
    return sample.id if sample else None


def _check_room(samples: int) -> None:
    if samples > MAX_SAMPLES:
        raise XieziError(
            f"The store holds at most {MAX_SAMPLES:,} samples. Delete some, or train on them with "
            "`xiezi train --recipe finetune`."
        )
