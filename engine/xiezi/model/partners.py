"""Confusable partners as two small arrays, which open at no cost."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

import numpy as np

Partners = Mapping[str, list[tuple[str, float]]]


class PartnerTable(Partners):
    """Each character's partners and their scores, best first.

    `columns` and `scores` have a row for each class. A class fills unused places with its own column.
    """

    def __init__(self, charset: Sequence[str], columns: np.ndarray, scores: np.ndarray) -> None:
        fits = columns.ndim == 2 and columns.shape == scores.shape and len(columns) == len(charset)
        if not fits or columns.dtype.kind != "u" or columns.max(initial=0) >= len(charset):
            raise ValueError("its partners do not fit its characters")
        self._charset, self.columns, self.scores = charset, columns, scores

    @classmethod
    def of(cls, charset: Sequence[str], partners: Partners) -> "PartnerTable":
        """Pack a mapping, leaving out characters that are not in `charset`."""
        index = {char: i for i, char in enumerate(charset)}
        width = max(map(len, partners.values()), default=0)
        columns = np.arange(len(charset), dtype=np.min_scalar_type(len(charset)))[:, None].repeat(width, 1)
        scores = np.zeros(columns.shape, np.float16)
        for char in index.keys() & partners.keys():
            for place, (other, score) in enumerate(pair for pair in partners[char] if pair[0] in index):
                columns[index[char], place], scores[index[char], place] = index[other], score
        return cls(charset, columns, scores)

    @cached_property
    def _rows(self) -> dict[str, int]:
        used = (self.columns != np.arange(len(self.columns))[:, None]).any(axis=1)
        return {self._charset[row]: row for row in np.flatnonzero(used).tolist()}

    def __getitem__(self, char: str) -> list[tuple[str, float]]:
        row = self._rows[char]
        pairs = zip(self.columns[row].tolist(), self.scores[row], strict=True)
        # By way of text, so that 0.1 in half precision reads as 0.1.
        return [(self._charset[column], float(str(score))) for column, score in pairs if column != row]

    def __iter__(self) -> Iterator[str]:
        return iter(self._rows)

    def __len__(self) -> int:
        return len(self._rows)
