"""Segment, then recognise: the likely runs of a row's fragments are shown to the image model."""

import math
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from xiezi.charsets import Charset, is_latin
from xiezi.decoding.characters import facts
from xiezi.decoding.lattice import Span
from xiezi.decoding.shapes import Shapes, Shortlist
from xiezi.decoding.weights import load_weights
from xiezi.lines.page.ctc import CtcProposer
from xiezi.lines.page.cues import Cues
from xiezi.lines.page.cutting import Fragments
from xiezi.lines.page.features import MARKS, Spacing, is_by_latin, place_features
from xiezi.lines.page.runs import Runs
from xiezi.page.layout import Row

if TYPE_CHECKING:
    from xiezi.recognition.recognizer import Recognizer

REACH = 7.5
"""Nats by which a rival chain may fall short of the best, where the model doubts that one's characters."""

_SHORTLIST = 16
_REACH_WHEN_SURE = 0.25  # of that
_DOUBTFUL, _PLAIN = 0.4, 0.3  # From these on, narrow runs are tried as letters from twice as far.
_USUAL_MARK = 0.012  # the ink of a comma
_LIKELY = -3.0  # log odds of a run
_LARGEST_MARK = 0.75  # character heights
_SCRAP = 0.05  # the most ink that may be read as nothing, in squares of a character's height
_SCORED = (
    "severed",
    "narrow for this hand",
    "gap within",
    "wide gap within",
    "centre at the cut",
    "long in a column",
    "cramped in a column",
    "peak",
)


class Cut(NamedTuple):
    """A row in pieces."""

    fragments: Fragments
    runs: Runs
    cues: Cues | None


class Segmenter:
    """Proposes characters by cutting a row, and scoring the pieces with the image model.

    A line model adds its cues to where the cuts are and what the pieces say. It knows only level rows.
    """

    def __init__(
        self, recognizer: "Recognizer", line_model: CtcProposer | None = None, reach: float = REACH
    ) -> None:
        self.card, self._line_model = recognizer.card, line_model
        self._recognizer, self._shapes, self._reach = recognizer, Shapes(recognizer.card.charset), reach

    def cut(self, row: Row) -> Cut | None:
        """Return the row's runs, or None if it has no ink."""
        cues = Cues(row, self._line_model) if self._line_model and not row.vertical else None
        fragments = Fragments.of(row, cues.middles() if cues else None)
        if not len(fragments.boxes):
            return None
        runs = Runs.of(fragments)
        if cues:
            runs.measures.update(cues.measures(runs.outlines))
        return Cut(fragments, runs, cues)

    def spans(
        self, row: Row, charset: Charset, wanted: Callable[[np.ndarray], np.ndarray] | None = None
    ) -> dict[Span, np.ndarray]:
        """Return every piece that may be a character, each with its box in the row.

        `wanted` chooses the pieces instead: it is given their boxes, and returns a mask.
        """
        if not (cut := self.cut(row)):
            return {}
        fragments, runs, _ = cut
        odds = runs.odds(load_weights("combined-runs" if cut.cues else "runs"))
        if wanted:
            shortlists = self._recognised(cut, np.flatnonzero(wanted(runs.outlines)), charset)
        else:
            shortlists = self._likely(cut, runs.shortfalls(odds), charset)
        if not (chosen := sorted(shortlists)):
            return {}
        pairs = [*zip(runs.starts[chosen].tolist(), runs.ends[chosen].tolist(), strict=True)]
        places = place_features(row, runs.outlines[chosen], [shortlists[i].chars for i in chosen])
        scraps, spacing = _Scraps(cut, pairs), Spacing(row, fragments.boxes)
        latin_ends = {
            runs.ends[i]: char
            for i in chosen
            if is_latin(char := shortlists[i].chars[:1]) and odds[i] > _LIKELY
        }
        # The clearer a row's characters are, the more their shapes count beside the language.
        clarity = np.mean(
            [np.max(shortlists[i].features["clear"], initial=0) for i in chosen if odds[i] > 0] or [0.5]
        )
        found, scored = {}, [name for name in _SCORED if name in runs.measures]
        for i, (first, last), place in zip(chosen, pairs, places, strict=True):
            chars, shape, mass, _ = shortlists[i]
            classes = facts(chars).classes
            is_hanzi, is_letter = classes == 0, (classes == 1) | (classes == 2)
            own = {**shape, **place, **{name: runs.measures[name].item(i) for name in scored}} | {
                "hanzi's run": odds[i] * is_hanzi,
                "sign's run": odds[i] * ~is_hanzi,
                "severed sign": runs.measures["severed"][i] * ~is_hanzi,
                "hanzi where plain": runs.measures["plain"][i] * is_hanzi,
                "letter where plain": runs.measures["plain"][i] * is_letter,
                "letter's run": odds[i] * is_letter,
                "severed letter": runs.measures["severed"][i] * is_letter,
                "mark's room": runs.measures["room"][i] * place["mark"],
                "mark's ink": math.log(min(fragments.masses[first:last].sum() / _USUAL_MARK, 1))
                * place["mark"],
                "opening mark": (first == 0) * (place["mark"] - 1.0 * place.get("quote", 0)),
                "mark's shape": shape["shape"] * place["mark"],
                "shape in a clear row": shape["shape"] * (clarity - 0.5),
                "faint": 1 - float(fragments.peaks[first:last].max()),
            }
            for start, end in scraps.around(first, last):
                features = own | scraps.features([*range(start, first), *range(last, end)])
                by_latin = is_by_latin(latin_ends.get(start, ""), chars[:1])
                space = spacing.odds(start, first, by_latin)
                found[Span(start, end, chars, features, space, mass, by_latin)] = runs.outlines[i]
        return found

    def _likely(self, cut: Cut, shortfalls: np.ndarray, charset: Charset) -> dict[int, Shortlist]:
        """Recognise the best chain, and then its rivals: the more of them, the less sure the model was."""
        (fragments, runs, _), is_best = cut, shortfalls < 1e-6
        found = self._recognised(cut, np.flatnonzero(is_best), charset)
        doubts = np.ones(len(fragments.boxes))
        for i, shortlist in found.items():
            # Half of a character is often a clear character too.
            is_full = runs.outlines[i, 2] - runs.outlines[i, 0] > 0.65 * fragments.row.height
            clear = np.max(shortlist.features["clear"], initial=0) * (1 if is_full else 0.7)
            doubts[runs.starts[i] : runs.ends[i]] = 1 - clear
        doubt = np.array([doubts[start:end].max() for start, end in zip(runs.starts, runs.ends, strict=True)])
        near = shortfalls < self._reach * np.interp(doubt, (0, 0.5), (_REACH_WHEN_SURE, 1))
        near |= (
            (doubt > _DOUBTFUL)
            & (runs.measures["plain and narrow"] > _PLAIN)
            & (shortfalls < 2 * self._reach)
        )
        return found | self._recognised(cut, _linked(runs, np.flatnonzero(near | is_best), is_best), charset)

    def _recognised(self, cut: Cut, chosen: np.ndarray, charset: Charset) -> dict[int, Shortlist]:
        fragments, runs, cues = cut
        tiles = (fragments.tile(runs.starts[i], runs.ends[i]) for i in chosen)
        rows = (
            row for batch in self._recognizer.batches(tiles) for row in self._recognizer.probabilities(batch)
        )
        sizes = (runs.outlines[chosen, 2:] - runs.outlines[chosen, :2]).max(axis=1) / fragments.row.height
        found = {}
        for i, size, row in zip(chosen.tolist(), sizes.tolist(), rows, strict=True):
            seen = cues.reading(runs.outlines[i]) if cues else None
            extra = MARKS * (size < _LARGEST_MARK) + (seen.offered if seen else "")
            found[i] = own = self._shapes.shortlist(row, charset, extra, _SHORTLIST)
            if seen:
                found[i] = own._replace(features={**own.features, **seen.features(own.chars)})
        return found


