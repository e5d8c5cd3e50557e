"""Two small networks that know how writing is laid out, and nothing of what it says.

One gives the odds that the pen's jump between two strokes parts characters. The other judges a run of strokes
among its neighbours. They give the score its features of size, place and gaps.
"""

import zipfile
import zlib
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

import numpy as np

from xiezi.charsets import is_hanzi
from xiezi.errors import ModelError
from xiezi.features.dense import activations
from xiezi.lines.ink.measures import cut_measures, span_measures
from xiezi.results import Move
from xiezi_resources import SCORE

GEOMETRY = SCORE / "geometry.npz"
MOVES = (Move.OVER, Move.RIGHT, Move.DOWN, Move.ROW, Move.ELSEWHERE)
SURE = 9.0
"""The log odds of a certain cut."""
# The span network's outputs.
WHOLE, SPACE, MOVE, KIND = 0, 1, slice(2, 2 + len(MOVES)), slice(2 + len(MOVES), None)


class Usual(NamedTuple):
    """How some characters are usually written."""

    kinds: np.ndarray
    """Characters of one kind have about the same size and place."""
    aspects: np.ndarray
    intricacies: np.ndarray
    strokes: np.ndarray


class Geometry:
    def __init__(self, arrays: Mapping[str, np.ndarray]) -> None:
        self._layers = {
            name: [
                (
                    arrays[f"{name}.{i}.weight"].astype(np.float32),
                    arrays[f"{name}.{i}.bias"].astype(np.float32),
                )
                for i in range(sum(key.startswith(f"{name}.") for key in arrays) // 2)
            ]
            for name in ("cut", "span")
            if f"{name}.0.bias" in arrays
        }
        self._arrays = arrays

    def cut_odds(self, strokes: np.ndarray) -> np.ndarray:
        """Return the log odds of every cut, the two ends included, given the strokes' `outlines`."""
        inner = self._run("cut", cut_measures(strokes, np.arange(1, len(strokes)), len(strokes)))[:, 0]
        return np.concatenate([[SURE], inner.clip(-SURE, SURE), [SURE]])

    def judge(self, strokes: np.ndarray, odds: np.ndarray, spans: np.ndarray, guide: float) -> np.ndarray:
        """Return a row for each span, with columns `WHOLE`, `SPACE`, `MOVE` and `KIND`.

        The first two are log odds, and the moves log probabilities. A kind has the log of how many times
        likelier the span's size and place make it.
        """
        found = self._run("span", span_measures(strokes, odds, spans, guide))
        for part in (MOVE, KIND):
            found[:, part] -= found[:, part].max(axis=1, keepdims=True)
            found[:, part] -= np.log(np.exp(found[:, part]).sum(axis=1, keepdims=True))
        found[:, KIND] -= self._arrays["kind priors"]
        return found.clip(-2 * SURE, SURE)

    def usual(self, chars: str) -> Usual:
        """Return how these characters are written. One with no template passes for a usual hanzi, or A."""
        codes, wanted = self._arrays["codes"], np.array([*map(ord, chars)], np.uint32)
        places = codes.searchsorted(wanted).clip(max=len(codes) - 1)
        for i in np.flatnonzero(codes[places] != wanted):
            places[i] = 0 if is_hanzi(chars[i]) else codes.searchsorted(ord("A"))
        return Usual(*(self._arrays[name][places] for name in Usual._fields))

    def _run(self, name: str, rows: np.ndarray) -> np.ndarray:
        return activations(self._layers[name], rows)[-1]


@cache
def shipped_geometry() -> Geometry:
    try:
        with GEOMETRY.open("rb") as file, np.load(file, allow_pickle=False) as arrays:
            return Geometry(dict(arrays))
    except (OSError, EOFError, ValueError, KeyError, zipfile.BadZipFile, zlib.error):
        raise ModelError(f"{GEOMETRY}: the file is missing or damaged; reinstall Xiezi.") from None
