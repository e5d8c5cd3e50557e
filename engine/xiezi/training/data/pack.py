"""Training ink and pictures, cleaned once and kept in flat, memory-mapped arrays."""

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
from xiezi.lines.page.strips import HEIGHT
from xiezi.pictures.cleaning import character_tile
from xiezi.pictures.tile import TILE
from xiezi.training.data.pack_file import POINT, PackFile
from xiezi.training.line.labelled import labelled_strips

_VERSION = 3
_GRID = 65_535
_TILE = np.dtype([("pixels", "u1", (TILE, TILE))])
_COLUMN = np.dtype([("pixels", "u1", HEIGHT)])
_ROW = np.dtype([("start", "<i8"), ("length", "<i4"), ("label", "<i4"), ("writer", "<i4"), ("file", "<i4")])


class Pack:
    """`rows` index `labels`, `writers` (-1 where unknown) and `digests`. A picture's row has length 0."""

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
        self.lines: list[tuple[str, int, int, int]] = index.get("lines", [])
        """For each labelled line: its text, its first and last column among the strips, and its file."""
        self._strips = mapped(folder / "strips", _COLUMN)["pixels"] if self.lines else np.empty(0)
        self.rows = mapped(folder / "rows", _ROW)
        self._points = mapped(folder / "points", POINT)
        self._tiles = mapped(folder / "tiles", _TILE)["pixels"]

    def __len__(self) -> int:
        return len(self.rows)

    def __reduce__(self) -> tuple[type["Pack"], tuple[Path]]:
        return Pack, (self.folder,)  # A loader process maps the files itself.

    def ink(self, sample: int) -> Ink:
        start, length, *_ = self.rows[sample].item()
        points = self._points[start : start + length]
        return Ink(points["xy"] / _GRID, points["down"])

    def writing(self, sample: int) -> Ink | np.ndarray:
        """Ink, or a tile."""
        return self.ink(sample) if self.rows["length"][sample] else self._tiles[self.rows["start"][sample]]

    def line(self, number: int) -> tuple[np.ndarray, str]:
        """A strip and its text."""
        text, start, end, _ = self.lines[number]
        return self._strips[start:end].T, text

    def is_picture(self, samples: np.ndarray) -> np.ndarray:
        return self.rows["length"][samples] == 0

    def tiles(self, samples: np.ndarray) -> np.ndarray:
        return self._tiles[self.rows["start"][samples]]


def mapped(path: Path, dtype: np.dtype) -> np.ndarray:
    return np.asarray(np.memmap(path, dtype, mode="r")) if path.stat().st_size else np.empty(0, dtype)


def pack(
    sources: Mapping[str, Source],
    folder: Path,
    advance: Callable[[int], None] = lambda _: None,
    skip_bad: bool = False,
    with_lines: bool = False,
    saved: PackFile | None = None,
) -> Pack:
    """Pack sources, given by digest, after those of a `saved` pack, unless the folder holds just these."""
    digests = [*(saved.sources if saved else ()), *sources]
    if (folder / "index.json").exists() and (folder / "tiles").exists():
        found = Pack(folder)
        if (found.version, found.digests) == (_VERSION, digests) and (skip_bad or not found.damaged):
            return found
        del found
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    before = saved.index if saved else {}
    if saved:
        saved.unpack(folder)
    labels, writers = (
        {name: i for i, name in enumerate(before.get(key, ()))} for key in ("labels", "writers")
    )
    damaged: list[str] = []
    files = {source.name: i for i, source in enumerate(sources.values(), len(digests) - len(sources))}
    lines: list[tuple[str, int, int, int]] = before.get("lines", [])
    skipped = 0
    with (
        (folder / "points").open("ab") as points,
        (folder / "tiles").open("ab") as tiles,
        (folder / "rows").open("ab") as rows,
        (folder / "strips").open("ab") as strips,
    ):
        for sample in read_sources(sources.values(), advance, damaged if skip_bad else None):
            if with_lines and sample.picture is not None and sample.label and len(sample.label) > 1:
                labelled = labelled_strips(sample.picture, sample.label)
                skipped += not labelled
                for strip, text in labelled:
                    start = strips.tell() // HEIGHT
                    lines.append((text, start, start + strip.shape[1], files[sample.source]))
                    strips.write(strip.T.tobytes())
                continue
            if sample.label is None or (packed := _packed(sample)) is None:
                skipped += 1
                continue
            label = labels.setdefault(sample.label, len(labels))
            writer = -1 if sample.writer is None else writers.setdefault(sample.writer, len(writers))
            store, length = (points, len(packed)) if sample.picture is None else (tiles, 0)
            row = (store.tell() // packed.itemsize, length, label, writer, files[sample.source])
            store.write(packed.tobytes())
            rows.write(np.array(row, _ROW).tobytes())
    index = {"digests": digests, "labels": [*labels], "writers": [*writers], "lines": lines}
    with atomic_write(folder / "index.json") as file:  # It comes last, so a pack that has one is whole.
        file.write(
            json.dumps({"version": _VERSION, "skipped": skipped, "damaged": damaged, **index}).encode()
        )
    return Pack(folder)


def _packed(sample: Sample) -> np.ndarray | None:
    """Its points or its tile, or None if it is blank."""
    if sample.label is not None and len(sample.label) != 1:
        raise DataError(
            f"{sample.source}, record {sample.index + 1}: "
            f"the label {sample.label[:20]!r} is not one character."
        )
    if sample.picture is not None:
        tile = character_tile(sample.picture)
        return np.array([(tile,)], _TILE) if tile.any() else None
    if not len(sample.ink):
        return None
    ink = tidy(sample.ink)
    points = np.empty(len(ink), POINT)
    points["xy"], points["down"] = (ink.points * _GRID).round(), ink.down
    return points
