"""What the lines that a model trains on say."""

import string
from collections.abc import Container, Sequence
from pathlib import Path

import numpy as np

from xiezi.charsets import is_hanzi, narrow
from xiezi.data.text import decode
from xiezi.errors import DataError, TrainingError
from xiezi.language.model import OTHER, REPEAT, State, Vocabulary, shipped_model

MAX_TEXT_BYTES = 100 * 2**20

_TRADITIONAL = 0.25  # of the made-up prose
_SIGNS = 0.08  # of the random characters
_SAMPLED = 3
_KINDS = {
    "": 0.45,
    "，。、“”：；？！（）《》々": 0.23,
    string.ascii_lowercase + " ": 0.2,
    string.digits + "-./": 0.12,
}
"""The characters that a line of prose may favour, with the share of the lines that do."""
_FAVOUR = (1, 4, 300, 30)
_LATIN_SAVES = 0.55  # of a hanzi's width


def read_text(path: Path, encoding: str | None = None) -> str:
    """Return a text file without its spaces and line ends. Its encoding is detected unless given."""
    try:
        if path.stat().st_size > MAX_TEXT_BYTES:
            raise TrainingError(f"{path}: the text is larger than {MAX_TEXT_BYTES >> 20} MB, the limit.")
        text = "".join(decode(path.read_bytes(), str(path), encoding).split())
    except OSError as error:
        raise TrainingError(f"{path}: cannot be read ({error.strerror or error}).") from None
    except DataError as error:
        raise TrainingError(str(error)) from None
    if not text:
        raise TrainingError(f"{path}: the text is empty.")
    return text


class Texts:
    """Passages of a text or, without one, prose made up by the language model; and random characters."""

    def __init__(
        self, writable: Sequence[str], text: str, random: float, sampled: Container[str] = ()
    ) -> None:
        """Among random hanzi, the `sampled` ones, which have real samples, come more often."""
        self._chars, self._random = [*writable, " "], random  # Only prose draws the space.
        known = set(writable)
        lacking = {char: narrow(char) if narrow(char) in known else "" for char in set(text) - known}
        self._text = text.translate({ord(char): other for char, other in lacking.items()})
        self.left_out = "".join(sorted(char for char, other in lacking.items() if not other))
        """The text's characters that cannot be written."""
        if text and not self._text:
            raise TrainingError(
                "None of the text's characters can be written from the data, templates or font."
            )
        hanzi = np.array([*map(is_hanzi, writable)], bool)
        turns = hanzi * np.array([_SAMPLED if char in sampled else 1 for char in writable])
        self._odds = np.where(
            hanzi, (1 - _SIGNS) * turns / max(turns.sum(), 1), _SIGNS / max((~hanzi).sum(), 1)
        )
        self._favoured = [
            np.array([favour if char in kind else 1 for char in self._chars], np.float32)
            for kind, favour in zip(_KINDS, _FAVOUR, strict=True)
        ]
        self._vocabulary: Vocabulary | None = None  # Each loader process makes its own.

    def __getstate__(self) -> dict[str, object]:
        return vars(self) | {"_vocabulary": None}

    def line(self, length: int, rng: np.random.Generator) -> str:
        if rng.random() < self._random:
            return self._drawn(self._odds, length, rng)
        if self._text:
            start = int(rng.integers(len(self._text)))
            return "".join(self._text[(start + i) % len(self._text)] for i in range(length))
        return self._prose(length, rng)

    def _prose(self, length: int, rng: np.random.Generator) -> str:
        """Make up text as wide as so many hanzi. Some is full of words and numbers, as notes are."""
        language, text = shipped_model(), ""
        self._vocabulary = self._vocabulary or Vocabulary(language, self._chars)
        state = State(OTHER, OTHER, traditional=4.0 if rng.random() < _TRADITIONAL else -4.0)
        favoured = self._favoured[rng.choice(len(_KINDS), p=[*_KINDS.values()])]
        while len(text) - _LATIN_SAVES * sum(map(str.isascii, text)) < length + 1:
            odds = self._vocabulary.probabilities(state, slice(None))
            char = self._drawn(odds * favoured ** (0.25 if state.run else 1), 1, rng)
            state = language.after(state, char)
            repeats = is_hanzi(char) and text.endswith(char) and REPEAT in self._chars
            text += REPEAT if repeats and rng.random() < 0.5 else char
        return text[1:].strip() or self._drawn(self._odds, length, rng)

    def _drawn(self, odds: np.ndarray, count: int, rng: np.random.Generator) -> str:
        totals = odds.cumsum(dtype=np.float64)
        return "".join(self._chars[i] for i in totals.searchsorted(rng.random(count) * totals[-1]))
