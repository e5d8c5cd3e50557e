"""A shuffled order that can be entered at any step."""

import numpy as np


class BatchSampler:
    """Draws items without replacement, in a new order each epoch."""

    def __init__(self, items: np.ndarray, seed: tuple[int, int]) -> None:
        self._items, self._seed = items.astype(np.int32), seed
        self._epoch, self._shuffled = -1, self._items

    def batch(self, number: int, size: int) -> list[int]:
        """Return the items of the batch with this number."""
        drawn: list[int] = []
        while len(drawn) < size:
            epoch, place = divmod(number * size + len(drawn), len(self._items))
            if epoch != self._epoch:
                rng = np.random.default_rng((*self._seed, epoch))
                self._epoch, self._shuffled = epoch, rng.permutation(self._items)
            drawn += self._shuffled[place : place + size - len(drawn)].tolist()
        return drawn
