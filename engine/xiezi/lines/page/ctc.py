"""Read a row with a line model, which finds the characters itself."""

import math
from functools import cached_property
from typing import NamedTuple

import numpy as np

from xiezi.charsets import Charset, is_hanzi
from xiezi.features.settings import FRAME
from xiezi.lines.decoding.search import CANDIDATES, Span
from xiezi.lines.decoding.text_models import TextModels
from xiezi.lines.page.layout import Row
from xiezi.lines.page.marks import INKED
from xiezi.lines.page.strips import BAND, MARGIN, strip_of
from xiezi.recognition.ranking import largest
from xiezi.runtime import Runner

_FAINTEST = 0.03  # A frame with less chance of a character than this is blank.
_MOST_SKIPPED = 3
_PER_HANZI, _PER_SIGN = 7.2, 6.5  # offset the language model's cost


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
        self._admitted: dict[Charset, np.ndarray] = {}

    @cached_property
    def text_models(self) -> TextModels:
        return TextModels(self.card.charset, twins=False)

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
        if charset not in self._admitted:
            self._admitted[charset] = np.flatnonzero([*map(charset.admits, self.card.charset)])
        admitted = self._admitted[charset]
        peaks = self.peaks(strip_of(row)) if len(admitted) else []
        absent = np.log([1 + 1e-6 - peak.presence for peak in peaks])
        xs = (np.array([peak.x for peak in peaks]) - MARGIN) * (row.band.height / BAND)
        clear = xs[absent < math.log(0.5)]
        found = {}
        for i, peak in enumerate(peaks):
            columns = admitted[largest(peak.probabilities[admitted], CANDIDATES)]
            shape = peak.probabilities[columns].astype(float) + 1e-12
            credit = _PER_HANZI if is_hanzi(self.card.charset[columns[0]]) else _PER_SIGN
            outline = _outline(row, xs[i], clear)
            for start in range(max(i - _MOST_SKIPPED, 0), i + 1):
                for end in sorted({i + 1, len(peaks) if len(peaks) - i <= _MOST_SKIPPED else i + 1}):
                    score = math.log(peak.presence) + credit + absent[start:end].sum() - absent[i]
                    found[Span(start, end, score, columns, shape)] = outline
        return found


def _goes_on(run: list[Peak], peak: Peak) -> bool:
    """Whether a frame sees the same character as those just before it. A dip in presence parts two."""
    last = run[-1]
    if peak.x - last.x > FRAME:
        return False
    return len(run) < 2 or peak.presence <= last.presence or last.presence >= 0.7 * run[-2].presence


def _merged(run: list[Peak]) -> Peak:
    xs, presences, rows = (np.array(column) for column in zip(*run, strict=True))
    weights = (presences / presences.sum()).astype(np.float32)
    return Peak(float(weights @ xs), 1 - float(np.prod(1 - presences)), weights @ rows)


def _outline(row: Row, x: float, others: np.ndarray) -> np.ndarray:
    """The box of the ink around a peak, as far as the emptiest columns between it and its neighbours."""
    inked, height = row.ink > INKED, row.band.height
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
