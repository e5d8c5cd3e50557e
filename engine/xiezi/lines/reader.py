"""Read ink in any layout, stroke by stroke or a page at a time."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import compress
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from xiezi.charsets import Charset
from xiezi.decoding.lattice import Choice, Span, spelled
from xiezi.decoding.score import text_of
from xiezi.decoding.search import Search
from xiezi.decoding.weights import load_weights
from xiezi.errors import InkError
from xiezi.ink import Ink, Strokes
from xiezi.language.widths import in_width
from xiezi.lines.ink.features import PINNED
from xiezi.lines.ink.geometry import shipped_geometry
from xiezi.lines.ink.lattice import Lattices, Placement
from xiezi.lines.ink.measures import LATER
from xiezi.lines.ink.rows import rows_of
from xiezi.lines.ink.strokes import (
    Stroke,
    StrokeCache,
    pauses,
    stray_ticks,
    table_of,
    with_groups_together,
    with_late_strokes_placed,
)
from xiezi.results import Box, Completion, Line, LineCharacter

if TYPE_CHECKING:
    from xiezi.recognition.recognizer import Recognizer

MAX_LINE_STROKES = 2_000

_BEGINNINGS, _UNLIKELY = 2, 2.0  # Completions start at this many cuts at most, within these nats of the best.
_READINGS = 40  # among which other cuts are looked for

Pins = Mapping[tuple[int, ...], str]
Times = Sequence[tuple[float, float]]


class Lattice(NamedTuple):
    """Some ink, ready for the search. Its strokes are in reading order, and cut `i` lies before the `i`th."""

    spans: dict[Span, Placement]
    strokes: list[Stroke]
    places: list[int]
    """Of each stroke, among all that were given."""

    def strokes_of(self, span: Span) -> tuple[int, ...]:
        return tuple(sorted(self.places[span.start : span.end]))


class LineReader:
    """Reads ink. Give it all the ink after every change: it works only on what is new.

    Like its recogniser, it is for one thread at a time.
    """

    def __init__(self, recognizer: "Recognizer") -> None:
        self._recognizer, self._strokes = recognizer.for_task("ink"), StrokeCache()
        self._search = Search({**load_weights("ink"), **PINNED})
        self._basis: object = None
        self._last: tuple[Lattice, list[Choice], str] = Lattice({}, [], []), [], ""
        self.forget()

    def forget(self) -> None:
        """Drop the remembered scores. It does so itself when the recogniser has been taught something."""
        self._lattices = Lattices(self._recognizer)

    def read(
        self,
        strokes: Strokes | Ink,
        charset: str | None = None,
        context: str | None = None,
        guide: tuple[float, float] | None = None,
        times: Times | None = None,
        pinned: Pins | None = None,
        completions: int = 0,
    ) -> Line:
        """Return the characters of some ink in any layout, which follow the text `context`.

        `guide` is the top and bottom of the space to write in: by it a lone 。 is told from a 0.
        `times` gives each stroke's pen-down and pen-up in seconds. `pinned` maps some strokes' places to
        the character that they are. `completions` is how many to offer for the last strokes.
        """
        context = "" if context is None else context
        characters = self._read(
            self.lattice(strokes, charset, context, guide, times, pinned, MAX_LINE_STROKES), context
        )
        offered = self._completions(charset, completions) if completions and characters else []
        return Line(characters, max(len(characters) - LATER - 1, 0), offered)

    def read_page(self, strokes: Strokes | Ink, charset: str | None = None) -> list[Line]:
        """Return each row of writing from the top, or each column as written. Empty ink has none."""
        return [Line(row, len(row)) for row in rows_of(self._read(self.lattice(strokes, charset), ""))]

    def recuts(self, index: int, top: int = 3) -> list[list[tuple[tuple[int, ...], str]]]:
        """Return the best other ways to cut the ink around one character of the last reading.

        Each lists strokes with their character, and covers the strokes of some whole characters.
        """
        lattice, choices, context = self._last
        index = range(len(choices))[index]
        first, own = max(index - 1, 0), choices[index].span
        around, before = choices[first : index + 2], context + spelled(choices[:first])
        start, end, current = around[0].span.start, around[-1].span.end, {choice.span for choice in around}
        spans = [
            span for span in lattice.spans if start <= span.start and span.end <= end and span is not own
        ]
        found: dict[tuple[Span, ...], list[tuple[tuple[int, ...], str]]] = {}
        for path in self._search.readings(spans, text_of(before), _READINGS) if spans else []:
            steps = path.steps()
            if steps and (steps[0][0].start, steps[-1][0].end) == (start, end):
                new = {span: in_width(one.char, before) for span, one in steps if span not in current}
                found.setdefault(tuple(new), [(lattice.strokes_of(span), char) for span, char in new.items()])
        return [*found.values()][:top]

    def lattice(
        self,
        strokes: Strokes | Ink,
        charset: str | None = None,
        context: str = "",
        guide: tuple[float, float] | None = None,
        times: Times | None = None,
        pinned: Pins | None = None,
        most: float = math.inf,
    ) -> Lattice:
        """Return what the search is given of some ink, of at `most` so many strokes."""
        allowed, given, geometry = Charset.named(charset), self._strokes(strokes), shipped_geometry()
        if len(given) > most:
            raise InkError(f"the ink has more than {most:,} strokes, the limit for one line")
        if (basis := self._recognizer.basis()) is not self._basis:
            self._basis = basis
            self.forget()
        groups = _checked(pinned or {}, given)
        if not given:
            return Lattice({}, [], [])
        table, power = table_of([*given.values()])
        kept = ~stray_ticks(table) | np.isin([*given], [place for group in groups for place in group])
        table, written = table[kept], [*compress(given, kept)]
        odds = geometry.cut_odds(table)
        places = with_groups_together([written[i] for i in with_late_strokes_placed(table, odds)], groups)
        ordered = [given[place] for place in places]
        if places != written:
            table = table_of(ordered)[0]
            odds = geometry.cut_odds(table)
        pins = {
            ((a := min(map(places.index, group))), a + len(group)): char for group, char in groups.items()
        }
        height = float(np.ldexp(abs(guide[1] - guide[0]), -max(power, -900))) if guide else 0.0
        opening = not context.rpartition("\n")[2]
        spans = self._lattices.spans(
            ordered, table, odds, pauses(times, places), allowed, height, pins, opening
        )
        return Lattice(spans, ordered, places)

    def _read(self, lattice: Lattice, context: str) -> list[LineCharacter]:
        bar = self._recognizer.card.calibration.unsure_below
        choices = self._search.read([*lattice.spans], context)
        self._last, characters = (lattice, choices, context), []
        for span, candidates, space in choices:
            points = np.concatenate([stroke.points for stroke in lattice.strokes[span.start : span.end]])
            box, move = (
                Box(*points.min(axis=0).tolist(), *points.max(axis=0).tolist()),
                lattice.spans[span].move,
            )
            unsure = candidates[0].confidence < bar
            characters.append(LineCharacter(candidates, lattice.strokes_of(span), box, unsure, space, move))
        return characters

    def _completions(self, charset: str | None, top: int) -> list[Completion]:
        """Return what the last strokes may become, from the cuts at which a character likely began."""
        lattice, choices, context = self._last
        last, (first, sure) = choices[-1].span, choices[-1].candidates[0]
        if not self._recognizer.reads_unfinished or "pinned" in last.features:
            return []
        ending = sorted(
            (s for s in lattice.spans if s.end == last.end), key=lambda s: lattice.spans[s].behind
        )
        lags = {span: lattice.spans[span].behind for span in ending[:_BEGINNINGS]}
        odds = {span: math.exp(-lag) for span, lag in lags.items() if lag < _UNLIKELY}
        found: dict[str, list[Completion]] = defaultdict(list)
        for span, share in odds.items():
            ink = Ink.joined([stroke.points for stroke in lattice.strokes[span.start :]])
            before = context + spelled([choice for choice in choices if choice.span.end <= span.start])
            for char, confidence in self._recognizer.recognize(
                ink, top + 1, charset, before, unfinished=True
            ):
                chance = (
                    confidence * share / sum(odds.values()) * (1 - sure if span.start < last.start else 1)
                )
                found[char].append(Completion(char, chance, lattice.strokes_of(span)))
        best = [max(ways) for char, ways in found.items() if char != first]
        return sorted(best, key=lambda completion: -completion.confidence)[:top]


def _checked(pinned: Pins, strokes: Mapping[int, Stroke]) -> Pins:
    places = [place for group in pinned for place in group]
    if not all(pinned) or len(set(places)) < len(places) or not strokes.keys() >= set(places):
        raise InkError("each pinned character must have strokes of its own, among those of the ink")
    if not all(isinstance(char, str) and len(char) == 1 and not char.isspace() for char in pinned.values()):
        raise InkError("strokes can be pinned only to one character")
    return pinned
