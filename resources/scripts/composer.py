"""Compose a character by analogy with traced ones.

Each component's strokes come from a traced character where it stands in the same place. Its box is
the consensus of traced characters with the same operator and the same, or similarly dense, parts.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from functools import cache

import numpy as np
from component_trees import stand_apart
from decompositions import Split
from glyphs import Array, Glyph, Part, bounds, resampled
from recipes import Graft

CLEARANCE = 7
_AS_TWO_WAY = {"⿲0": "⿰0", "⿲2": "⿰1", "⿳0": "⿱0", "⿳2": "⿱1"}


class CannotCompose(Exception):
    """Raised with the name of a component that has neither strokes nor a description."""


@dataclass(frozen=True)
class Layout:
    """How one traced character arranges two components."""

    names: tuple[set[str], set[str]]
    boxes: Array
    densities: Array
    opening_strokes: int  # how many of the first component's strokes precede the second


def density(strokes: list[Array]) -> Array:
    """Logarithms of the stroke count and of how often the ink crosses the box each way."""
    box = bounds(strokes)
    travel = np.abs(np.concatenate([stroke[1:] - stroke[:-1] for stroke in strokes])).sum(0)
    return np.log([len(strokes) + 1, *(travel / np.maximum(box[2:] - box[:2], 25) + 0.5)])


class Composer:
    def __init__(
        self,
        traced: dict[str, Glyph],
        descriptions: dict[str, Split | str],
        recipes: dict[str, Split | str | Graft],
        stroke_counts: dict[str, int],
        alternatives: dict[str, list[Split]],
    ) -> None:
        self._alternatives = alternatives
        self._composed: dict[str, Glyph | None] = {}
        self._candidates = cache(self._find_candidates)
        self._layouts_with = cache(self._find_layouts_with)
        self._traced, self._descriptions, self._recipes = traced, descriptions, recipes
        self._stroke_counts = stroke_counts | {char: len(glyph.strokes) for char, glyph in traced.items()}
        self._donors: dict[str, list[tuple[Glyph, Part]]] = defaultdict(list)
        self._layouts: dict[str, list[Layout]] = defaultdict(list)
        self._traced_as = {descriptions[char]: char for char in traced if char in descriptions}
        for glyph in traced.values():
            self._learn(glyph)
        self._densities = {op: np.array([x.densities for x in all_]) for op, all_ in self._layouts.items()}

    def compose(self, char: str) -> Glyph:
        """The character, filling the em box: from its recipe, or the description nearest its stroke count."""
        if char not in self._composed:
            self._composed[char] = None  # ends the cycles that some descriptions make
            self._composed[char] = replace(self._best(char), name=char if len(char) == 1 else "")
        if (glyph := self._composed[char]) is None:
            raise CannotCompose(char)
        return glyph

    def miscount(self, char: str, glyph: Glyph) -> int:
        """How many strokes too many or too few the glyph has."""
        return abs(len(glyph.strokes) - self._stroke_counts.get(char, len(glyph.strokes)))

    def _best(self, char: str) -> Glyph:
        if char in self._recipes:
            return self._following(self._recipes[char])
        glyphs, lacking = [], CannotCompose(char)
        for plan in filter(None, [*self._alternatives.get(char, ()), self._descriptions.get(char)]):
            try:
                glyphs.append(self._following(plan))
            except CannotCompose as error:
                lacking = error
            if glyphs and not self.miscount(char, glyphs[-1]):
                break
        if not glyphs:
            raise lacking
        return min(glyphs, key=lambda glyph: self.miscount(char, glyph))

    def _following(self, plan: Split | str | Graft) -> Glyph:
        if isinstance(plan, Graft):
            return self._grafted(plan)
        if isinstance(plan, Split):
            return self._joined(self._regrouped(plan))
        return self._traced.get(plan) or self.compose(plan)

    def _regrouped(self, split: Split) -> Split:
        """Read 捯 as 扌 and 到, not as 挃 and 刂: a traced whole is better than two fitted halves."""
        head, tail = split.operands
        inner = self._descriptions.get(head) if isinstance(head, str) and head not in self._traced else None
        if isinstance(inner, Split) and inner.operator == split.operator and split.operator in "⿰⿱":
            whole = self._traced_as.get(Split(split.operator, (inner.operands[1], tail)))
            if whole:
                return Split(split.operator, (inner.operands[0], whole))
        return split

    def _learn(self, glyph: Glyph) -> None:
        """File the glyph's components under the names that either source gives them, and its layout."""
        stated = {part.strokes: part for top in glyph.parts for part in top.walk()}
        described = self._described_parts(glyph.name, glyph, tuple(range(len(glyph.strokes))))
        for part in stated.values():
            if part.name:
                self._donors[part.name].append((glyph, part))
        for part in (inner for top in described for inner in top.walk()):
            twin = stated.get(part.strokes)
            if twin is None:
                name = part.name if len(part.name) == 1 else ""
                self._donors[part.name].append((glyph, Part(name, part.place, part.strokes)))
            elif twin.name != part.name:
                self._donors[part.name].append((glyph, replace(twin, place=part.place)))
        pair = glyph.parts
        if len(pair) != 2 or sum(len(part.strokes) for part in pair) != len(glyph.strokes):
            pair = described
        if pair:
            first, second = ({p.name for p in (*described, *pair) if p.strokes == x.strokes} for x in pair)
            groups = [[glyph.strokes[index] for index in part.strokes] for part in pair]
            self._layouts[pair[0].place[0]].append(
                Layout(
                    (first - {""}, second - {""}),
                    np.array([bounds(group) for group in groups]),
                    np.array([density(group) for group in groups]),
                    sum(index < pair[1].strokes[0] for index in pair[0].strokes),
                )
            )

    def _count(self, name: Split | str) -> int:
        """A component's stroke count, or 0 if it is unknown."""
        if isinstance(name, Split):
            counts = [self._count(operand) for operand in name.operands]
            return sum(counts) if all(counts) else 0
        if "㇀" <= name <= "㇣":
            return 1
        if name in self._stroke_counts:
            return self._stroke_counts[name]
        return self._count(self._descriptions[name]) if name in self._descriptions else 0

    def _described_parts(self, name: str, glyph: Glyph, owned: tuple[int, ...]) -> tuple[Part, ...]:
        """Cut strokes as the description says, where stroke counts and positions allow only one way."""
        split = self._descriptions.get(name)
        if not isinstance(split, Split) or split.operator not in "⿰⿱⿸":
            return ()
        first, second = map(self._count, split.operands)
        at = first or len(owned) - second
        if not 0 < at < len(owned) or (first and second and first + second != len(owned)):
            return ()
        halves = owned[:at], owned[at:]
        groups = [[glyph.strokes[index] for index in half] for half in halves]
        if split.operator != "⿸" and not stand_apart(split.operator, *groups):
            return ()
        names = [operand if isinstance(operand, str) else "" for operand in split.operands]
        return tuple(
            Part(name, f"{split.operator}{position}", half, self._described_parts(name, glyph, half))
            for position, (name, half) in enumerate(zip(names, halves, strict=True))
        )

    def _find_candidates(self, operand: Split | str, place: str) -> list[Glyph]:
        """The best available forms of a component, all with its usual stroke count."""
        if isinstance(operand, Split):
            return [self._joined(operand)]
        if operand in self._recipes and operand not in self._traced:
            return [self.compose(operand)]
        donors = self._donors.get(operand, [])
        placed = [(glyph, part) for glyph, part in donors if _AS_TWO_WAY.get(part.place, part.place) == place]
        if operand in self._traced:
            # The dictionary gives the name to reduced forms too, such as 鳥 without its dots in 島.
            placed = [(glyph, part) for glyph, part in placed if len(part.strokes) == self._count(operand)]
            if not placed:
                return [self._traced[operand]]
        if not (donors := placed or donors):
            return [self.compose(operand)]
        usual = Counter(len(part.strokes) for _, part in donors).most_common(1)[0][0]
        donors = [(glyph, part) for glyph, part in donors if len(part.strokes) == usual]
        name = Counter(part.name for _, part in donors).most_common(1)[0][0]
        donors = [(glyph, part) for glyph, part in donors if part.name == name]
        return [glyph.cut(part) for glyph, part in donors[:: len(donors) // 30 + 1]]

    def _find_layouts_with(self, operator: str, side: int, name: Split | str) -> np.ndarray:
        """For each layout of the operator, whether it has this component on this side."""
        if isinstance(name, Split) or name not in self._donors:
            return np.zeros(len(self._layouts[operator]), bool)
        return np.array([name in layout.names[side] for layout in self._layouts[operator]])

    def _joined(self, split: Split) -> Glyph:
        operator = split.operator
        if operator not in self._layouts:
            raise CannotCompose(operator)
        pools = [self._candidates(operand, f"{operator}{i}") for i, operand in enumerate(split.operands)]
        layouts = self._layouts[operator]
        densities = np.array([np.median([density(g.strokes) for g in pool[:5]], 0) for pool in pools])
        unlike = np.abs(self._densities[operator] - densities).sum(-1)
        for side, operand in enumerate(split.operands):
            same = self._layouts_with(operator, side, operand) | self._layouts_with(
                operator, side, pools[side][0].name
            )
            unlike[:, side] = np.where(same, 0.3 * unlike[:, side], unlike[:, side] + 0.6)

        def consensus(side: int, trusted: int) -> Array:
            """The box of one side, from the layouts that best match mainly the `trusted` side."""
            costs = 3 * unlike[:, trusted] + unlike[:, 1 - trusted]
            nearest = np.argsort(costs, kind="stable")[:5]
            weights = np.exp(3 * (costs.min() - costs[nearest]))
            return np.average([layouts[i].boxes[side] for i in nearest], 0, weights)

        if operator in "⿰⿱":
            axis = "⿰⿱".index(operator)
            boxes = [consensus(0, 0), consensus(1, 1)]
            for side in range(2):
                boxes[side][axis::2] = (boxes[side] + consensus(side, 1 - side))[axis::2] / 2
            first, second = _parted(list(map(_best_fit, pools, boxes)), axis)
            return _merged(first, second, len(first.strokes), operator)
        # A frame's hollow belongs to its own strokes, so one character supplies the frame and both boxes.
        layout = layouts[int((4 * unlike[:, 0] + unlike[:, 1]).argmin())]
        first, second = map(_best_fit, pools, layout.boxes)
        same_frame = not layout.names[0].isdisjoint({split.operands[0], first.name})
        return _merged(first, second, layout.opening_strokes if same_frame else len(first.strokes), operator)

    def _grafted(self, graft: Graft) -> Glyph:
        host = self._traced.get(graft.host) or self.compose(graft.host)
        kept = Part("", "", tuple(i for i in range(len(host.strokes)) if i not in graft.removed))
        numbers = {old: new for new, old in enumerate(kept.strokes)}
        whole = tuple(part.renumbered(numbers) for part in host.parts if numbers.keys() >= set(part.strokes))
        rest = replace(host.cut(kept), parts=whole)
        if graft.scion is None:
            return rest
        box = bounds([host.strokes[index] for index in graft.removed])
        # Where a graft swaps one half of its host, the result is an ordinary pair.
        swapped = [part.place for part in host.parts if part.strokes == tuple(graft.removed)]
        place = swapped[0] if swapped and len(host.parts) == 2 and len(whole) == 1 else ""
        scion = _best_fit(self._candidates(graft.scion, place), box)
        if place and len(whole[0].strokes) == len(rest.strokes):
            rest = rest.cut(whole[0])
        if place.endswith("0"):
            return _merged(scion, rest, len(scion.strokes), place[0])
        return _merged(rest, scion, graft.removed[0], place[:1] or "⿻")


def _best_fit(pool: list[Glyph], box: Array) -> Glyph:
    """The form that needs least stretching and moving, fitted to the box."""
    return min(pool, key=lambda glyph: np.abs(bounds(glyph.strokes) - box).sum()).fitted(box)


def _parted(pair: list[Glyph], axis: int) -> list[Glyph]:
    """Shrink two neighbours away from each other until their strokes are clear."""
    for _ in range(6):
        first, second = (np.concatenate([resampled(s, 14) for s in glyph.strokes]) for glyph in pair)
        if np.linalg.norm(first[:, None] - second, axis=-1).min() >= CLEARANCE:
            break
        boxes = [bounds(glyph.strokes) for glyph in pair]
        boxes[0][axis + 2] -= 0.025 * (boxes[0][axis + 2] - boxes[0][axis])
        boxes[1][axis] += 0.025 * (boxes[1][axis + 2] - boxes[1][axis])
        pair = [glyph.fitted(box) for glyph, box in zip(pair, boxes, strict=True)]
    return pair


def _merged(first: Glyph, second: Glyph, at: int, operator: str) -> Glyph:
    """One glyph in which the second component is written after `at` strokes of the first."""
    at = min(at, len(first.strokes))
    strokes = first.strokes[:at] + second.strokes + first.strokes[at:]
    inner = range(at, at + len(second.strokes))
    outer = [index for index in range(len(strokes)) if index not in inner]
    parts = first.as_part(f"{operator}0").renumbered(outer), second.as_part(f"{operator}1").renumbered(inner)
    return Glyph("", strokes, parts)
