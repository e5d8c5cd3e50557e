"""The probability of each character after some text, in either script, in Mandarin or Cantonese."""

import math
import zipfile
import zlib
from collections.abc import Mapping, Sequence
from functools import cache, reduce
from pathlib import Path
from typing import NamedTuple

import numpy as np

from xiezi.charsets import is_hanzi, narrow
from xiezi.errors import ModelError, XieziError
from xiezi.language.latin import ALPHABET, END, MEMORY, OPENING, RARE, RunModel
from xiezi.language.ngrams import Ngrams
from xiezi_resources import LANGUAGE, RUNS

FORMAT_VERSION = 1
OTHER = 0
"""The token of everything but hanzi and common punctuation."""
REPEAT = "々"
"""By hand, it stands for the hanzi before it."""

_MEMORY = 40  # characters of context that count
_SAME_TOKEN = dict(zip(",;?!:「」", "，；？！：“”", strict=True))
_END = ALPHABET.index(END)
_RARE_SIGNS = 80  # about as many as share the probability of a sign that is not listed
_CANTONESE = frozenset("唔佢哋喺咗啲乜嘢嘅冇咁噉咩嚟睇嗰喎啱攞搵諗畀瞓㗎")
_MOST_CANTONESE = 0.7
_AS_REPEAT = 0.15  # of the chance that a hanzi comes twice
_STOP_AFTER_STOP = 0.002  # The counts are from the web, where 。。。 is common. By hand it is a 0 or an O.


class State(NamedTuple):
    """All that the model keeps of the text so far."""

    before: int
    last: int
    run: str = ""
    """The end of the run of digits, letters and signs that the text is in, if it is in one."""
    traditional: float = -0.5
    """The log odds that the text is in traditional characters."""
    cantonese: float = -4.0
    """The log odds that it is Cantonese."""


