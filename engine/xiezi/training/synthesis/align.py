"""Find each template stroke in real handwriting, by dynamic time warping."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from xiezi.ink import Ink

_KEPT_SHARE = 0.7
_SNAP = 0.15  # of the side: a cut this near to where the pen lands or lifts belongs there
_SKIP_COSTS = np.array([0.12, 0.0, 0.12, 0.45], np.float32)  # of moving 0 to 3 places along the template


@dataclass(frozen=True)
class Aligned:
    """Real samples of one character, moved onto its template and sorted by writer."""

    points: np.ndarray
    down: np.ndarray
    spans: np.ndarray
    """(samples, template strokes, 2): the first and last index into `points` of each stroke."""
    writers: np.ndarray


class _Walk:
    """Inks laid end to end, each visited at the same number of evenly spaced stops."""

    def __init__(self, inks: Sequence[Ink], stops: int) -> None:
        self.points = np.concatenate([ink.points for ink in inks], dtype=np.float64)
        self.down = np.concatenate([ink.down for ink in inks])
        self.lengths = np.array([len(ink) for ink in inks])
        self.last = self.lengths.cumsum() - 1
        self.first = self.last + 1 - self.lengths
        self.arc = np.concatenate([[0], (np.hypot(*np.diff(self.points, axis=0).T) + 1e-9).cumsum()])
        self.stops = np.linspace(self.arc[self.first] + 1e-10, self.arc[self.last] - 1e-10, stops, axis=1)
        self.places = np.stack([np.interp(self.stops, self.arc, axis) for axis in self.points.T], axis=-1)
        self.inked = self.down[np.searchsorted(self.arc, self.stops).clip(max=len(self.arc) - 1)]
        self.mean = self.places.mean(axis=1, keepdims=True)
        self.spread = self.places.std(axis=1, keepdims=True) + 0.02

    def features(self) -> np.ndarray:
        places = (self.places - self.mean) / self.spread
        heading = np.gradient(places, axis=1)
        heading /= np.linalg.norm(heading, axis=-1, keepdims=True) + 1e-9
        return np.concatenate([places, 0.55 * heading, 0.4 * self.inked[..., None]], -1, dtype=np.float32)

    def nearest_point(self, stop: np.ndarray) -> np.ndarray:
        arc = np.take_along_axis(self.stops, stop.clip(0, self.stops.shape[1] - 1), axis=1)
        return np.interp(arc, self.arc, np.arange(len(self.arc))).round().astype(np.int32)


def align(template: Ink, inks: Sequence[Ink], writers: np.ndarray) -> Aligned:
    """Align tidy samples to their template, and keep those that follow it best."""
    starts = template.starts
    stops = int(np.clip(8 * len(starts), 24, 128))
    model, real = _Walk([template], stops), _Walk(inks, stops)
    matches, costs = _warp(real.features(), model.features()[0])

    step = model.arc[-1] / (stops - 1)
    begins, ends = model.arc[starts] / step, model.arc[np.append(starts[1:], len(template)) - 1] / step
    first = real.nearest_point((matches[..., None] < begins - 0.5).sum(axis=1))
    last = real.nearest_point((matches[..., None] <= ends + 0.5).sum(axis=1) - 1)
    first, last = _snapped(first, real.arc, ~real.down), _snapped(last, real.arc, np.roll(~real.down, -1))
    first, last = (cuts.clip(real.first[:, None], real.last[:, None]) for cuts in (first, last))
    first += ~np.append(real.down, False)[first + 1]  # never begin on a stroke's last point,
    last -= ~real.down[last]  # nor end on one's first

    owner = np.repeat(np.arange(len(inks)), real.lengths)
    points = (real.points - real.mean[owner, 0]) * (model.spread / real.spread)[owner, 0] + model.mean[0]
    best = costs.argsort()[: int(np.ceil(_KEPT_SHARE * len(inks)))]
    best = best[writers[best].argsort(kind="stable")]
    spans = np.stack([first, last], axis=-1)[best]
    return Aligned(points.astype(np.float16), real.down, spans, writers[best])


def _snapped(cuts: np.ndarray, arc: np.ndarray, wanted: np.ndarray) -> np.ndarray:
    """Each cut moved to the nearest wanted point, where one is close along the path."""
    points = np.flatnonzero(wanted)
    nearest = points[np.interp(arc[cuts], arc[points], np.arange(len(points))).round().astype(int)]
    return np.where(np.abs(arc[nearest] - arc[cuts]) < _SNAP, nearest, cuts).astype(np.int32)


def _warp(real: np.ndarray, model: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The template stop matched to each real stop, and the cost of each sample's cheapest match."""
    samples, stops, _ = real.shape
    reach = len(_SKIP_COSTS) - 1
    real = np.ascontiguousarray(real.transpose(1, 2, 0))
    model_square = (model**2).sum(axis=1, keepdims=True)
    total = np.full((stops, reach + stops, samples), np.inf, np.float32)
    best = np.full((stops, samples), np.inf, np.float32)
    best[0] = 0
    for i, here in enumerate(real):
        distance = model_square - (2 * model) @ here + (here**2).sum(axis=0)
        total[i, reach:] = best + np.sqrt(np.abs(distance))
        best[:] = np.inf
        for skip, cost in enumerate(_SKIP_COSTS):
            np.minimum(best, total[i, reach - skip : reach + stops - skip] + cost, out=best)

    matches = np.full((samples, stops), stops - 1)
    skips, each = np.arange(reach + 1)[:, None], np.arange(samples)
    for i in range(stops - 1, 0, -1):
        options = total[i - 1, reach + matches[:, i] - skips, each] + _SKIP_COSTS[:, None]
        matches[:, i - 1] = matches[:, i] - options.argmin(axis=0)
    return matches, total[-1, -1]
