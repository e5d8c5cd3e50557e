"""What recognition returns."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    import numpy as np


class Candidate(NamedTuple):
    char: str
    confidence: float
    """The probability that this is the character, among all that the model knows."""


class Partner(NamedTuple):
    char: str
    score: float
    """The mean confidence given to this character when the other one came first."""


@dataclass(frozen=True)
class Reading:
    candidates: list[Candidate] = field(default_factory=list)
    unsure: bool = False
    hidden: Candidate | None = None
    """The best match, when a filter keeps it out of `candidates`."""
    maps: dict[str, np.ndarray] = field(default_factory=dict)
    """The signature maps by channel name, when they were asked for."""
