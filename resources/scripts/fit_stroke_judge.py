"""Fit the judge of strokes (practice/strokes.json) on the neat samples among CASIA's training writers.

    python resources/scripts/fit_stroke_judge.py olhwdb11-train/1021-1060.zip olhwdb11-train/1061-1100.zip

One writer in five is kept out of the network's training, and sets the thresholds.
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.optimize import linear_sum_assignment, minimize

from xiezi.data.sources import read_samples
from xiezi.features.dense import activations
from xiezi.ink import Sample
from xiezi.lexicon.characters import traced_template
from xiezi.practice.placement import Placement, Spreads, resampled
from xiezi.practice.strokes import features
from xiezi.templates import Template
from xiezi_resources import STROKE_JUDGE

A_WRITER = 70
CHOICES = 6  # The stroke that is due, the right one, and the others that are nearest.
HIDDEN = (40, 24)
STEPS, BATCH = 10_000, 256
# The thresholds are the most lenient that catch these shares of reversed strokes, and of strokes that are one
# early, and that turn down no more than the last share of right ones for being unlike the template.
REVERSED_CAUGHT, EARLY_CAUGHT, UNMATCHED = 0.99, 0.94, 0.02
RIGHT, REVERSED, NEXT, LATER, FOREIGN = range(5)
Layers = list[tuple[np.ndarray, np.ndarray]]


class Writing(NamedTuple):
    template: Template
    strokes: np.ndarray


def follows(strokes: np.ndarray, model: np.ndarray) -> bool:
    """Whether the strokes have the template's order and directions, once the whole is fitted to them."""
    source = np.column_stack([model.reshape(-1, 2), np.ones(model.size // 2)])
    fitted = (source @ np.linalg.lstsq(source, strokes.reshape(-1, 2))[0]).reshape(model.shape)
    forwards, backwards = (
        np.linalg.norm(strokes[:, None] - way, axis=-1).mean(-1) for way in (fitted, fitted[:, ::-1])
    )
    costs = np.minimum(forwards, backwards)
    in_order = (linear_sum_assignment(costs)[1] == np.arange(len(model))).all()
    return bool(in_order and (forwards.diagonal() <= backwards.diagonal()).all())


def neat_writings(samples: Iterable[Sample], rng: np.random.Generator) -> list[list[Writing]]:
    """Some samples of each writer that follow their templates, placed in the grid as a learner might."""
    counted: dict[str | None, list[Sample]] = defaultdict(list)
    template_of = cache(traced_template)
    for sample in samples:
        template = template_of(sample.label or " ")
        if template and len(sample.ink.starts) == len(template.ink.starts):
            counted[sample.writer].append(sample)
    writers = []
    for each in counted.values():
        writings: list[Writing] = []
        for index in rng.permutation(len(each)):
            template = template_of(each[index].label or " ")
            assert template
            model, strokes = (
                np.array([*map(resampled, ink.strokes())]) for ink in (template.ink, each[index].ink)
            )
            if follows(strokes, model):
                writings.append(Writing(template, in_grid(strokes, model, rng)))
            if len(writings) == A_WRITER:
                break
        writers.append(writings)
    return writers


def in_grid(strokes: np.ndarray, model: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """CASIA's samples have no box, so each is given a random size and place, and loses some of its lean."""
    pen, ideal = (each.reshape(-1, 2) - each.mean(axis=(0, 1)) for each in (strokes, model))
    pen *= np.linalg.norm(ideal) / np.linalg.norm(pen)
    lean = np.linalg.solve(ideal.T @ ideal + 0.05 * np.eye(2), ideal.T @ pen + 0.05 * np.eye(2))
    pen = (
        pen
        @ np.linalg.inv(np.eye(2) + rng.uniform(0, 1.2) * (lean - np.eye(2)))
        @ (np.eye(2) + rng.normal(0, 0.05, (2, 2)))
    )
    size = rng.triangular(0.4, 1, 1.15)
    return (pen * size + model.mean(axis=(0, 1)) + rng.normal(0, 0.035 + 0.2 * abs(1 - size), 2)).reshape(
        model.shape
    )


def fit_spreads(writings: list[Writing]) -> Spreads:
    """Maximise the likelihood of the writings."""

    def surprise(logs: np.ndarray) -> float:
        spreads = Spreads(*np.exp(logs))
        return sum(Placement(template, spreads).surprise(strokes) for template, strokes in writings) / len(
            writings
        )

    start = np.log(Spreads(0.05, 0.2, 0.08, 0.08, 0.01, 0.01, 0.02, 0.2, 0.01))
    return Spreads(
        *np.exp(minimize(surprise, start, method="L-BFGS-B", options={"maxfun": 120}).x).round(4).tolist()
    )


def cases(writings: list[Writing], spreads: Spreads, rng: np.random.Generator) -> tuple[np.ndarray, ...]:
    """For right and wrong strokes: the choices' features, which exist, the answer and the kind."""
    rows = []
    for template, strokes in writings:
        placement = Placement(template, spreads)
        for due in range(len(strokes)):
            expected, spread = (each[due:] for each in placement.predict([*strokes[:due]]))
            offers = [(RIGHT, 0), (FOREIGN, 0), (NEXT, 1)][: len(expected) + 1]
            if (chance := rng.random()) < 0.4:
                offers.append((REVERSED, 0))
            elif chance < 0.7 and len(expected) > 2:
                offers.append((LATER, int(rng.integers(2, len(expected)))))
            for kind, index in offers:
                drawn = foreign(strokes, due, writings, rng) if kind == FOREIGN else strokes[due + index]
                drawn = drawn[::-1] if kind == REVERSED else drawn
                distance = np.linalg.norm(expected.mean(axis=1) - drawn.mean(axis=0), axis=-1)
                chosen = [*dict.fromkeys([0, index, *distance.argsort()])][:CHOICES]
                found = np.pad(
                    features(drawn, expected[chosen], spread[chosen]),
                    ((0, CHOICES - len(chosen)), (0, 0), (0, 0)),
                )
                answer = 2 * CHOICES if kind == FOREIGN else 2 * (index > 0) + (kind == REVERSED)
                rows.append(
                    (
                        found.reshape(2 * CHOICES, -1).astype(np.float32),
                        np.arange(2 * CHOICES) < 2 * len(chosen),
                        answer,
                        kind,
                    )
                )
    return tuple(np.array(column) for column in zip(*rows, strict=True))


def foreign(strokes: np.ndarray, due: int, writings: list[Writing], rng: np.random.Generator) -> np.ndarray:
    """The stroke moved, turned, cut short or enlarged, or another character's in its place or in its own."""
    centre, chance = strokes[due].mean(axis=0), rng.random()
    if chance < 0.25:
        angle = rng.uniform(0, 2 * np.pi)
        return strokes[due] + rng.uniform(0.15, 0.45) * np.array([np.cos(angle), np.sin(angle)])
    if chance < 0.45:
        short = np.ptp(strokes[due], axis=0).max() < 0.2
        anchor = (centre, strokes[due][0])[rng.integers(2)]
        return (strokes[due] - anchor) * (rng.uniform(2.5, 5) if short else rng.uniform(0.1, 0.45)) + anchor
    if chance < 0.7:
        angle = rng.choice([-1, 1]) * np.radians(rng.uniform(60, 120))
        cos, sin = np.cos(angle), np.sin(angle)
        return (strokes[due] - centre) @ np.array([[cos, sin], [-sin, cos]]) + centre
    other = rng.choice(writings[rng.integers(len(writings))].strokes)
    return other if chance < 0.78 else other - other.mean(axis=0) + centre


def with_no_match(outputs: np.ndarray, exists: np.ndarray) -> np.ndarray:
    return np.pad(np.where(exists, outputs.reshape(exists.shape), -np.inf), ((0, 0), (0, 1)))


def fit_layers(
    inputs: np.ndarray, exists: np.ndarray, answers: np.ndarray, rng: np.random.Generator
) -> Layers:
    """Train by cross-entropy over the choices and no match, with Adam."""
    mean, deviation = inputs[::20][exists[::20]].mean(axis=0), inputs[::20][exists[::20]].std(axis=0)
    sizes = (inputs.shape[-1], *HIDDEN, 1)
    layers = [
        (rng.normal(0, a**-0.5, (a, b)).astype(np.float32), np.zeros(b, np.float32))
        for a, b in pairwise(sizes)
    ]
    moments = [[np.zeros((2, *each.shape)) for each in layer] for layer in layers]
    for step in range(STEPS):
        batch = rng.integers(len(inputs), size=BATCH)
        values = activations(layers, ((inputs[batch] - mean) / deviation).reshape(-1, sizes[0]))
        scores = with_no_match(values[-1], exists[batch])
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        slope = (
            odds / odds.sum(axis=1, keepdims=True) - np.eye(scores.shape[1], dtype=np.float32)[answers[batch]]
        )
        slope = slope[:, :-1].reshape(-1, 1) / BATCH
        rate = 0.006 * min(step / 200, 1 - step / STEPS)
        for layer, kept, value in reversed([*zip(layers, moments, values, strict=False)]):
            gradients = value.T @ slope, slope.sum(axis=0)
            slope = slope @ layer[0].T * (value > 0)
            for weights, moment, gradient in zip(layer, kept, gradients, strict=True):
                moment[0] += 0.1 * (gradient - moment[0])
                moment[1] += 0.01 * (gradient**2 - moment[1])
                weights -= rate * (moment[0] / (np.sqrt(moment[1]) + 1e-8) + 0.02 * weights)
    (weights, biases), *rest = layers
    return [(weights / deviation[:, None], biases - mean / deviation @ weights), *rest]


def fit_thresholds(
    layers: Layers, inputs: np.ndarray, exists: np.ndarray, kinds: np.ndarray
) -> dict[str, float]:
    scores = with_no_match(activations(layers, inputs)[-1], exists)
    least = float(np.quantile(scores[kinds == RIGHT, 0], UNMATCHED))
    own = np.where(scores[:, 0] > least, scores[:, 0], -1000)
    backwards, others = scores[:, 1] - own, scores[:, 2:-1].max(axis=1) - own
    direction = float(np.quantile(backwards[kinds == REVERSED], 1 - REVERSED_CAUGHT))
    order = float(np.quantile(others[kinds == NEXT], 1 - EARLY_CAUGHT))
    accepted = (backwards < direction) & (others < order)
    for kind, name in enumerate(("right", "reversed", "next", "later", "foreign")):
        print(f"{name} strokes accepted: {accepted[kinds == kind].mean():.2%} of {(kinds == kind).sum():,}")
    return {"least": round(least, 2), "direction": round(direction, 2), "order": round(order, 2)}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("data", type=Path, nargs="+")
    rng = np.random.default_rng(0)
    writers = neat_writings(read_samples(*parser.parse_args().data), rng)
    training = [writing for number, each in enumerate(writers) if number % 5 for writing in each]
    validation = [writing for each in writers[::5] for writing in each]
    print(f"{len(training):,} and {len(validation):,} samples by {len(writers)} writers")
    spreads = fit_spreads(training[:: len(training) // 120])
    inputs, exists, answers, _ = cases(training, spreads, rng)
    layers = fit_layers(inputs, exists, answers, rng)
    inputs, exists, _, kinds = cases(validation, spreads, rng)
    fitted = {
        "spreads": spreads._asdict(),
        **fit_thresholds(layers, inputs, exists, kinds),
        "layers": [[each.astype(float).round(4).tolist() for each in layer] for layer in layers],
    }
    STROKE_JUDGE.parent.mkdir(exist_ok=True)
    STROKE_JUDGE.write_text(json.dumps(fitted, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
