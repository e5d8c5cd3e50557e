"""Read a row with a line model, which finds the characters itself."""

import math
from functools import cached_property
from typing import NamedTuple

import numpy as np

from xiezi.charsets import Charset
from xiezi.decoding.lattice import Span
from xiezi.decoding.shapes import Shapes
from xiezi.features.settings import FRAME
from xiezi.lines.page.features import MARKS, Spacing, is_by_latin, place_features
from xiezi.lines.page.strips import BAND, MARGIN, strip_of
from xiezi.page.layout import Row
from xiezi.page.survey import INKED
from xiezi.runtime import Runner

_FAINTEST = 0.02  # A frame with less chance of a character than this is blank.
_MOST_SKIPPED = 3
_CLEAR = 0.8  # confidence


class Peak(NamedTuple):
    """A run of frames in which the model may see a character."""

    x: float
    presence: float
    probabilities: np.ndarray
    """Of each character, if there is one."""


class CtcProposer:
    """Proposes characters at the peaks of a line model's output."""

    def __init__(self, runner: Runner) -> None:
        self.card, self._runner = runner.card, runner

    @cached_property
    def _shapes(self) -> Shapes:
        return Shapes(self.card.charset, dealt=False)

    @property
    def columns(self) -> dict[str, int]:
        """Each character's place in a peak's probabilities."""
        return self._shapes.columns

    def in_row(self, row: Row) -> list[Peak]:
        """Return the peaks, with their places in the row's pixels."""
        return [peak._replace(x=(peak.x - MARGIN) * row.height / BAND) for peak in self.peaks(strip_of(row))]

    def peaks(self, strip: np.ndarray) -> list[Peak]:
        runs: list[list[Peak]] = []
        embeddings, presences = self._runner.frames(strip)
        present = np.flatnonzero(presences > _FAINTEST)
        for start in range(0, len(present), 256):
            frames = present[start : start + 256]
            for frame, row in zip(frames.tolist(), self._runner.classify(embeddings[frames]), strict=True):
                peak = Peak(FRAME * (frame + 1), float(presences[frame]), row)
                if runs and _goes_on(runs[-1], peak):
                    runs[-1].append(peak)
                else:
                    runs.append([peak])
        return [*map(_merged, runs)]

    def spans(self, row: Row, charset: Charset) -> dict[Span, np.ndarray]:
        """Each peak with its box in the row. A span may pass over doubtful peaks beside its own."""
        peaks = self.in_row(row)
        if not peaks:
            return {}
        absent = np.log([1 + 1e-4 - peak.presence for peak in peaks])
        xs = np.array([peak.x for peak in peaks])
        outlines = np.array([_outline(row, x, xs[absent < math.log(0.5)]) for x in xs])
        shortlists = [self._shapes.shortlist(peak.probabilities, charset, MARKS) for peak in peaks]
        places = place_features(row, outlines, [shortlist.chars for shortlist in shortlists])
        spacing, found = Spacing(row, outlines), {}
        firsts = ["", *(shortlist.chars[:1] for shortlist in shortlists)]
        for i, (peak, shortlist) in enumerate(zip(peaks, shortlists, strict=True)):
            own = {**shortlist.features, **places[i], "present": math.log(peak.presence)}
            own["present mark"] = own["present"] * places[i]["mark"]
            for start in range(max(i - _MOST_SKIPPED, 0), i + 1):
                by_latin = is_by_latin(firsts[start], firsts[i + 1])
                space = spacing.odds(start, i, by_latin)
                for end in sorted({i + 1, len(peaks) if len(peaks) - i <= _MOST_SKIPPED else i + 1}):
                    features = own | {"absent": absent[start:end].sum() - absent[i]}
                    span = Span(start, end, shortlist.chars, features, space, shortlist.mass, by_latin)
                    found[span] = outlines[i]
        return found


def _goes_on(run: list[Peak], peak: Peak) -> bool:
    """Whether a frame sees the same character as those just before it. A dip in presence parts two."""
    last = run[-1]
    if peak.x - last.x > FRAME:
        return False
    if peak.presence > 0.5:  # Narrow letters may follow each other with no dip.
        before = _merged(run)
        best = before.probabilities.argmax()
        if (
            before.presence > 0.4
            and before.probabilities[best] > _CLEAR
            and peak.probabilities.argmax() != best
        ):
            return False
    return peak.presence <= last.presence or last.presence >= 0.7 * max(one.presence for one in run)


def _merged(run: list[Peak]) -> Peak:
    xs, presences, rows = (np.array(column) for column in zip(*run, strict=True))
    weights = (presences / presences.sum()).astype(np.float32)
    return Peak(float(weights @ xs), 1 - float(np.prod(1 - presences)), weights @ rows)


def _outline(row: Row, x: float, others: np.ndarray) -> np.ndarray:
    """The box of the ink around a peak, as far as the emptiest columns between it and its neighbours."""
    inked, height = row.ink > INKED, row.height
    profile, edges = inked.sum(axis=0), []
    before, after = others[others < x].max(initial=-np.inf), others[others > x].min(initial=np.inf)
    for middle in (max((before + x) / 2, x - 0.6 * height), min((x + after) / 2, x + 0.6 * height)):
        reach = 0.7 * abs(middle - x)
        columns = np.arange(round(middle - reach), round(middle + reach) + 1).clip(0, len(profile) - 1)
        edges.append(int(columns[(profile[columns] + 0.2 * np.abs(columns - middle)).argmin()]))
    ys, xs = np.nonzero(inked[:, edges[0] : edges[1] + 1])
    if not len(xs):
        return np.array([edges[0], 0, edges[1] + 1, len(inked)])
    return np.array([edges[0] + xs.min(), ys.min(), edges[0] + xs.max() + 1, ys.max() + 1])
