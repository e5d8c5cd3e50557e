"""Find the best reading of writing that may be cut in many places."""

from collections.abc import Hashable, Sequence

import numpy as np

from xiezi.decoding.beam import Beam, Path, extend
from xiezi.decoding.lattice import Choice, Span
from xiezi.decoding.score import Score, Text, softmax, step, text_of
from xiezi.decoding.weights import Weights
from xiezi.language.widths import OTHER_WIDTH, in_width
from xiezi.results import Candidate

CANDIDATES = 10

_BEAM, _BEAM_WIDTH, _READINGS_WIDTH = 5, 7.0, 10.0  # paths, and nats below the best
_HINDSIGHT, _REACH = 2, 8.0  # characters that follow, and the nats that they may make up
_OTHER_WIDTH = 0.01  # A sign's other width keeps this much of its confidence, so that it is on offer.


class Search:
    """Reads lattices. One that begins with the very spans of the last is searched only from there on."""

    def __init__(self, weights: Weights) -> None:
        self.score = Score(weights)
        self._spans: set[Span] = set()
        self._beams: dict[int, Beam] = {}
        self._ranked: dict[tuple[Span, Text, str], dict[str, float]] = {}

    def read(self, spans: Sequence[Span], context: str = "", prose: bool = True) -> list[Choice]:
        """Return the best chain of spans from the first cut to the last, after the text `context`."""
        spans = [span for span in spans if span.chars]
        if not spans:
            return []
        text = text_of(context, prose)
        steps = self._best(spans, text).steps()
        pieces = [" " * path.space + path.char for _, path in steps]
        choices, ranked, self._ranked, written = [], self._ranked, {}, context
        for i, (span, path) in enumerate(steps):
            if path.space:
                text = step(text, " ")[1]
            key = span, text, "".join(pieces[i + 1 : i + 1 + _HINDSIGHT])
            chances = self._ranked[key] = ranked.get(key) or self._chances(*key)
            if not OTHER_WIDTH.keys().isdisjoint(chances):
                chances = by_width(chances, written, "".join(pieces[i + 1 : i + 4]))
            sure = span.mass * self._rightly_cut(span, steps[i + 1][0] if i + 1 < len(steps) else None)
            best = sorted(chances, key=chances.__getitem__, reverse=True)[:CANDIDATES]
            candidates = [Candidate(char, chances[char] * sure) for char in best]
            choices.append(Choice(span, candidates, path.space and bool(written.strip())))
            text, written = step(text, best[0])[1], written + best[0]
        return choices

    def readings(self, spans: Sequence[Span], text: Text, most: int) -> list[Path]:
        """Return the best readings of a few characters' spans, each different in its cuts or its text."""
        beams = {min(span.start for span in spans): Beam([Path(0.0, text)], {})}
        extend(beams, spans, self.score, most, _READINGS_WIDTH, _whole_reading)
        return beams[max(beams)].paths

    def _best(self, spans: Sequence[Span], text: Text) -> Path:
        first, present = min(span.start for span in spans), set(spans)
        origin = Beam([Path(0.0, text)], {})
        if self._beams.get(first) != origin:
            self._beams, self._spans = {first: origin}, set()
        if changed := present ^ self._spans:
            resume = max(min(span.end for span in changed), first + 1)
            self._beams, self._spans = {c: beam for c, beam in self._beams.items() if c < resume}, present
            extend(
                self._beams, [span for span in spans if span.end >= resume], self.score, _BEAM, _BEAM_WIDTH
            )
        return self._beams[max(self._beams)].paths[0]

    def _chances(self, span: Span, text: Text, following: str) -> dict[str, float]:
        """Return the probability of each of a span's characters, given the text on both sides."""
        scores = self.score.in_context(span, text)
        near = np.flatnonzero(scores > scores.max() - _REACH).tolist()
        if following and len(near) > 1:
            later = self.score.language * np.array(
                [_leading_on(text, span.chars[i], following) for i in near]
            )
            scores[near] += later - later.min()
        return dict(zip(span.chars, softmax(scores).tolist(), strict=True))

    def _rightly_cut(self, span: Span, following: Span | None) -> float:
        """Return the probability that a character begins and ends where this span does."""
        begins = self._beams[span.end].shares[span.start, span.end]
        shares = self._beams[following.end].shares if following else {}
        return begins * max(1 - sum(share for (start, _), share in shares.items() if start < span.end), 0.0)


def by_width(chances: dict[str, float], before: str, after: str = "") -> dict[str, float]:
    """Return the probabilities with those of each sign gathered in the width that suits its neighbours."""
    found = dict(chances)
    for sign in {in_width(char, before, after) for char in chances if char in OTHER_WIDTH}:
        both = chances.get(sign, 0.0) + chances.get(OTHER_WIDTH[sign], 0.0)
        found[sign], found[OTHER_WIDTH[sign]] = both * (1 - _OTHER_WIDTH), both * _OTHER_WIDTH
    return found


def _leading_on(text: Text, char: str, following: str) -> float:
    """Return the log probability of the characters that follow this one."""
    total, text = 0.0, step(text, char)[1]
    for coming in following:
        spent, text = step(text, coming)
        total += spent
    return total


def _whole_reading(path: Path) -> Hashable:
    return tuple(
        (span.end, one.space, min(one.char, OTHER_WIDTH.get(one.char, one.char)))
        for span, one in path.steps()
    )
