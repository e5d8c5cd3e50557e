"""What the search chooses among, and what it returns."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from xiezi.results import Candidate

Features = Mapping[str, float | np.ndarray]
"""Each feature's value by its name: one for all of a span's characters, or one for each."""


@dataclass(frozen=True, eq=False)
class Span:
    """The writing between two cuts, taken as one character. Cuts are numbered in reading order."""

    start: int
    end: int
    chars: str
    """The characters that it may be."""
    features: Features
    space: float | None = None
    """The log odds, by the gap, that a space stands before it. With None, none does."""
    mass: float = 1.0
    """The share of the shape's probability that `chars` hold."""
    by_latin: bool = False
    """Whether it or the character before looks like a letter or a digit, so that a gap means more."""


class Choice(NamedTuple):
    """One character of a reading."""

    span: Span
    candidates: list[Candidate]
    space_before: bool


def spelled(choices: Iterable[Choice]) -> str:
    """Return the text of a reading, with its spaces."""
    return "".join(" " * space + candidates[0].char for _, candidates, space in choices)


def shortfalls(starts: np.ndarray, ends: np.ndarray, scores: np.ndarray) -> np.ndarray:
    """Return how far the best chain through each span falls short of the best of all.

    The spans come in order of their starts, or of their ends.
    """
    count = int(ends.max())
    before, after = [0.0] + [-np.inf] * count, [-np.inf] * count + [0.0]
    spans = [*zip(starts.tolist(), ends.tolist(), scores.tolist(), strict=True)]
    for start, end, score in spans:
        before[end] = max(before[end], before[start] + score)
    for start, end, score in reversed(spans):
        after[start] = max(after[start], after[end] + score)
    return after[0] - (np.array(before)[starts] + scores + np.array(after)[ends])
