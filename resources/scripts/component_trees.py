"""Give each traced character its tree of components, keeping only what the shapes bear out."""

from collections import defaultdict
from dataclasses import replace

import numpy as np
from decompositions import UNKNOWN, Entry, Split
from glyphs import Array, Glyph, Part, bounds, resampled

# How far a stroke may lie from its counterpart, as a fraction of the component's box.
SAME_SHAPE = 0.36
# Bound forms take the name of the character whose strokes they share.
SAME_STROKES = {"釒": "金", "訁": "言", "⺼": "月"}


class Shapes:
    """Compares components stroke by stroke, whatever their size and proportions."""

    def __init__(self, strokes: dict[str, list[Array]]) -> None:
        self._points = {char: np.array([resampled(s, 5) for s in own]) for char, own in strokes.items()}

    def of(self, char: str, indices: tuple[int, ...] | None = None) -> Array:
        points = self._points[char] if indices is None else self._points[char][list(indices)]
        low, high = points.min((0, 1)), points.max((0, 1))
        return (points - (low + high) / 2) / np.maximum(high - low, 0.25 * (high - low).max() + 1)

    @staticmethod
    def distance(one: Array, others: Array) -> Array:
        """The mean distance between the two corresponding strokes that agree least."""
        return np.linalg.norm(one - others, axis=-1).mean(-1).max(-1)


def traced_glyphs(
    strokes: dict[str, list[Array]], dictionary: dict[str, Entry], descriptions: dict[str, Split | str]
) -> dict[str, Glyph]:
    shapes = Shapes(strokes)
    stated = {char: _stated_parts(dictionary[char]) for char in strokes}
    for char, parts in stated.items():
        stated[char] = _completed(parts, descriptions.get(char), strokes[char], strokes)

    def expanded(char: str, part: Part) -> Part:
        if (
            not part.parts
            and len(strokes.get(part.name, ())) == len(part.strokes)
            and shapes.distance(shapes.of(char, part.strokes), shapes.of(part.name)) < SAME_SHAPE
        ):
            part = replace(part, parts=tuple(inner.renumbered(part.strokes) for inner in stated[part.name]))
        return replace(part, parts=tuple(expanded(char, inner) for inner in part.parts))

    trees = {char: tuple(expanded(char, part) for part in parts) for char, parts in stated.items()}
    misfits = _misfits(trees, shapes)

    def vetted(char: str, part: Part) -> Part:
        name = "" if (char, part.strokes) in misfits else SAME_STROKES.get(part.name, part.name)
        return replace(part, name=name, parts=tuple(vetted(char, inner) for inner in part.parts))

    return {char: Glyph(char, strokes[char], tuple(vetted(char, p) for p in trees[char])) for char in trees}


def stand_apart(operator: str, first: list[Array], second: list[Array]) -> bool:
    """Whether two groups of strokes lie side by side (⿰) or one above the other (⿱)."""
    axis = "⿰⿱".index(operator)
    middles = [[(s[:, axis].min() + s[:, axis].max()) / 2 for s in group] for group in (first, second)]
    return bool(max(middles[0]) < min(middles[1]) and bounds(first)[axis] < bounds(second)[axis])


def _stated_parts(entry: Entry) -> tuple[Part, ...]:
    """The tree as the dictionary states it. A lone unknown component takes the unmatched strokes."""
    unknown: list[list[int]] = []

    def find_unknown(node: Split | str, path: list[int]) -> None:
        if isinstance(node, Split):
            for position, operand in enumerate(node.operands):
                find_unknown(operand, [*path, position])
        elif node == UNKNOWN:
            unknown.append(path)

    find_unknown(entry.description, [])
    paths = [match or (unknown[0] if len(unknown) == 1 else []) for match in entry.matches]

    def parts_of(node: Split | str, path: list[int]) -> tuple[Part, ...]:
        if isinstance(node, str):
            return ()
        parts = []
        for position, operand in enumerate(node.operands):
            below = [*path, position]
            owned = tuple(index for index, own in enumerate(paths) if own[: len(below)] == below)
            name = operand if isinstance(operand, str) and operand != UNKNOWN else ""
            if 0 < len(owned) < len(paths):
                parts.append(Part(name, f"{node.operator}{position}", owned, parts_of(operand, below)))
        return tuple(parts)

    return parts_of(entry.description, [])


def _completed(
    parts: tuple[Part, ...], description: Split | str | None, own: list[Array], traced: dict[str, list[Array]]
) -> tuple[Part, ...]:
    """Fill in from a second description the names, or the whole split, that the dictionary lacks."""
    if not isinstance(description, Split):
        return parts
    names = [name if isinstance(name, str) and len(name) == 1 else "" for name in description.operands]
    counts = [len(traced.get(name, ())) for name in names]
    places = [f"{description.operator}{position}" for position in range(2)]
    if [part.place for part in parts] == places:
        for known in range(2):
            if parts[known].name and parts[known].name == names[known]:
                return tuple(
                    part if part.name or count not in (0, len(part.strokes)) else replace(part, name=name)
                    for part, name, count in zip(parts, names, counts, strict=True)
                )
    countable = description.operator in "⿰⿱" and all(counts) and sum(counts) == len(own)
    if not parts and countable and stand_apart(description.operator, own[: counts[0]], own[counts[0] :]):
        owned = (tuple(range(counts[0])), tuple(range(counts[0], len(own))))
        return tuple(map(Part, names, places, owned))
    return parts


def _misfits(trees: dict[str, tuple[Part, ...]], shapes: Shapes) -> set[tuple[str, tuple[int, ...]]]:
    """Components unlike nearly all others of their name and stroke count: misnamed, or wrongly cut."""
    groups = defaultdict(list)
    for char, parts in trees.items():
        groups[char, len(shapes.of(char))].append((char, tuple(range(len(shapes.of(char))))))
        for part in (inner for top in parts for inner in top.walk() if inner.name):
            groups[part.name, len(part.strokes)].append((char, part.strokes))
    misfits = set()
    for members in groups.values():
        found = np.array([shapes.of(*member) for member in members])
        peers = found[:: len(found) // 60 + 1]
        for member, shape in zip(members, found, strict=True):
            alike = int((shapes.distance(shape, peers) < SAME_SHAPE).sum())
            if len(peers) > 1 and alike <= max(1, 0.1 * len(peers)):
                misfits.add(member)
    return misfits
