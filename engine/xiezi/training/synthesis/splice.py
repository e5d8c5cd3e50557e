"""Write any character by fitting real components of other characters into its template.

The pieces are small, so their boxes are plain floats: numpy would spend its time on the calls.
"""

import math
import random
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from xiezi.ink import Ink
from xiezi.templates import Part, Template
from xiezi.training.synthesis.align import Aligned
from xiezi.training.synthesis.imitate import imitate

_SAME_SHAPE = {"釒": "金", "訁": "言", "糹": "糸", "⺼": "月"}
_MOST_DONORS = 24
_CLUMSY = 0.25  # the share of samples in a clumsy hand
_THIN = 0.12  # added to a box's sides, so that thin components are not stretched across their width
_BOX_STEPS = 25  # across the em box. Components whose boxes round alike have the same donors.

_Kind = tuple[str, int]


class _Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, left: float, top: float, right: float, bottom: float) -> "_Box":
        return cls((left + right) / 2, (top + bottom) / 2, right - left + _THIN, bottom - top + _THIN)


class _Move(NamedTuple):
    """Scales, then shifts, each axis."""

    scale_x: float = 1.0
    scale_y: float = 1.0
    shift_x: float = 0.0
    shift_y: float = 0.0

    def box(self, box: _Box) -> _Box:
        width, height = (box.width - _THIN) * self.scale_x, (box.height - _THIN) * self.scale_y
        x, y = box.x * self.scale_x + self.shift_x, box.y * self.scale_y + self.shift_y
        return _Box(x, y, width + _THIN, height + _THIN)


class _Donor(NamedTuple):
    label: str
    strokes: tuple[int, ...]
    box: _Box


class _Outline:
    """Where a template's strokes begin, and the boxes of its parts."""

    def __init__(self, template: Template) -> None:
        points, starts = template.ink.points, template.ink.starts
        self.starts: list[int] = [*starts.tolist(), len(points)]
        self._bounds = np.hstack([np.minimum.reduceat(points, starts), np.maximum.reduceat(points, starts)])
        self._boxes: dict[tuple[int, ...], _Box] = {}

    def box(self, strokes: tuple[int, ...]) -> _Box:
        if strokes not in self._boxes:
            left, top, right, bottom = self._bounds.take(strokes, 0).T.tolist()
            self._boxes[strokes] = _Box.around(min(left), min(top), max(right), max(bottom))
        return self._boxes[strokes]


def _kind(part: Part) -> _Kind:
    return _SAME_SHAPE.get(part.name, part.name), len(part.strokes)


def _runs(first: Sequence[int], second: Sequence[int]) -> Iterator[tuple[int, int]]:
    """The first and last place of each stretch over which both ascending orders count up by one."""
    begin, count = 0, len(first)
    if count and first[-1] - first[0] == second[-1] - second[0] == count - 1:
        yield 0, count - 1
        return
    for i in range(1, count + 1):
        if i == count or first[i] != first[i - 1] + 1 or second[i] != second[i - 1] + 1:
            yield begin, i - 1
            begin = i


def _displaced(box: _Box, amount: float, chance: random.Random) -> _Move:
    """A main part is moved and resized as one."""
    scale_x, scale_y = math.exp(chance.gauss(0, 0.1 * amount)), math.exp(chance.gauss(0, 0.1 * amount))
    x, y = chance.gauss(box.x, 0.04 * amount * box.width), chance.gauss(box.y, 0.04 * amount * box.height)
    return _Move(scale_x, scale_y, x - box.x * scale_x, y - box.y * scale_y)


