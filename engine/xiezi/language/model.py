"""The probability of each character after some text, in either script, in Mandarin or Cantonese."""

import math
import zipfile
import zlib
from collections.abc import Mapping, Sequence
from functools import cache, reduce
from pathlib import Path
from typing import NamedTuple

import numpy as np

from xiezi.charsets import is_hanzi
from xiezi.errors import ModelError, XieziError
from xiezi.language.latin import GOING_ON, OPENING, RARE_SIGN, Run
from xiezi.language.ngrams import Ngrams
from xiezi_resources import LANGUAGE

FORMAT_VERSION = 1
OTHER = 0
"""The token of everything but hanzi and common punctuation."""

_MEMORY = 40  # characters of context that count
_SAME_TOKEN = str.maketrans(".,;?!:「」", "。，；？！：“”")
_FULL_WIDTH = dict(zip(",;:?!", "，；：？！", strict=True))
_NARROW_SHARE = 0.05  # Among hanzi, an ASCII mark goes where its full-width twin does, this much as often.
_CANTONESE = frozenset("唔佢哋喺咗啲乜嘢嘅冇咁噉咩嚟睇嗰喎啱攞搵諗畀瞓㗎")
_MOST_CANTONESE = 0.7
_STOP_AFTER_STOP = 0.002  # The counts are from the web, where 。。。 is common. By hand it is a 0 or an O.


class State(NamedTuple):
    """All that the model keeps of the text so far."""

    before: int
    last: int
    run: Run = Run.NONE
    traditional: float = -0.5
    """The log odds that the text is in traditional characters."""
    cantonese: float = -4.0
    """The log odds that it is Cantonese."""


class LanguageModel:
    """Trigrams over tokens. A token is a simplified character together with its traditional forms."""

    def __init__(self, arrays: Mapping[str, np.ndarray]) -> None:
        self.chars = _text(arrays["chars"])
        self.places = {char: i for i, char in enumerate(self.chars)}
        self.tokens = arrays["tokens"].astype(np.intp)
        self.shares = np.stack([arrays["simplified.shares"], arrays["traditional.shares"]])
        """Each character's share of its token, in simplified and in traditional text."""
        self.lesser_forms = [_text(arrays[f"{script}.pairs"]) for script in ("simplified", "traditional")]
        """For each script, the pairs, such as 頭髮, that do not end in their token's usual form."""
        self._mandarin, self._cantonese = Ngrams(arrays, "mandarin"), Ngrams(arrays, "cantonese")
        self.frequencies = self._mandarin.single
        """Each token's share of Mandarin text."""
        facts = zip(self.tokens.tolist(), np.log(self.shares[1] / self.shares[0]).tolist(), strict=True)
        self._facts: dict[str, tuple[int, float]] = dict(zip(self.chars, facts, strict=True))
        self._full_stop = self._facts["。"][0]
        self._stops = [self._facts[mark][0] for mark in "。，、；："]

    @classmethod
    def load(cls, path: Path) -> "LanguageModel":
        try:
            with path.open("rb") as file, np.load(file, allow_pickle=False) as arrays:
                if arrays["format_version"] > FORMAT_VERSION:
                    raise ModelError(f"{path}: this language model needs a newer release of Xiezi.")
                return cls(arrays)
        except (OSError, EOFError, ValueError, KeyError, zipfile.BadZipFile, zlib.error):
            raise ModelError(f"{path}: the language model is missing or damaged; reinstall Xiezi.") from None

    def frequency(self, char: str) -> float:
        """The share of Mandarin text that a character's forms make up; 0 for digits, letters and signs."""
        return float(self.frequencies[self._facts[char][0]]) if char in self._facts else 0.0

    def state(self, text: str) -> State:
        """The state at the end of a text. Before its start lies the end of a sentence."""
        if not isinstance(text, str):
            raise XieziError(f"context must be text, not {type(text).__name__}.")
        return reduce(self.after, text[-_MEMORY:], State(OTHER, self._full_stop))

    def after(self, state: State, char: str) -> State:
        run = state.run.after(char)
        if char in "\n\r":
            return state._replace(before=OTHER, last=self._full_stop, run=run)
        if char.isspace():
            return state
        known = char.translate(_SAME_TOKEN) if run is Run.NONE else char
        token, traditional = self._facts.get(known, (OTHER, 0.0))
        cantonese = char in _CANTONESE
        return State(
            state.before if token == state.last == OTHER else state.last,
            token,
            run,
            min(max(state.traditional + traditional + cantonese, -4.0), 4.0),
            min(max(state.cantonese + (5.0 if cantonese else -0.2), -4.0), 6.0),
        )

    def following(self, state: State, tokens: np.ndarray) -> np.ndarray:
        """The probability that each of these tokens comes next."""
        probabilities = self._mandarin.following(state.before, state.last)
        if state.cantonese > -3:
            cantonese = self._cantonese.following(state.before, state.last)
            probabilities = probabilities + _MOST_CANTONESE * _chance(state.cantonese) * (
                cantonese - probabilities
            )
        if state.last in self._stops:
            probabilities = probabilities.copy()
            probabilities[self._full_stop] *= _STOP_AFTER_STOP
            probabilities /= probabilities.sum()
        return probabilities[tokens]


class Vocabulary:
    """The language model's view of a recogniser's characters, by column."""

    def __init__(self, model: LanguageModel, chars: Sequence[str]) -> None:
        self.model, self.chars = model, chars
        places = np.array([model.places.get(_FULL_WIDTH.get(char, char), -1) for char in chars])
        usage = np.array([_NARROW_SHARE if char in _FULL_WIDTH else 1 for char in chars], np.float32)
        counted = places >= 0
        self._tokens = np.where(counted, model.tokens[places], OTHER)
        # A hanzi that the counts lack is far rarer than any sign.
        opening = np.array(
            [OPENING.get(char, RARE_SIGN * (not is_hanzi(char))) for char in chars], np.float32
        )
        self._simplified, self._traditional = np.where(counted, model.shares[:, places] * usage, opening)
        columns = {char: i for i, char in enumerate(chars)}
        self._going_on = {run: np.zeros(len(chars), np.float32) for run in Run}
        for run, shares in GOING_ON.items():
            for char in shares.keys() & columns.keys():
                self._going_on[run][columns[char]] = shares[char]
        self._ending = {run: 1 - sum(shares.values()) for run, shares in GOING_ON.items()}

    def probabilities(self, state: State, columns: np.ndarray | slice) -> np.ndarray:
        """The probability that each of these characters comes next."""
        traditional = _chance(state.traditional)
        shares = (1 - traditional) * self._simplified[columns] + traditional * self._traditional[columns]
        counted = self.model.following(state, self._tokens[columns]) * shares
        if state.run is Run.NONE:
            return counted
        return self._going_on[state.run][columns] + self._ending[state.run] * counted


@cache
def shipped_model() -> LanguageModel:
    return LanguageModel.load(LANGUAGE)


def _text(codes: np.ndarray) -> str:
    return codes.tobytes().decode("utf-32-le")


def _chance(log_odds: float) -> float:
    return 1 / (1 + math.exp(-log_odds))
