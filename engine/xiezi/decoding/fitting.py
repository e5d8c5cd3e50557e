"""Fit the score's weights to writing whose text is known.

Each example is aligned with its text and taken a few characters at a time, after the true text before
them. The weights make the true reading of each such stretch likeliest among the best that the search finds.
"""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from xiezi.charsets import narrow
from xiezi.decoding.beam import Path
from xiezi.decoding.lattice import Span
from xiezi.decoding.score import Score, Text, space_features, span_features, step, text_of
from xiezi.decoding.search import Search
from xiezi.decoding.weights import Weights

_STRETCH, _STRIDE = 3, 2  # characters
_RIVALS = 12
_SETTLED = 8.0  # A stretch whose truth leads by this many nats is not searched again.
_MEETING = re.compile(r"(?<![ -~]) (?=[0-9A-Za-z])|(?<=[0-9A-Za-z]) (?![ -~])")
_MATCH = 1000.0  # In an alignment, one more right character outweighs any score.


class Example(NamedTuple):
    spans: Sequence[Span]
    text: str
    context: str = ""
    prose: bool = True
    loosely_spaced: bool = False
    """Whether the text may lack the spaces that the writing has between hanzi and Latin."""


class Contest(NamedTuple):
    """Some readings of the same writing."""

    features: list[dict[str, float]]
    right: list[bool]


class _Stretch(NamedTuple):
    spans: list[Span]
    truth: Path
    before: Text
    loosely_spaced: bool


def fit(examples: Sequence[Example], start: Weights, rounds: int = 2, pull: float = 1.0) -> dict[str, float]:
    """Return the fitted weights. The rivals of each round join those of the last.

    `pull` holds the weights towards `start`, as a Gaussian prior of that precision does.
    """
    score = Score(start)
    stretches = [stretch for example in examples for stretch in _stretches(example, score)]
    readings = [{_name(one.truth): (_features(one.truth), True)} for one in stretches]
    weights = dict(start)
    for turn in range(rounds):
        search = Search(weights)
        for (spans, truth, before, loose), known in zip(stretches, readings, strict=True):
            if turn and _lead(known.values(), search.score) > _SETTLED:
                continue
            for path in search.readings(spans, before, _RIVALS):
                if (name := _name(path)) not in known:
                    known[name] = _features(path), _agree(name[0], _name(truth)[0], loose)
        contests = [Contest(*map(list, zip(*known.values(), strict=True))) for known in readings]
        weights = likeliest(contests, start, pull)
    return weights


def likeliest(contests: Sequence[Contest], start: Weights, pull: float = 1.0) -> dict[str, float]:
    """Return the weights under which the right readings are likeliest."""
    from scipy.optimize import minimize

    rows = [row for contest in contests for row in contest.features]
    names = sorted({name for row in rows for name in row})
    if not names:
        return dict(start)
    table = np.array([[row.get(name, 0.0) for name in names] for row in rows])
    right = np.concatenate([contest.right for contest in contests])
    lengths = np.array([len(contest.right) for contest in contests])
    firsts, origin = lengths.cumsum() - lengths, np.array([start.get(name, 0.0) for name in names])
    table -= table[firsts].repeat(lengths, axis=0)
    scales = table.std(axis=0).clip(0.05)

    def normalised(scores: np.ndarray) -> tuple[float, np.ndarray]:
        peaks = np.maximum.reduceat(scores, firsts)
        odds = np.exp(scores - peaks.repeat(lengths))
        sums = np.add.reduceat(odds, firsts)
        return (peaks + np.log(sums)).sum(), odds / sums.repeat(lengths)

    def loss(scaled: np.ndarray) -> tuple[float, np.ndarray]:
        moved = scaled / scales
        scores = table @ (origin + moved)
        (whole, chances), (part, wanted) = normalised(scores), normalised(np.where(right, scores, -np.inf))
        return whole - part + pull * moved @ moved / 2, ((chances - wanted) @ table + pull * moved) / scales

    found = minimize(loss, np.zeros(len(names)), jac=True, method="L-BFGS-B", options={"maxiter": 300}).x
    return dict(start) | dict(zip(names, (origin + found / scales).tolist(), strict=True))


