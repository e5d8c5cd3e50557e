"""Write any character by fitting real components of other characters into its template."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from xiezi.ink import Ink
from xiezi.templates import Part, Template
from xiezi.training.synthesis.align import Aligned
from xiezi.training.synthesis.imitate import imitate

_SAME_SHAPE = {"釒": "金", "訁": "言", "糹": "糸", "⺼": "月"}
_MOST_DONORS = 24
_CLUMSY = 0.25  # the share of samples in a clumsy hand
_THIN = 0.12  # added to a box's sides, so that thin components are not stretched across their width


class _Donor(NamedTuple):
    label: str
    part: Part
    box: np.ndarray


def _box(points: np.ndarray) -> np.ndarray:
    """Centre and sides."""
    low, high = points.min(axis=0), points.max(axis=0)
    return np.array([(low + high) / 2, high - low + _THIN])


def _kind(part: Part) -> tuple[str, int]:
    return _SAME_SHAPE.get(part.name, part.name), len(part.strokes)


def _runs(*orders: Sequence[int]) -> Iterator[tuple[int, int]]:
    """The first and last place of each stretch over which every order counts up by one."""
    begin, count = 0, len(orders[0])
    for i in range(1, count + 1):
        if i == count or any(order[i] != order[i - 1] + 1 for order in orders):
            yield begin, i - 1
            begin = i


def _laid_out(template: Template, amount: float, rng: np.random.Generator) -> list[np.ndarray]:
    """The template's strokes, with each of its main parts moved and resized as one."""
    strokes = template.ink.strokes()
    for part in template.whole.parts:
        if part.strokes:
            centre, sides = _box(np.concatenate([strokes[i] for i in part.strokes]))
            shift, stretch = rng.normal(size=(2, 2)) * amount
            for i in part.strokes:
                strokes[i] = (strokes[i] - centre) * np.exp(0.1 * stretch) + centre + 0.04 * sides * shift
    return strokes


class Splicer:
    """With nothing aligned, it imitates the templates alone."""

    def __init__(self, templates: Mapping[str, list[Template]], aligned: Mapping[str, Aligned]) -> None:
        self._templates = templates
        self._aligned = aligned
        self._last_writer = max((int(real.writers[-1]) for real in aligned.values()), default=0)
        self._choices: dict[tuple[Template, Part], tuple[list[_Donor], np.ndarray]] = {}
        donors: dict[tuple[str, int], list[_Donor]] = defaultdict(list)
        for label in aligned:
            template = templates[label][0]
            strokes = template.ink.strokes()
            for part in template.whole.walk():
                if part.name and part.strokes:
                    box = _box(np.concatenate([strokes[i] for i in part.strokes]))
                    donors[_kind(part)].append(_Donor(label, part, box))
        self._donors = {kind: (found, np.array([d.box for d in found])) for kind, found in donors.items()}

    def write(self, label: str, rng: np.random.Generator) -> Ink:
        """A new sample. None of it comes from real samples of the same character."""
        variants = self._templates[label]
        template = variants[rng.integers(len(variants))]
        clumsiness = rng.random() if rng.random() < _CLUMSY else 0.0
        strokes = _laid_out(template, 0.5 + clumsiness, rng)
        pieces: dict[int, Ink] = {}
        missing = set(template.whole.strokes)
        hand = int(rng.integers(self._last_writer + 1))
        waiting = [template.whole] if self._aligned and rng.random() < (0.4 if clumsiness else 0.92) else []
        while waiting:
            part = waiting.pop()
            whole = part.strokes and (not part.parts or rng.random() < 0.8)
            fitted = self._fit(template, part, strokes, hand, rng) if whole else None
            if fitted:
                pieces |= fitted
                missing -= set(part.strokes)
            else:
                waiting += part.parts
        haste, rest = rng.random() ** 1.5 * (0.3 if clumsiness else 1), sorted(missing)
        for begin, end in _runs(rest):
            pieces[rest[begin]] = imitate(strokes[rest[begin] : rest[end] + 1], haste, rng, clumsiness)
        ordered = [pieces[first] for first in sorted(pieces)]
        points = np.concatenate([piece.points for piece in ordered])
        down = np.concatenate([piece.down for piece in ordered])
        down[0] = False
        return Ink(points, down)

    def _fit(
        self, template: Template, part: Part, strokes: list[np.ndarray], hand: int, rng: np.random.Generator
    ) -> dict[int, Ink] | None:
        """Real ink for a part, by the first template stroke of each unbroken stretch of it."""
        if _kind(part) not in self._donors:
            return None
        target = _box(np.concatenate([strokes[i] for i in part.strokes]))
        donors, odds = self._donors_for(template, part)
        if not donors:
            return None
        donor = donors[odds.searchsorted(rng.random() * odds[-1])]
        real = self._aligned[donor.label]
        spans = real.spans[real.writers.searchsorted(hand) % len(real.writers)]
        cuts = {
            part.strokes[begin]: slice(
                spans[donor.part.strokes[begin], 0], spans[donor.part.strokes[end], 1] + 1
            )
            for begin, end in _runs(part.strokes, donor.part.strokes)
        }
        if any(cut.stop - cut.start < 2 for cut in cuts.values()):
            return None
        # Between a tight fit and leaving the piece where its writer put it, relative to the template.
        written = _box(np.concatenate([real.points[cut] for cut in cuts.values()], dtype=np.float64))
        centre, sides = donor.box + rng.uniform(0.2, 0.9) * (written - donor.box)
        shift, stretch = rng.normal(size=(2, 2))
        scale = target[1] / sides * np.exp(0.06 * stretch)
        return {
            first: Ink((real.points[cut] - centre) * scale + target[0] + 0.012 * shift, real.down[cut])
            for first, cut in cuts.items()
        }

    def _donors_for(self, template: Template, part: Part) -> tuple[list[_Donor], np.ndarray]:
        """The donors most alike in size and place, with their cumulative odds."""
        if (template, part) not in self._choices:
            strokes, label = template.ink.strokes(), template.label
            target = _box(np.concatenate([strokes[i] for i in part.strokes]))
            donors, boxes = self._donors[_kind(part)]
            unlike = np.abs(np.log(boxes[:, 1] / target[1])).sum(1) + np.abs(boxes[:, 0] - target[0]).sum(1)
            best = [i for i in unlike.argsort()[:_MOST_DONORS] if donors[i].label != label]
            self._choices[template, part] = [donors[i] for i in best], np.exp(-unlike[best] / 0.3).cumsum()
        return self._choices[template, part]
