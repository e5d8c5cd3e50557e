"""Training ink, tidied once and kept in flat, memory-mapped arrays."""

import json
import shutil
from collections.abc import Callable, Mapping
from pathlib import Path

import numpy as np

from xiezi.data.sources import Source, read_sources
from xiezi.errors import DataError
from xiezi.files import atomic_write
from xiezi.ink import Ink, Sample
from xiezi.ink.tidy import tidy

_VERSION = 1
_GRID = 65_535
_POINT = np.dtype([("xy", "<u2", 2), ("down", "?")])
_ROW = np.dtype([("start", "<i8"), ("length", "<i4"), ("label", "<i4"), ("writer", "<i4"), ("file", "<i4")])


class Pack:
    """`rows` index `labels`, `writers` (-1 where unknown) and `digests`."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        index = json.loads((folder / "index.json").read_text(encoding="utf-8"))
        self.version: int = index["version"]
        self.digests: list[str] = index["digests"]
        self.labels: list[str] = index["labels"]
        self.writers: list[str] = index["writers"]
        self.skipped: int = index["skipped"]
        """Samples with no label or no ink."""
        self.damaged: list[str] = index["damaged"]
        """What was wrong with each file that was left out."""
        self.rows = _mapped(folder / "rows", _ROW)
        self._points = _mapped(folder / "points", _POINT)

    def __len__(self) -> int:
        return len(self.rows)

    def __reduce__(self) -> tuple[type["Pack"], tuple[Path]]:
        return Pack, (self.folder,)  # A loader process maps the files itself.

    def ink(self, sample: int) -> Ink:
        start, length, *_ = self.rows[sample].item()
        points = self._points[start : start + length]
        return Ink(points["xy"] / _GRID, points["down"])


def _mapped(path: Path, dtype: np.dtype) -> np.ndarray:
    return np.asarray(np.memmap(path, dtype, mode="r")) if path.stat().st_size else np.empty(0, dtype)


def pack(
    sources: Mapping[str, Source],
    folder: Path,
    advance: Callable[[int], None] = lambda _: None,
    skip_bad: bool = False,
) -> Pack:
    """Pack sources, given by digest, unless the folder already holds just these."""
    if (folder / "index.json").exists():
        found = Pack(folder)
        if (found.version, found.digests) == (_VERSION, list(sources)) and (skip_bad or not found.damaged):
            return found
        del found
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    labels: dict[str, int] = {}
    writers: dict[str, int] = {}
    damaged: list[str] = []
    files = {source.name: number for number, source in enumerate(sources.values())}
    skipped = 0
    with (folder / "points").open("wb") as points, (folder / "rows").open("wb") as rows:
        for sample in read_sources(sources.values(), advance, damaged if skip_bad else None):
            if sample.label is None or not len(sample.ink):
                skipped += 1
                continue
            packed = _packed(sample)
            label = labels.setdefault(sample.label, len(labels))
            writer = -1 if sample.writer is None else writers.setdefault(sample.writer, len(writers))
            row = (points.tell() // _POINT.itemsize, len(packed), label, writer, files[sample.source])
            points.write(packed.tobytes())
            rows.write(np.array(row, _ROW).tobytes())
    index = {"digests": [*sources], "labels": [*labels], "writers": [*writers]}
    with atomic_write(folder / "index.json") as file:  # It comes last, so a pack that has one is whole.
        file.write(
            json.dumps({"version": _VERSION, "skipped": skipped, "damaged": damaged, **index}).encode()
        )
    return Pack(folder)


def _packed(sample: Sample) -> np.ndarray:
    if sample.label is not None and len(sample.label) != 1:
        raise DataError(
            f"{sample.source}, record {sample.index + 1}: "
            f"the label {sample.label[:20]!r} is not one character."
        )
    ink = tidy(sample.ink)
    points = np.empty(len(ink), _POINT)
    points["xy"], points["down"] = (ink.points * _GRID).round(), ink.down
    return points
