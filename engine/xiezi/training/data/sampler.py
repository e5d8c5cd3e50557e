"""A shuffled order that can be entered at any step."""

import numpy as np


class BatchSampler:
    """Cards dealt in a new order each time round, from any position."""

    def __init__(self, cards: np.ndarray, seed: tuple[int, int]) -> None:
        self._cards, self._seed = cards, seed
        self._round, self._shuffled = -1, cards

    def batch(self, hand: int, count: int) -> list[int]:
        dealt = []
        for position in range(hand * count, (hand + 1) * count):
            round_, place = divmod(position, len(self._cards))
            if round_ != self._round:
                rng = np.random.default_rng((*self._seed, round_))
                self._round, self._shuffled = round_, rng.permutation(self._cards)
            dealt.append(int(self._shuffled[place]))
        return dealt
