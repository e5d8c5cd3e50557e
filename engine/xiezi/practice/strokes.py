"""Judge a character's strokes one by one: their order, direction, place, length and shape."""

import json
from collections.abc import Sequence
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

import numpy as np

from xiezi.errors import XieziError
from xiezi.features.dense import activations
from xiezi.lexicon.characters import traced_template
from xiezi.practice.placement import Placement, Spreads, resampled
from xiezi_resources import STROKE_JUDGE

_TINY = 0.01  # of the grid's side; keeps ratios finite for dots


class Mistake(Enum):
    ORDER = auto()
    """It is a stroke that comes later."""
    DIRECTION = auto()
    PLACE = auto()
    """It would be right somewhere else."""
    SHORT = auto()
    LONG = auto()
    SHAPE = auto()
    EXTRA = auto()
    """The character was complete."""


class Verdict(NamedTuple):
    mistake: Mistake | None
    taken_for: int | None = None
    """The template's stroke that it is, from 0, if it is any."""


class Weights(NamedTuple):
    """What `resources/scripts/fit_stroke_judge.py` fits."""

    spreads: Spreads
    layers: Sequence[tuple[np.ndarray, np.ndarray]]
    """A small network, which scores a stroke against one of the template's. No match scores 0."""
    least: float
    """The stroke that is due must score more than this,"""
    direction: float
    """its reverse must not score this much more than it,"""
    order: float
    """and no later stroke this much more."""


class StrokeJudge:
    """Follows one writing of a character. Points are in the unit square of the grid, y down.

    Writing from memory may be of any size, anywhere in the grid. When `tracing`, it lies on the template.
    """

    def __init__(self, char: str, tracing: bool = False) -> None:
        template = traced_template(char)
        if template is None:
            raise XieziError(f"No stroke order is known for {char}.")
        self.written: list[np.ndarray] = []
        """The strokes that were accepted, resampled."""
        self._template = template.ink.strokes()
        self._tracing = tracing
        self._placement = Placement(template, _weights().spreads)

    @property
    def count(self) -> int:
        return len(self._template)

    def judge(self, stroke: np.ndarray) -> Verdict:
        """What is wrong with this as the next stroke, if anything."""
        due = len(self.written)
        if due == self.count:
            return Verdict(Mistake.EXTRA)
        drawn, weights = resampled(stroke), _weights()
        expected, spread = self._expected()
        scores = _scores(drawn, expected[due:], spread[due:])
        own, scores[0, 0] = scores[0, 0], -np.inf
        leads = scores - own
        if own > weights.least and leads[0, 1] < weights.direction and (leads[1:] < weights.order).all():
            return Verdict(None, due)
        if scores.max() > weights.least:
            index = int(scores.argmax()) // 2
            return Verdict(Mistake.ORDER if index else Mistake.DIRECTION, due + index)
        centred, centre = drawn - drawn.mean(axis=0), expected[due].mean(axis=0)
        ratio = np.linalg.norm(expected[due] - centre) / (np.linalg.norm(centred) + _TINY)
        mended = {Mistake.PLACE: centred, Mistake.SHORT if ratio > 1 else Mistake.LONG: centred * ratio}
        for mistake, shape in mended.items():
            if _scores(shape + centre, expected[due : due + 1], spread[due : due + 1])[0, 0] > 0:
                return Verdict(mistake)
        return Verdict(Mistake.SHAPE)

    def accept(self, stroke: np.ndarray) -> None:
        self.written.append(resampled(stroke))

    def surprise(self, strokes: Sequence[np.ndarray]) -> float:
        """How unlike the template a whole writing lies. It must have the template's number of strokes."""
        return self._placement.surprise(np.array([*map(resampled, strokes)]))

    def guide(self) -> list[np.ndarray]:
        """The template's strokes, moved to where this writer would put them."""
        moves = self._expected()[0] - self._placement.strokes
        pairs = zip(self._template, self._placement.strokes, moves, strict=True)
        return [
            corners + move[((corners[:, None] - even) ** 2).sum(-1).argmin(1)]
            for corners, even, move in pairs
        ]

    def _expected(self) -> tuple[np.ndarray, np.ndarray]:
        if self._tracing:
            spreads = _weights().spreads
            return self._placement.strokes, np.full((self.count, 2), np.hypot(spreads.stroke, spreads.noise))
        return self._placement.predict(self.written)


def _scores(drawn: np.ndarray, expected: np.ndarray, spread: np.ndarray) -> np.ndarray:
    return activations(_weights().layers, features(drawn, expected, spread))[-1][..., 0]


def features(drawn: np.ndarray, expected: np.ndarray, spread: np.ndarray) -> np.ndarray:
    """Compare a resampled stroke with each expected one, forwards and backwards: (strokes, 2, features)."""
    model = np.stack([expected, expected[:, ::-1]], axis=1).view(complex)[..., 0]
    pen = np.broadcast_to(np.ascontiguousarray(drawn, float).view(complex)[:, 0], model.shape)
    spread = np.broadcast_to(spread[:, None], (*model.shape[:2], 2))
    wide = np.hypot(spread[..., 0], spread[..., 1])
    offset = (pen - model).mean(axis=-1)
    pen_shape, model_shape = (each - each.mean(axis=-1, keepdims=True) for each in (pen, model))
    pen_size, model_size = (abs(each).mean(axis=-1) + _TINY for each in (pen_shape, model_shape))
    pen_chord, model_chord = (each[..., -1] - each[..., 0] for each in (pen, model))
    heading = _unit(model_chord)
    pen_steps, model_steps = (_unit(np.diff(each[..., [0, 2, 4, 7, 9, 11]])) for each in (pen, model))
    turns = _unit(pen_chord) * heading.conj(), offset * heading.conj() / wide
    columns = [
        *(abs(part) / spread[..., axis] for axis, part in enumerate((offset.real, offset.imag))),
        *(np.log(abs(each) + _TINY) for each in (offset, *np.moveaxis((pen - model)[..., [0, -1]], -1, 0))),
        np.log(abs(pen - model).mean(axis=-1) / wide + _TINY),
        np.log(
            abs(pen_shape / pen_size[..., None] - model_shape / model_size[..., None]).mean(axis=-1) + _TINY
        ),
        *(np.log(each) for each in (wide, model_size, pen_size / model_size)),
        *(
            abs(chord) / (abs(np.diff(each)).sum(-1) + _TINY)
            for chord, each in ((pen_chord, pen), (model_chord, model))
        ),
        *(part for each in (heading, *turns) for part in (each.real, each.imag)),
        *np.moveaxis((pen_steps * model_steps.conj()).real, -1, 0),
        *((steps[..., 3] * steps[..., 1].conj()).imag for steps in (pen_steps, model_steps)),
    ]
    return np.stack(columns, axis=-1).clip(-8, 8)


def _unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / (abs(vectors) + 1e-9)


@cache
def _weights() -> Weights:
    stored = json.loads(STROKE_JUDGE.read_bytes())
    layers = [(np.array(weights), np.array(biases)) for weights, biases in stored["layers"]]
    return Weights(
        Spreads(**stored["spreads"]), layers, stored["least"], stored["direction"], stored["order"]
    )
