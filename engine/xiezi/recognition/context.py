"""Weigh what one character looks like against the text before it."""

import math
from collections.abc import Sequence

import numpy as np

from xiezi.decoding.characters import facts
from xiezi.decoding.lattice import Span
from xiezi.decoding.look_alikes import MEMBERS
from xiezi.decoding.score import Score, softmax, text_of
from xiezi.decoding.search import by_width
from xiezi.decoding.shapes import Shapes
from xiezi.decoding.weights import load_weights

RERANKED = {"character": 50, "unfinished": 400}
"""How many of the best by shape the text may put in another order, by the name of the weights."""

# Whatever the score says, a character with this much confidence by shape stays first: people use a pad for
# what they cannot type, and must be able to get it by writing clearly.
_CLEAR_IF_RARE, _CLEAR, _CLEAR_IF_FREQUENT = 0.6, 0.9, 0.99
_FREQUENT = math.log(2e-4)  # of running text


class ContextModel:
    """Columns are places in `chars`, as in a recogniser's rows of probabilities."""

    def __init__(self, chars: Sequence[str]) -> None:
        self.chars = chars
        self.shapes = Shapes(chars)
        self.columns = self.shapes.columns

    def in_context(self, row: np.ndarray, context: str, unfinished: bool = False) -> np.ndarray:
        """Return a row of probabilities by shape, given also the text before. Its sum stays the same."""
        text, name = text_of(context), "unfinished" if unfinished else "character"
        if not row.any():
            return row
        span, weighed = self.span(row, name), row.copy()
        chances = softmax(Score(load_weights(name)).in_context(span, text)) * span.mass
        if not unfinished and _is_clear(span.chars[0], row.max()):
            chances[0] = max(chances[0], 1.01 * chances[1:].max(initial=0))
            chances *= span.mass / chances.sum()
        listed = dict(zip(span.chars, chances.tolist(), strict=True))
        known = {char: chance for char, chance in by_width(listed, context).items() if char in self.columns}
        weighed[[self.columns[char] for char in known]] = [*known.values()]
        return weighed.clip(max=1)

    def span(self, row: np.ndarray, name: str) -> Span:
        """Return what the score with these weights is given of a row."""
        chars, features, mass, _ = self.shapes.shortlist(row, top=RERANKED[name])
        # A twin's share is for when there is no text around it.
        features = {key: value for key, value in features.items() if key != "twin's share"}
        return Span(0, 1, chars, features, mass=mass)


def _is_clear(char: str, confidence: float) -> bool:
    known = facts(char)
    bar = _CLEAR_IF_RARE if known.rare else _CLEAR_IF_FREQUENT if known.usage > _FREQUENT else _CLEAR
    return confidence >= bar and char not in MEMBERS