def _linked(runs: Runs, chosen: np.ndarray, known: np.ndarray) -> np.ndarray:
    """Those of some runs that lie on a whole chain of them, and are not `known`."""
    pairs = [*zip(runs.starts[chosen].tolist(), runs.ends[chosen].tolist(), strict=True)]
    reached, leading_on = {0}, {pairs[-1][1]}
    reached.update(end for start, end in pairs if start in reached)
    leading_on.update(start for start, end in reversed(pairs) if end in leading_on)
    return chosen[[start in reached and end in leading_on for start, end in pairs] & ~known[chosen]]


class _Scraps:
    """The runs so slight that they may be dirt, or the remains of ruling, and be read as nothing."""

    def __init__(self, cut: Cut, pairs: list[tuple[int, int]]) -> None:
        self._fragments, self._total = cut.fragments, np.append(0, cut.fragments.masses.cumsum())
        self._peaks = cut.cues.presences(cut.fragments.boxes) if cut.cues else np.zeros(len(self._total))
        self._cuts = sorted({start for start, _ in pairs})

    def around(self, first: int, last: int) -> list[tuple[int, int]]:
        """Return a run's own cuts, and those that take in the scraps before it or at the row's end."""
        number, total, count = self._cuts.index(first), self._total, len(self._total) - 1
        starts = [
            cut for cut in self._cuts[max(number - 2, 0) : number + 1] if total[first] - total[cut] < _SCRAP
        ]
        starts += [0] * bool(number > 2 and total[first] < _SCRAP)
        ends = {last, count} if total[count] - total[last] < _SCRAP else {last}
        return [(start, end) for start in starts for end in sorted(ends)]

    def features(self, scraps: list[int]) -> dict[str, float]:
        if not scraps:
            return {}
        boxes, row = self._fragments.boxes[scraps], self._fragments.row
        xs, ys = ((boxes[:, :2] + boxes[:, 2:]) // 2).T
        drops = (ys - row.middles[xs]) / row.height
        return {
            "scraps": len(scraps),
            "scraps at an end": len(scraps) * (scraps[0] == 0 or scraps[-1] == len(self._total) - 2),
            "level scraps": float(np.count_nonzero(np.abs(drops) < 0.2)),
            "scraps' ink": float(np.minimum(self._fragments.masses[scraps] / _USUAL_MARK, 1).sum()),
            "scraps' size": float(np.sqrt(self._fragments.masses[scraps] / _SCRAP).sum()),
            "scraps' darkness": float(self._fragments.peaks[scraps].sum()),
            "scraps' centre": float(np.log1p(row.centres[ys, xs] / 0.02).sum()),
            "scraps' peak": float(self._peaks[scraps].max()),
            "scraps astray": float((np.abs(drops) - 0.4).clip(0, 0.3).sum()) * 3,
        }
