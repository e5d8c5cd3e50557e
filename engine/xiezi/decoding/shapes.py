"""The features of shape: what a network's probabilities say of each character."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from xiezi.charsets import Charset
from xiezi.decoding.characters import facts
from xiezi.decoding.lattice import Features
from xiezi.decoding.look_alikes import MEMBERS, LookAlikes, look_alikes_of, twins_of
from xiezi.decoding.ranking import largest

SHORTLIST = 14
_LEAST = 1e-7  # A network's probabilities say nothing more below this.
_COMMON = -9.2  # A model's prior may level off from this log usage on.
_CROWD = 53  # One class in so many stands for them all.
_LEADERS = 3  # The look-alikes of this many of the best are listed too.


class Shortlist(NamedTuple):
    """The likeliest characters of some writing. The fields are those of a `Span`."""

    chars: str
    features: Features
    mass: float
    columns: np.ndarray


def standing_out(best: np.ndarray, rows: np.ndarray) -> np.ndarray:
    """Return how far the best probability of each row is above the crowd's.

    Half a character, or two, may be nearest to one class, but is not much nearer than to the crowd.
    """
    return (np.log(best) - np.log(rows[..., ::_CROWD] + 1e-35).mean(axis=-1)) / 5 - 4


class Shapes:
    """Turns a model's rows of probabilities into features."""

    def __init__(self, chars: Sequence[str], dealt: bool = True) -> None:
        """`dealt` says that the rows have been through `LookAlikes`, as a recogniser's have."""
        self.chars = chars
        self.columns = {char: i for i, char in enumerate(chars)}
        self._facts = facts("".join(chars))
        self._admitted: dict[Charset, np.ndarray] = {}
        self._shares, self._odds = np.ones(len(chars), np.float32), np.zeros(len(chars), np.float32)
        self._priors, self._groups = self._facts.usage.copy(), np.arange(len(chars), dtype=np.int32)
        self._alike: dict[int, list[int]] = {}
        for char in self.columns.keys() & MEMBERS:
            column, twins = self.columns[char], self._known(twins_of(char))
            self._alike[column] = self._known(look_alikes_of(char))
            self._groups[column] = self._alike[column][0]
            if dealt:
                self._priors[column] = self._facts.usage[twins].max()
        if dealt:
            alone = LookAlikes(chars)
            self._shares[alone.columns], self._odds[alone.columns] = alone.shares, alone.odds

    def shortlist(
        self, row: np.ndarray, charset: Charset = Charset.ALL, extra: str = "", top: int = SHORTLIST
    ) -> Shortlist:
        """Return the `top` likeliest characters that a filter admits, their look-alikes, and `extra`."""
        if charset is Charset.ALL:
            best = largest(row, top).tolist()
        else:
            admitted = self.admitted(charset)
            best = admitted[largest(row[admitted], top)].tolist()
        more = [
            *(other for one in best[:_LEADERS] for other in self._alike.get(one, ())),
            *self._known(extra),
        ]
        more = [column for column in more if charset.admits(self.chars[column])]
        columns = np.array([*dict.fromkeys(best + more)], np.intp)
        held, groups = row[columns], self._groups[columns]
        own = (held / self._shares[columns]).clip(_LEAST, 1)
        shape, hanzi = np.log(own), self._facts.classes[columns] == 0
        alike = np.maximum(np.equal.outer(groups, groups) @ held, own)
        sure = float(np.log(min(alike.max(initial=_LEAST) + held[1:2].sum(), 1)))
        standing = float(standing_out(own.max(initial=_LEAST), row))
        features = {
            "shape": shape,
            "sign's shape": shape * ~hanzi,
            "look-alike": np.log(alike) - shape,
            "clear": own,
            "clear and rare": own * self._facts.rare[columns],
            "sure": sure * hanzi,
            "sure of a sign": sure * ~hanzi,
            "stands out": standing * hanzi,
            "sign stands out": standing * ~hanzi,
            "prior": self._priors[columns],
            "prior of the commonest": (self._priors[columns] - _COMMON).clip(0),
            "prior alone": self._odds[columns],
            "twin's share": np.log(self._shares[columns]),
        }
        chars = "".join([self.chars[column] for column in columns.tolist()])
        return Shortlist(chars, features, min(float(held.sum()), 1.0), columns)

    def admitted(self, charset: Charset) -> np.ndarray:
        """Return the columns that a filter admits."""
        if charset not in self._admitted:
            self._admitted[charset] = np.flatnonzero([*map(charset.admits, self.chars)])
        return self._admitted[charset]

    def _known(self, chars: str) -> list[int]:
        return [self.columns[char] for char in chars if char in self.columns]
