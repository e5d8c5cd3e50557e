"""The beam search: the best ways to each cut of a lattice."""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from xiezi.decoding.lattice import Span
from xiezi.decoding.score import Score, Text, advanced, language, space_features, step

_SPACE_WIDTH = 12.0  # nats below the best path, beyond which none goes on after a space
_HOPELESS_SPACE = -6.0  # log odds by the gap


class Path(NamedTuple):
    """A reading as far as some cut, by its last character."""

    score: float
    text: Text
    before: "Path | None" = None
    span: Span | None = None
    place: int = 0
    """Of the character, in its span's."""
    space: bool = False
    language: float = 0.0
    """The log probability of the character, and of the space before it."""

    @property
    def char(self) -> str:
        return self.span.chars[self.place] if self.span else ""

    def steps(self) -> list[tuple[Span, "Path"]]:
        """Return each of its spans, from the first, with the path that ends in it."""
        found, path = [], self
        while path.before and path.span:
            found.append((path.span, path))
            path = path.before
        return found[::-1]


class Beam(NamedTuple):
    """What has reached one cut."""

    paths: list[Path]
    """The best, in order."""
    shares: dict[tuple[int, int], float]
    """Of the probability of all that came, by the cuts of their last span."""


class _Arrival(NamedTuple):
    score: float
    span: Span
    place: int
    language: float
    before: Path
    text: Text
    space: float | None
    """The log probability of the space before it, if there is one."""


def alike_from_here(path: Path) -> Hashable:
    """Return what two paths share if the language model would go on from both alike."""
    state = path.text.state
    return state.before, state.last, state.run, state.traditional > 0


def extend(
    beams: dict[int, Beam],
    spans: Sequence[Span],
    score: Score,
    size: int,
    width: float,
    key: Callable[[Path], Hashable] = alike_from_here,
) -> None:
    """Add the beams at which these spans end, each of up to `size` paths within `width` nats of the best.

    Of paths with the same `key`, only the best is kept.
    """
    leaving: dict[int, list[Span]] = defaultdict(list)
    for span in spans:
        leaving[span.start].append(span)
    arrivals: dict[int, list[_Arrival]] = defaultdict(list)
    best: dict[int, float] = defaultdict(lambda: -math.inf)
    for cut in sorted(leaving.keys() | {span.end for span in spans}):
        if cut in arrivals:
            beams[cut] = _beam(arrivals.pop(cut), size, width, key)
        for span in leaving[cut] if cut in beams else ():
            # The language can only lower a score, so a path that is out of reach without it stays out.
            floor = best[span.end] - width - score.of(span).max()
            if ways := [*_ways_through(span, beams[cut].paths, score, 2 * size, floor)]:
                arrivals[span.end] += ways
                best[span.end] = max(best[span.end], ways[0].score)


def _ways_through(span: Span, paths: list[Path], score: Score, most: int, floor: float) -> Iterator[_Arrival]:
    """Yield the best ways in which paths go on through a span, of those that enter above `floor`."""
    origins: list[tuple[float, Path, Text, float | None]] = [
        (path.score, path, path.text, None) for path in paths
    ]
    if span.space is not None and span.space > _HOPELESS_SPACE:
        gain = float(score.weigh(space_features(span)))
        for path in paths:
            spent, text = step(path.text, " ")
            if (total := path.score + gain + score.language * spent) > paths[0].score - _SPACE_WIDTH:
                origins.append((total, path, text, spent))
    if not (origins := [origin for origin in origins if origin[0] >= floor]):
        return
    logs = np.array([language(text, span.chars) for _, _, text, _ in origins])
    table = score.language * logs + score.of(span) + [origin[:1] for origin in origins]
    for cell in np.argsort(-table, axis=None, kind="stable")[:most].tolist():
        row, place = divmod(cell, len(span.chars))
        yield _Arrival(table.item(cell), span, place, logs.item(cell), *origins[row][1:])


def _beam(arrivals: list[_Arrival], size: int, width: float, key: Callable[[Path], Hashable]) -> Beam:
    best = sorted(arrivals, key=lambda arrival: -arrival.score)[: 3 * size]
    paths: dict[Hashable, Path] = {}
    for total, span, place, spent, before, text, space in best:
        if len(paths) == size or total < best[0].score - width:
            break
        text = advanced(text, span.chars, place, spent)
        path = Path(total, text, before, span, place, space is not None, spent + (space or 0.0))
        paths.setdefault(key(path), path)
    odds: dict[tuple[int, int], float] = defaultdict(float)
    for arrival in best:
        odds[arrival.span.start, arrival.span.end] += math.exp(arrival.score - best[0].score)
    whole = sum(odds.values())
    return Beam([*paths.values()], {cuts: part / whole for cuts, part in odds.items()})