def _lead(readings: Iterable[tuple[dict[str, float], bool]], score: Score) -> float:
    """Return how far the best right reading is ahead of the best wrong one."""
    best = {True: -math.inf, False: -math.inf}
    for features, right in readings:
        best[right] = max(best[right], sum(score.weights.get(name, 0.0) * x for name, x in features.items()))
    return best[True] - best[False]


def _stretches(example: Example, score: Score) -> Iterator[_Stretch]:
    """Yield the stretches in which the lattice holds every character of the text."""
    places = [i for i, char in enumerate(example.text) if not char.isspace()]
    found = _aligned(example.spans, narrow("".join(example.text[i] for i in places)), score)
    for first in range(0, max(len(places) - _STRETCH + _STRIDE, 1), _STRIDE):
        steps: list[tuple[int, Span, int]] = []
        for i in range(first, min(first + _STRETCH, len(places))):
            if i not in found or (steps and steps[-1][1].end != found[i][0].start):
                break
            steps.append((places[i], *found[i]))
        if not steps:
            continue
        written = example.text[: places[first - 1] + 1 if first else 0]
        before = text_of(example.context + written, example.prose)
        path = Path(0.0, before)
        for at, span, place in steps:
            space = example.text[at - 1 : at] == " " and span.space is not None
            gap, text = step(path.text, " ") if space else (0.0, path.text)
            spent, text = step(text, span.chars[place])
            path = Path(0.0, text, path, span, place, space, gap + spent)
        start, end = steps[0][1].start, steps[-1][1].end
        spans = [s for s in example.spans if s.chars and start <= s.start and s.end <= end]
        yield _Stretch(spans, path, before, example.loosely_spaced)


def _agree(found: str, truth: str, loosely_spaced: bool) -> bool:
    return _MEETING.sub("", found) == _MEETING.sub("", truth) if loosely_spaced else found == truth


def _aligned(spans: Sequence[Span], text: str, score: Score) -> dict[int, tuple[Span, int]]:
    """Return the span and place of as many of a text's characters as one chain holds, by their number."""
    # For each cut and each count of characters: the best total, and the matches so far as a linked list.
    best: dict[int, list[tuple[float, tuple]]] = defaultdict(lambda: [(-math.inf, ())] * (len(text) + 1))
    spans = sorted((span for span in spans if span.chars), key=lambda span: span.start)
    if not spans:
        return {}
    best[spans[0].start][0] = 0.0, ()
    for span in spans:
        here, there, scores, chars = (
            best[span.start],
            best[span.end],
            score.of(span),
            narrow(span.chars),
        )
        for count, (total, matches) in enumerate(here):
            if count and here[count - 1][0] > total:  # The lattice lacks a character.
                total, matches = here[count] = here[count - 1]
            if total - _MATCH / 2 > there[count][0]:  # The span is none of the text's.
                there[count] = total - _MATCH / 2, matches
            if count < len(text):
                place = chars.find(text[count])
                gain = _MATCH + scores.item(place) if place >= 0 else 0.0
                if total + gain > there[count + 1][0]:
                    there[count + 1] = total + gain, (count, span, place, matches) if place >= 0 else matches
    found, matches = {}, max(best[max(best)], key=lambda entry: entry[0])[1]
    while matches:
        count, span, place, matches = matches
        found[count] = span, place
    return found


def _name(path: Path) -> tuple[str, tuple[Span, ...]]:
    steps = path.steps()
    return narrow("".join(" " * one.space + one.char for _, one in steps)), tuple(span for span, _ in steps)


def _features(path: Path) -> dict[str, float]:
    sums: dict[str, float] = defaultdict(float)
    for span, one in path.steps():
        for name, value in _of_character(span, one.place):
            sums[name] += value
        for name, value in space_features(span).items() if one.space else ():
            sums[name] += value
        sums["language"] += one.language
    return sums


@lru_cache(256)
def _of_character(span: Span, place: int) -> list[tuple[str, float]]:
    features = _span_features(span).items()
    return [
        (name, float(value[place] if isinstance(value, np.ndarray) else value)) for name, value in features
    ]


_span_features = lru_cache(64)(span_features)