class Splicer:
    """With nothing aligned, it imitates the templates alone."""

    def __init__(self, templates: Mapping[str, list[Template]], aligned: Mapping[str, Aligned]) -> None:
        self._templates, self._aligned = templates, aligned
        self._last_writer = max((int(real.writers[-1]) for real in aligned.values()), default=0)
        self._outlines: dict[Template, _Outline] = {}
        self._choices: dict[tuple[_Kind, tuple[int, ...]], tuple[list[_Donor], list[float]]] = {}
        donors: dict[_Kind, list[_Donor]] = defaultdict(list)
        for label in aligned:
            template = templates[label][0]
            for part in template.whole.walk():
                if part.name and part.strokes:
                    donors[_kind(part)].append(
                        _Donor(label, part.strokes, self._outline(template).box(part.strokes))
                    )
        self._donors = {kind: (found, np.array([d.box for d in found])) for kind, found in donors.items()}

    def __reduce__(self) -> tuple[Any, ...]:
        return Splicer, (self._templates, self._aligned)

    def write(self, label: str, rng: np.random.Generator) -> Ink:
        """Return a new sample. None of it comes from real samples of the same character."""
        chance = random.Random(rng.random())
        template = chance.choice(self._templates[label])
        outline = self._outline(template)
        clumsiness = chance.random() if chance.random() < _CLUMSY else 0.0
        mains = [part for part in template.whole.parts if part.strokes]
        moves = [_displaced(outline.box(part.strokes), 0.5 + clumsiness, chance) for part in mains]
        pieces: dict[int, Ink] = {}
        missing = set(template.whole.strokes)
        hand = chance.randint(0, self._last_writer)
        splices = self._aligned and chance.random() < (0.4 if clumsiness else 0.92)
        waiting = [(template.whole, _Move())] if splices else []
        while waiting:
            part, move = waiting.pop()
            whole = part.strokes and (not part.parts or chance.random() < 0.8)
            if whole and (fitted := self._fit(template, part, move, hand, chance)):
                pieces |= fitted
                missing.difference_update(part.strokes)
            elif part is template.whole:
                waiting += zip(mains, moves, strict=True)
            else:
                waiting += [(inner, move) for inner in part.parts]

        if rest := sorted(missing):
            points, starts = template.ink.points, outline.starts
            moved = {i: move for part, move in zip(mains, moves, strict=True) for i in part.strokes}
            each = np.repeat([moved.get(i, _Move()) for i in template.whole.strokes], np.diff(starts), 0)
            points, down = points * each[:, :2] + each[:, 2:], template.ink.down
            haste = chance.random() ** 1.5 * (0.3 if clumsiness else 1)
            for begin, end in _runs(rest, rest):
                cut = slice(starts[rest[begin]], starts[rest[end] + 1])
                pieces[rest[begin]] = imitate(Ink(points[cut], down[cut]), haste, rng, clumsiness)
        ordered = [pieces[first] for first in sorted(pieces)]
        down = np.concatenate([piece.down for piece in ordered])
        down[0] = False
        return Ink(np.concatenate([piece.points for piece in ordered]), down)

    def _outline(self, template: Template) -> _Outline:
        if template not in self._outlines:
            self._outlines[template] = _Outline(template)
        return self._outlines[template]

    def _fit(
        self, template: Template, part: Part, move: _Move, hand: int, chance: random.Random
    ) -> dict[int, Ink] | None:
        """Real ink for a part, by the first template stroke of each unbroken stretch of it."""
        if (kind := _kind(part)) not in self._donors:
            return None
        box = self._outline(template).box(part.strokes)
        if (donor := self._donor(template.label, kind, box, chance)) is None:
            return None
        real = self._aligned[donor.label]
        spans = real.spans[real.writers.searchsorted(hand) % len(real.writers)].tolist()
        cuts = {
            part.strokes[begin]: slice(spans[donor.strokes[begin]][0], spans[donor.strokes[end]][1] + 1)
            for begin, end in _runs(part.strokes, donor.strokes)
        }
        if any(cut.stop - cut.start < 2 for cut in cuts.values()):
            return None
        found = [real.points[cut].astype(float) for cut in cuts.values()]
        xs, ys = (found[0] if len(found) == 1 else np.concatenate(found)).T.tolist()
        written, target = _Box.around(min(xs), min(ys), max(xs), max(ys)), move.box(box)
        # Between a tight fit and leaving the piece where its writer put it, relative to the template.
        share = chance.uniform(0.2, 0.9)
        x, y, width, height = (
            usual + share * (own - usual) for usual, own in zip(donor.box, written, strict=True)
        )
        scale_x = target.width / width * math.exp(chance.gauss(0, 0.06))
        scale_y = target.height / height * math.exp(chance.gauss(0, 0.06))
        shift = chance.gauss(target.x, 0.012) - x * scale_x, chance.gauss(target.y, 0.012) - y * scale_y
        return {
            first: Ink(points * (scale_x, scale_y) + shift, real.down[cut])
            for (first, cut), points in zip(cuts.items(), found, strict=True)
        }

    def _donor(self, label: str, kind: _Kind, box: _Box, chance: random.Random) -> _Donor | None:
        """Another character that has the component, the likelier the more alike its size and place are."""
        key = kind, tuple(round(value * _BOX_STEPS) for value in box)
        if key not in self._choices:
            (donors, boxes), target = self._donors[kind], np.array(key[1]) / _BOX_STEPS
            unlike = (np.abs(np.log(boxes[:, 2:] / target[2:])) + np.abs(boxes[:, :2] - target[:2])).sum(1)
            best = unlike.argsort()[:_MOST_DONORS]
            self._choices[key] = (
                [donors[i] for i in best.tolist()],
                np.exp(-unlike[best] / 0.3).cumsum().tolist(),
            )
        donors, odds = self._choices[key]
        place = bisect_left(odds, chance.random() * odds[-1])
        return next(
            (donors[i] for i in range(place, place - len(donors), -1) if donors[i].label != label), None
        )