class LanguageModel:
    """Trigrams over tokens, and a model of the runs between them. The two widths of a sign count as one.

    A token is a simplified character together with its traditional forms.
    """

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
        self._is_hanzi = np.ones(len(self.frequencies), bool)
        self._is_hanzi[[OTHER, *(self._facts[char][0] for char in self.chars if not is_hanzi(char))]] = False
        self._runs = RunModel(arrays)
        # After the counted characters come those of runs, and last one place for every uncounted hanzi.
        known = [*self.chars, *ALPHABET]
        self._numbers = {char: i for i, char in enumerate(known)}
        counted = np.array([self.places.get(_SAME_TOKEN.get(char, char), -1) for char in known] + [-1])
        self._tokens = np.where(counted < 0, OTHER, self.tokens[counted])
        self._in_run = np.array([ALPHABET.find(narrow(char)) for char in known] + [-1])
        self._run_shares = np.where(self._in_run == ALPHABET.index(RARE), 1 / _RARE_SIGNS, self._in_run >= 0)
        opening = self._runs.following(OPENING)[self._in_run] * self._run_shares
        self._shares = np.where(counted < 0, opening, self.shares[:, counted])
        self._units = np.zeros(len(self.frequencies), np.float32)
        for char, share in self._runs.units.items():
            self._units[self._facts[char][0]] += share
        self._no_unit = 1 - float(self._units.sum())

    @classmethod
    def load(cls, *paths: Path) -> "LanguageModel":
        arrays: dict[str, np.ndarray] = {}
        try:
            for path in paths:
                with path.open("rb") as file, np.load(file, allow_pickle=False) as found:
                    if found["format_version"] > FORMAT_VERSION:
                        raise ModelError(f"{path}: this language model needs a newer release of Xiezi.")
                    arrays |= found
            return cls(arrays)
        except (OSError, EOFError, ValueError, KeyError, zipfile.BadZipFile, zlib.error):
            raise ModelError(f"{path}: the language model is missing or damaged; reinstall Xiezi.") from None

    def numbers(self, chars: Sequence[str]) -> np.ndarray:
        """Return the numbers by which `probabilities` knows these characters."""
        known, rare = self._numbers, self._numbers[RARE]
        return np.array(
            [known[c] if c in known else -1 if is_hanzi(c) else known.get(narrow(c), rare) for c in chars],
            np.intp,
        )

    def probabilities(self, state: State, numbers: np.ndarray) -> np.ndarray:
        """Return the probability that each of these characters comes next. An uncounted hanzi has none."""
        simplified, traditional = self._shares[:, numbers]
        shares = simplified + _chance(state.traditional) * (traditional - simplified)
        tokens = self._tokens[numbers]
        counted = self.following(state, tokens) * shares
        if not state.run:
            if self._is_hanzi[state.last]:
                counted[tokens == state.last] *= 1 - _AS_REPEAT
                if (repeats := numbers == self._numbers[REPEAT]).any():
                    counted[repeats] += _AS_REPEAT * self.following(state, np.array([state.last]))
            return counted
        going_on, in_run = self._runs.following(state.run), self._in_run[numbers]
        return np.where(in_run < 0, counted * going_on[_END], going_on[in_run] * self._run_shares[numbers])

    def state(self, text: str) -> State:
        """The state at the end of a text. Before its start lies the end of a sentence."""
        if not isinstance(text, str):
            raise XieziError(f"context must be text, not {type(text).__name__}.")
        return reduce(self.after, text[-_MEMORY:], State(OTHER, self._full_stop))

    def after(self, state: State, char: str) -> State:
        if char in "\n\r":
            return state._replace(before=OTHER, last=self._full_stop, run="")
        token, traditional = self._facts.get(_SAME_TOKEN.get(char, char), (OTHER, 0.0))
        if char == REPEAT and self._is_hanzi[state.last] and not state.run:
            token, traditional = state.last, 0.0
        run = ""
        if (state.run or token == OTHER) and not is_hanzi(char):
            plain = " " if char.isspace() else narrow(char)
            if plain in ALPHABET or token == OTHER:
                run = ((state.run or OPENING) + (plain if plain in ALPHABET else RARE))[-MEMORY:]
            if plain == " ":
                return state._replace(run=run)
        cantonese = char in _CANTONESE
        before = state.before if token == state.last == OTHER else state.last
        if state.run[-1:].isdigit() and token != OTHER:  # 5年 goes on as 五年 does.
            before = self._facts["五"][0]
        return State(
            before,
            token,
            run,
            min(max(state.traditional + traditional + cantonese, -4.0), 4.0),
            min(max(state.cantonese + (5.0 if cantonese else -0.2), -4.0), 6.0),
        )

    def following(self, state: State, tokens: np.ndarray) -> np.ndarray:
        """The probability that each of these tokens comes next, given that no run goes on."""
        probabilities = self._mandarin.following(state.before, state.last)
        if state.cantonese > -3:
            cantonese = self._cantonese.following(state.before, state.last)
            probabilities = probabilities + _MOST_CANTONESE * _chance(state.cantonese) * (
                cantonese - probabilities
            )
        found = probabilities[tokens]
        if state.last in self._stops:
            found[tokens == self._full_stop] *= _STOP_AFTER_STOP
            found /= 1 - probabilities[self._full_stop] * (1 - _STOP_AFTER_STOP)
        if state.run:
            found /= 1 - probabilities[OTHER]
        if state.run[-1:].isdigit():
            return found * self._no_unit + self._units[tokens]
        return found


class Vocabulary:
    """The language model's view of a recogniser's characters, by column."""

    def __init__(self, model: LanguageModel, chars: Sequence[str]) -> None:
        self.model, self.chars = model, chars
        self._numbers = model.numbers(chars)

    def probabilities(self, state: State, columns: np.ndarray | slice) -> np.ndarray:
        """The probability that each of these characters comes next."""
        return self.model.probabilities(state, self._numbers[columns])


@cache
def shipped_model() -> LanguageModel:
    return LanguageModel.load(LANGUAGE, RUNS)


def _text(codes: np.ndarray) -> str:
    return codes.tobytes().decode("utf-32-le")


def _chance(log_odds: float) -> float:
    return 1 / (1 + math.exp(-log_odds))
