"""A pack as one small file, to train from on another machine."""

import json
import zipfile
import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from xiezi.errors import DataError
from xiezi.files import atomic_write

SUFFIX = ".xzpack"
FORMAT_VERSION = 1
POINT = np.dtype([("xy", "<u2", 2), ("down", "?")])
_STEP = 257  # of a pack's 65,535, which leaves 255 steps across a character
_PLAIN = ("rows", "tiles", "strips")


class PackedSource(NamedTuple):
    """What a pack file remembers of a file that went into it."""

    name: str
    task: str


class PackFile:
    """A NumPy archive. Each point is two bytes of difference from the one before, which deflate well."""

    def __init__(self, path: Path) -> None:
        self.path = path
        with self._opened() as arrays:
            self.index: dict[str, Any] = json.loads(arrays["index"].tobytes())
            if self.index["format_version"] > FORMAT_VERSION:
                raise DataError(f"{path}: this pack needs a newer release of Xiezi.")
            self.sources = {digest: PackedSource(*facts) for digest, facts in self.index["sources"].items()}

    def unpack(self, folder: Path) -> None:
        """Write the arrays of a pack into its folder."""
        with self._opened() as arrays:
            for name in _PLAIN:
                arrays[name].tofile(folder / name)
            moves = arrays["moves"]
            points = np.empty(moves.shape[1], POINT)
            points["xy"] = moves.cumsum(1, dtype=np.uint8).T * np.uint16(_STEP)
            points["down"] = np.unpackbits(arrays["down"], count=len(points))
            points.tofile(folder / "points")

    @contextmanager
    def _opened(self) -> Iterator[Mapping[str, np.ndarray]]:
        try:
            file = self.path.open("rb")
        except OSError as error:
            raise DataError(f"{self.path}: cannot be read ({error.strerror or error}).") from None
        try:
            with file, np.lib.npyio.NpzFile(file, allow_pickle=False) as arrays:
                yield arrays
        except (EOFError, ValueError, LookupError, TypeError, zipfile.BadZipFile, zlib.error):
            raise DataError(f"{self.path}: the file is damaged, cut short or not a Xiezi pack.") from None


def split_packs(paths: Sequence[Path]) -> tuple[list[Path], list[Path]]:
    """Return the pack files among these paths, and the other paths."""
    packs = [path for path in paths if path.suffix.lower() == SUFFIX]
    return packs, [path for path in paths if path not in packs]


def save_pack(folder: Path, sources: Mapping[str, PackedSource], path: Path) -> None:
    """Write the pack in a folder, which was made from these sources, to one file."""
    index = json.loads((folder / "index.json").read_bytes())
    index |= {"format_version": FORMAT_VERSION, "sources": dict(sources)}
    points = np.fromfile(folder / "points", POINT)
    coarse = ((points["xy"].T.astype(np.uint32) + _STEP // 2) // _STEP).astype(np.uint8)
    with atomic_write(path) as file:
        np.savez_compressed(
            file,
            index=np.frombuffer(json.dumps(index).encode(), np.uint8),
            moves=np.ascontiguousarray(np.diff(coarse, prepend=np.zeros((2, 1), np.uint8))),
            down=np.packbits(points["down"]),
            **{name: np.fromfile(folder / name, np.uint8) for name in _PLAIN},  # type: ignore[arg-type]
        )
