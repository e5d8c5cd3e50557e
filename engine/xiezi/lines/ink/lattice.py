"""The runs of strokes that may be characters, with their features."""

from collections import OrderedDict
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from xiezi.charsets import Charset
from xiezi.decoding.lattice import Span, shortfalls
from xiezi.ink import Ink
from xiezi.lines.ink.features import MARKS, Setting, Shown, shown, span_of, surpluses, with_pin
from xiezi.lines.ink.geometry import MOVE, MOVES, SPACE, SURE, WHOLE, shipped_geometry
from xiezi.lines.ink.measures import boxes_between, sizes_among, spans_between
from xiezi.lines.ink.strokes import Stroke
from xiezi.results import Move

if TYPE_CHECKING:
    from xiezi.recognition.recognizer import Recognizer

# These only save time. They are in nats.
LEAST_CUT = -6.0
_MOST_CUT_COST = 18.0
_MOST_BEHIND = 8.5  # of the best chain through a span, behind the best of all, by geometry alone
_MOST_BEHIND_ALONE = 12.0  # the same for all the ink as one character
_MOST_PER_CUT, _MOST_AT_END = 8, 3  # spans that end there; the pen waits for those at the end

_MOST_IN_ONE = 80  # strokes that may be tried as a single character
_REMEMBERED = 4096  # runs of strokes
_LEAST_ODDS = -8.0  # of a space, or a kind of character
_STEPS = 4  # to a nat. Rounding lets a span be known again when more ink has come.

Cuts = tuple[int, int]


class Placement(NamedTuple):
    """What geometry says of a span."""

    move: Move
    behind: float
    """How far the best chain through it falls behind the best of all, in nats."""


class Lattices:
    """Makes the lattice of some ink. What it has worked out for earlier ink, it does not work out again."""

    def __init__(self, recognizer: "Recognizer") -> None:
        self._recognizer, self._geometry = recognizer, shipped_geometry()
        self._shown: OrderedDict[tuple, Shown] = OrderedDict()
        self._spans: dict[tuple, Span] = {}

    def spans(
        self,
        strokes: Sequence[Stroke],
        table: np.ndarray,
        odds: np.ndarray,
        pauses: np.ndarray,
        charset: Charset,
        guide: float,
        pins: Mapping[Cuts, str],
        opening: bool,
    ) -> dict[Span, Placement]:
        """Return the spans of some strokes, given their outlines, and each cut's log odds and pause.

        `guide` is the height of the space to write in, or 0. `opening` says that its line is empty.
        """
        odds = _rounded(odds)
        for start, end in pins:
            odds[start:end], odds[[start, end]] = -SURE, SURE
        pairs = _plausible(odds, pauses, pins)
        judged = _rounded(self._geometry.judge(table, odds, pairs, guide))
        # The network has seen few spans as wild as some of these, so their cuts speak for them too.
        judged[:, WHOLE] -= np.round(cut_costs(odds, pairs) - _MOST_CUT_COST / 2).clip(0)
        behind = shortfalls(pairs[:, 0], pairs[:, 1], -np.logaddexp(0, -judged[:, WHOLE]))
        kept = _worth_showing(pairs, behind)
        pairs, judged, starts = pairs[kept], judged[kept], pairs[kept, 0]
        moves = [MOVES[move] for move in judged[:, MOVE].argmax(axis=1).tolist()]
        judged[:, SPACE:], judged[:, MOVE] = judged[:, SPACE:].clip(_LEAST_ODDS), 0

        prints = [stroke.key for stroke in strokes]
        keys = {(a, b): (charset, pins.get((a, b), ""), *prints[a:b]) for a, b in pairs.tolist()}
        seen = self._seen(keys, strokes, table)
        alone = np.diff(pairs)[:, 0] == len(strokes)
        sizes = sizes_among(table, pairs)
        if guide and alone.any():
            sizes[alone] = np.log(
                max((table[:, 2:4].max(axis=0) - table[:, :2].min(axis=0)).max() / guide, 0.03)
            )
        settings: list[Any] = [
            odds[starts],
            pauses[starts],
            sizes,
            surpluses(seen),
            alone,
            alone * (guide > 0),
            alone * opening,
        ]
        found, earlier, self._spans = {}, self._spans, {}
        each = zip(
            seen, judged, _rounded(np.transpose(settings)).tolist(), moves, behind[kept].tolist(), strict=True
        )
        for cuts, row, setting, move, lag in each:
            name = cuts, seen[cuts], row.tobytes(), *setting
            span = self._spans[name] = earlier.get(name) or span_of(cuts, seen[cuts], row, Setting(*setting))
            found[span] = Placement(move if cuts[0] else Move.START, lag)
        return found

    def _seen(
        self, keys: dict[Cuts, tuple], strokes: Sequence[Stroke], table: np.ndarray
    ) -> dict[Cuts, Shown]:
        """Return what the recogniser says of these runs of strokes, which is remembered under their keys."""
        recognizer, shapes = self._recognizer, self._recognizer.context_model.shapes
        for batch in recognizer.batches(cuts for cuts, key in keys.items() if key not in self._shown):
            inks = [Ink.joined([stroke.points for stroke in strokes[start:end]]) for start, end in batch]
            rows, boxes = recognizer.probabilities(inks), boxes_between(table, *np.transpose(batch))
            for (start, end), row, box in zip(batch, rows, boxes, strict=True):
                charset, pin, *_ = key = keys[start, end]
                shortlist = shapes.shortlist(row, charset, MARKS if end - start < 3 else "")
                shortlist = with_pin(shortlist, pin) if pin else shortlist
                self._shown[key] = shown(shortlist, box[2:] - box[:2], table[start:end, 8])
        for key in keys.values():
            self._shown.move_to_end(key)
        while len(self._shown) > max(_REMEMBERED, len(keys)):
            self._shown.popitem(last=False)
        return {cuts: self._shown[key] for cuts, key in keys.items()}


