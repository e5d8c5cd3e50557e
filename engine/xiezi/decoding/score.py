"""The log-linear score of one character: its span's features, its class, and the text before it."""

import math
from functools import lru_cache
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from xiezi.decoding.characters import CLASSES, facts
from xiezi.decoding.lattice import Features, Span
from xiezi.decoding.weights import Weights
from xiezi.errors import XieziError
from xiezi.language.model import State, shipped_model

_SWITCH = 0.02  # the chance, at each character, that prose gives way to unrelated characters, or they to it
_LEAST_KEPT = 0.6  # of the probability of prose, after one surprise such as a name
_MEMORY = 40  # characters of context that count


class Text(NamedTuple):
    """All that the score keeps of the text so far."""

    state: State
    prose: float = 0.5
    """The probability that the next character goes on as prose. At 0, it stays there."""


@lru_cache(2048)
def language(text: Text, chars: str) -> np.ndarray:
    """Return the log probability that each character comes next, in prose or among unrelated characters."""
    numbers, unrelated, _ = _described(chars)
    in_prose = shipped_model().probabilities(text.state, numbers)
    return np.log(text.prose * in_prose + (1 - text.prose) * unrelated)


@lru_cache(4096)
def step(text: Text, char: str) -> tuple[float, Text]:
    """Return the log probability that a character comes next, and the text with it."""
    spent = language(text, char).item()
    return spent, advanced(text, char, 0, spent)


@lru_cache(1024)
def advanced(text: Text, chars: str, place: int, spent: float) -> Text:
    """Return the text with one of these characters, given its `language`."""
    state = shipped_model().after(text.state, chars[place])
    if not text.prose:
        return Text(state, 0.0)
    prose = 1 - (1 - text.prose) * _described(chars)[1].item(place) / math.exp(spent)
    prose = max(prose, text.prose * _LEAST_KEPT)
    return Text(state, round(_SWITCH + (1 - 2 * _SWITCH) * prose, 2))


def is_prose(written: str) -> bool:
    """Return whether a text is likelier as prose than as a list of unrelated characters."""
    model, lead = shipped_model(), 0.0
    state = model.state(" ")
    for char in written:
        numbers, unrelated, _ = _described(char)
        lead += math.log(
            _SWITCH + (1 - _SWITCH) * model.probabilities(state, numbers).item() / unrelated.item()
        )
        state = model.after(state, char)
    return lead >= 0


def text_of(context: str, prose: bool = True) -> Text:
    """Return what the score keeps of a context. Without `prose`, what follows is unrelated to it."""
    if not isinstance(context, str):
        raise XieziError(f"context must be text, not {type(context).__name__}.")
    text = Text(shipped_model().state(""), 0.5 * prose)
    for char in context[-_MEMORY:]:
        text = (
            text._replace(state=shipped_model().after(text.state, char))
            if char.isspace()
            else step(text, char)[1]
        )
    return text


def span_features(span: Span) -> Features:
    """Return a span's own features, with those of its characters' classes."""
    return {**_described(span.chars)[2], **span.features}


def space_features(span: Span) -> dict[str, float]:
    """Return what a space before this span adds, besides its language."""
    own = {"space": 1.0, "space gap": span.space or 0.0}
    return own | {f"{name} by Latin": value for name, value in own.items()} if span.by_latin else own


class Score:
    """Weighs features. It remembers each span's sum for as long as the span lives."""

    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self.language = weights.get("language", 0.0)
        self._sums: WeakKeyDictionary[Span, np.ndarray] = WeakKeyDictionary()

    def of(self, span: Span) -> np.ndarray:
        """Return all of the score of each of a span's characters that does not depend on the text."""
        if (sums := self._sums.get(span)) is None:
            sums = self._sums[span] = self.weigh(span_features(span)) + np.zeros(len(span.chars))
        return sums

    def weigh(self, features: Features) -> float | np.ndarray:
        weights, rows, factors, same = self.weights, [], [], 0.0
        for name, value in features.items():
            if isinstance(value, np.ndarray) and value.ndim:
                rows.append(value)
                factors.append(weights.get(name, 0.0))
            else:
                same += weights.get(name, 0.0) * float(value)
        return np.dot(factors, rows) + same if rows else same

    def in_context(self, span: Span, text: Text) -> np.ndarray:
        """Return the score of each of a span's characters after some text."""
        return self.of(span) + self.language * language(text, span.chars)


def softmax(scores: np.ndarray) -> np.ndarray:
    odds = np.exp(scores - scores.max())
    return odds / odds.sum()


@lru_cache(256)
def _described(chars: str) -> tuple[np.ndarray, np.ndarray, Features]:
    """Return some characters' numbers in the language model, chances if unrelated, and classes."""
    known = facts(chars)
    classes = {name: known.classes == i for i, name in enumerate(CLASSES)} | {"rare": known.rare}
    return shipped_model().numbers(chars), known.unrelated, classes
