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
    """The feature maps by channel name, when they were asked for."""


class Box(NamedTuple):
    """In the writing's own coordinates, y down."""

    left: float
    top: float
    right: float
    bottom: float


@dataclass(frozen=True)
class LineCharacter:
    candidates: list[Candidate]
    """Best first, given the character's shape, size and neighbours. Never empty."""
    strokes: tuple[int, ...]
    """Its strokes' places in the ink, ascending."""
    box: Box
    unsure: bool

    @property
    def char(self) -> str:
        return self.candidates[0].char


@dataclass(frozen=True)
class Line:
    characters: list[LineCharacter] = field(default_factory=list)
    """From left to right."""

    @property
    def text(self) -> str:
        return "".join(character.char for character in self.characters)

    @property
    def unsure(self) -> bool:
        return any(character.unsure for character in self.characters)