def _rounded(values: np.ndarray) -> np.ndarray:
    return np.round(values * _STEPS) / _STEPS + 0  # That makes -0 the same as 0.


def cut_costs(odds: np.ndarray, pairs: np.ndarray) -> np.ndarray:
    """Return, in nats, what the likely cuts that a span passes over cost, with unlikely ones at its ends."""
    doubts = np.logaddexp(0, odds).cumsum()
    return doubts[pairs[:, 1] - 1] - doubts[pairs[:, 0]] + np.logaddexp(0, -odds[pairs]).sum(axis=1)


def _plausible(odds: np.ndarray, pauses: np.ndarray, pins: Mapping[Cuts, str]) -> np.ndarray:
    """Return the pairs of cuts that are worth judging. The likely cuts always make a chain."""
    count, likely = len(odds) - 1, np.flatnonzero(odds > 0)
    pairs = spans_between(np.flatnonzero(odds + np.append(pauses.clip(0), 0) > LEAST_CUT))
    pairs = np.vstack([pairs, (0, count)]) if count <= _MOST_IN_ONE else pairs
    pairs = pairs[cut_costs(odds, pairs) < _MOST_CUT_COST]
    starts, ends = np.vstack([pairs, np.column_stack([likely[:-1], likely[1:]])]).T
    ends, starts = np.divmod(np.unique(ends * count + starts), count)
    free = np.ones(len(starts), bool)
    for start, end in pins:
        free &= (ends <= start) | (starts >= end) | ((starts == start) & (ends == end))
    return np.column_stack([starts, ends])[free]


def _worth_showing(pairs: np.ndarray, behind: np.ndarray) -> np.ndarray:
    order = np.lexsort((behind, pairs[:, 1]))
    ranks = np.empty(len(order), int)
    ranks[order] = np.arange(len(order)) - pairs[:, 1].searchsorted(pairs[:, 1])
    at_end = pairs[:, 1] == pairs[-1, 1]
    whole, most = at_end & (pairs[:, 0] == 0), np.where(at_end, _MOST_AT_END, _MOST_PER_CUT)
    return (whole & (behind < _MOST_BEHIND_ALONE)) | ((behind < _MOST_BEHIND) & (ranks < most))
