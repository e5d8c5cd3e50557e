"""Confusable partners, by the method of He et al. (ICDAR 2015, section IV.C)."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from xiezi.results import Candidate, Partner

_DOUBT = 10  # imagined samples with no confusion


class Pair(NamedTuple):
    char: str
    partner: str
    score: float
    samples: int
    """How many samples had `char` as their first candidate."""


class PartnerMiner:
    """Sums the top-10 confidences over the samples that share a first candidate."""

    def __init__(self) -> None:
        self.samples: Counter[str] = Counter()
        self._sums: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))

    def add(self, candidates: Sequence[Candidate]) -> None:
        if candidates:
            first = candidates[0].char
            self.samples[first] += 1
            for char, confidence in candidates[1:10]:
                self._sums[first][char] += confidence

    def table(self, top: int = 5) -> dict[str, list[Partner]]:
        """Each first candidate's partners, scored by their mean confidence to three digits."""
        return {
            first: [
                Partner(char, float(f"{total / self.samples[first]:.3g}"))
                for char, total in sorted(sums.items(), key=lambda item: -item[1])[:top]
            ]
            for first, sums in self._sums.items()
        }

    def most_confused(self) -> list[str]:
        """The first candidates, by their closest partner's score. One odd sample does not outrank many."""
        return sorted(
            self._sums, key=lambda char: -max(self._sums[char].values()) / (self.samples[char] + _DOUBT)
        )

    def pairs(self) -> list[Pair]:
        """Each first candidate with its closest partner, the most confused first. A pair comes once."""
        table = self.table(top=1)
        once: dict[frozenset[str], Pair] = {}
        for char in self.most_confused():
            partner, score = table[char][0]
            once.setdefault(frozenset((char, partner)), Pair(char, partner, score, self.samples[char]))
        return list(once.values())
