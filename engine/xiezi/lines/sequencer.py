"""Read a row with a line model, which finds the characters itself."""

import math
from copy import deepcopy
from functools import cached_property
from typing import NamedTuple

import numpy as np
import torch

from xiezi.charsets import Charset, is_hanzi
from xiezi.devices import CPU
from xiezi.features.settings import PictureSettings
from xiezi.lines.expectations import Expectations
from xiezi.lines.layout import Row
from xiezi.lines.marks import INKED
from xiezi.lines.search import CANDIDATES, Span
from xiezi.lines.strips import BAND, MARGIN, strip_maps, strip_of
from xiezi.model.file import Model
from xiezi.networks.crnn import CRNN, FRAME

_FAINTEST = 0.03  # A frame with less chance of a character than this is blank.
_SAME = 0.3  # Neighbouring frames whose probabilities overlap by this much see the same character.
_MOST_SKIPPED = 3
_PER_HANZI, _PER_SIGN = 5.6, 3.8  # offset the language model's cost


class Peak(NamedTuple):
    """Some frames in which the model may see a character."""

    x: float
    presence: float
    probabilities: np.ndarray
    """Of each character, if there is one."""


class Sequencer:
    def __init__(self, model: Model, device: torch.device) -> None:
        network = deepcopy(model.network).requires_grad_(False)
        assert isinstance(network, CRNN)
        network.fold_batch_norm()
        self.card, self._prior, self._device = model.card, model.prior, device
        self._network: CRNN = network.to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        self._classifier = network.classifier(network.classes)
        self._admitted: dict[Charset, np.ndarray] = {}

    @cached_property
    def expectations(self) -> Expectations:
        return Expectations(self.card.charset, twins=False)

    @torch.inference_mode()
    def peaks(self, strip: np.ndarray) -> list[Peak]:
        assert isinstance(self.card.features, PictureSettings)
        maps = strip_maps(torch.tensor(strip, device=self._device)[None], self.card.features)
        runs: list[list[Peak]] = []
        for part, embeddings in enumerate(self._network.embed(maps)[0].split(256)):
            logits = self._network.logits(embeddings, self._classifier).to(CPU)
            presences = 1 - logits.softmax(1)[:, -1]
            for frame in (presences > _FAINTEST).nonzero()[:, 0].tolist():
                row = (logits[frame, :-1] / self.card.calibration.temperature + self._prior).softmax(0)
                peak = Peak(FRAME * (256 * part + frame + 1), float(presences[frame]), row.numpy())
                if runs and _goes_on(runs[-1][-1], peak):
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
            values, places = torch.from_numpy(peak.probabilities[admitted]).topk(
                min(CANDIDATES, len(admitted))
            )
            columns, shape = admitted[places.numpy()], values.double().numpy() + 1e-12
            credit = _PER_HANZI if is_hanzi(self.card.charset[columns[0]]) else _PER_SIGN
            outline = _outline(row, xs[i], clear)
            for start in range(max(i - _MOST_SKIPPED, 0), i + 1):
                for end in sorted({i + 1, len(peaks) if len(peaks) - i <= _MOST_SKIPPED else i + 1}):
                    score = math.log(peak.presence) + credit + absent[start:end].sum() - absent[i]
                    found[Span(start, end, score, columns, shape)] = outline
        return found


def _goes_on(last: Peak, peak: Peak) -> bool:
    """Whether two frames see one character. As in CTC, a blank between them parts 1 from 1."""
    return peak.x - last.x == FRAME and np.sqrt(last.probabilities * peak.probabilities).sum() > _SAME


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
