"""One writer's samples, saved one at a time as they are written."""

import os
import re
import unicodedata
from collections import Counter
from pathlib import Path

from xiezi.data.formats import jsonl
from xiezi.data.sources import read_samples
from xiezi.errors import DataError
from xiezi.ink import Ink, Sample
from xiezi.storage import Fault, Log, StorageError

FORMAT_VERSION = 1
BOX = 1000
"""The side of the writing square, in the units that samples are saved in."""


def prompts(text: str) -> list[str]:
    """Return the text's visible characters, each once, in order."""
    chars = dict.fromkeys(unicodedata.normalize("NFC", text))
    return [char for char in chars if unicodedata.category(char)[0] in "LNPS" or _is_new_hanzi(char)]


def _is_new_hanzi(char: str) -> bool:
    """Whether it lies in Unicode's two planes of ideographs, where Python's tables lag behind."""
    return 0x20000 <= ord(char) < 0x40000


class Collection:
    """A JSON Lines file in `folder`. Every record names its writer, so alike names may share a file."""

    def __init__(self, folder: Path, writer: str) -> None:
        self.writer = writer
        safe = re.sub(r"[^\w-]+", "_", writer)[:40]
        self.path = folder / f"ink-{safe}.jsonl"
        self.counts: Counter[str | None] = Counter()
        self._added: list[tuple[str, bytes]] = []
        if self.path.is_file() and self.path.stat().st_size:
            for sample in read_samples(self.path):
                version = sample.extra.get("format_version")
                if isinstance(version, int) and version > FORMAT_VERSION:
                    raise DataError(f"{self.path}: these samples are from a newer release of Xiezi.")
                self.counts[sample.label] += sample.writer == writer

    def add(self, label: str, strokes: list[list[list[float]]]) -> None:
        """Save points of x, y and pressure. A write that fails leaves the file as it was."""
        extra = {"width": BOX, "height": BOX, "channels": ["x", "y", "pressure"]}
        sample = Sample(Ink.keeping(strokes), label, self.writer, extra=extra)
        line = jsonl.encode(sample, format_version=FORMAT_VERSION)
        Log(self.path).append(line)
        self._added.append((label, line))
        self.counts[label] += 1

    def take_back(self) -> None:
        """Remove the latest sample that this object added."""
        label, line = self._added[-1]
        try:
            with self.path.open("r+b") as file:
                start = file.seek(max(file.seek(0, os.SEEK_END) - len(line), 0))
                if file.read() != line:
                    raise DataError(f"{self.path} has changed since, so the sample stays in it.")
                file.truncate(start)
            if not start:
                self.path.unlink()  # An empty file would count as a damaged one.
        except OSError as error:
            raise StorageError(self.path, Fault.UNSAVED, error) from None
        self._added.pop()
        self.counts[label] -= 1
