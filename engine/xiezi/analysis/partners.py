"""Confusable partners, by the method of He et al. (ICDAR 2015, section IV.C)."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from xiezi.results import Candidate, Partner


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
