"""Take ruled lines, boxes and guides away, and leave 口, 田 and 一 alone.

A rule is straight and thin, and it does not stop in the open: each end meets another rule or leaves the
paper. Strokes are seldom all three. Colour, faintness and dashes are further signs, but none is needed.
"""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from xiezi.pictures.blobs import Runs, find_blobs
from xiezi.pictures.filters import blurred, extent, quantile
from xiezi.pictures.paper import Marks, pen_width
from xiezi.pictures.straight import Line, Slices

# The greatest thickness of a rule, as a share of its length:
_THIN = 0.038
_THIN_IN_PRINT = 0.026  # where the rest is as straight as it is, or there is no rest
_THICK = 0.08  # where it is unlike the writing in some other way
_SLENDER = 1 / 110  # where it may stop in the open
_SHORTEST = 24  # pixels
_SMALL = 44  # pixels: in a shorter line, blur hides how thin or faint it is
_OTHER_HUE = 0.13
_GREY = np.full(3, 1 / 3)


def without_ruling(marks: Marks, page: bool = False) -> Marks:
    """Erase the ruling. If there is none, the very same marks are returned."""
    mask = marks.darkness > max(marks.floor, 0.12 * marks.level)
    if not marks.level or (max(mask.shape) < 200 and not _may_be_ruled(mask)):
        return marks
    both = [Slices(marks.darkness, mask, upright, page) for upright in (False, True)]
    lines: list[Line] = []
    for slices in both:
        shortest = max(min(0.55 * slices.span, 120) if page else 0.55 * slices.span, _SHORTEST)
        shortest = max(shortest, 0.1 * slices.span)
        lines += slices.lines(
            min(_THICK * slices.span, 4 + 0.006 * slices.span if page else 99), shortest, 0.3
        )
    scene = _Scene(marks, mask, marks.level, lines)
    rules = scene.rules(page)
    if not rules:
        return marks
    if len({rule.upright for rule in rules}) == 2:
        rules += _guides(scene, both, rules)
    likeness = _likeness(rules, scene)
    alike = likeness > 0.6
    if page:  # Some of a page may be written in the ruling's colour, but more heavily.
        alike &= marks.darkness < 1.25 * max(rule.darkness for rule in rules)
    darkness = marks.darkness * ~alike
    for rule in rules:
        _erase(darkness.T if rule.upright else darkness, rule, marks.floor)
    darkness = np.where(likeness < 0.25, marks.darkness, darkness)
    _sweep(darkness, marks.floor, rules)
    left = Marks(darkness, marks.floor, None, marks.desk, ruled=True)
    is_ghost = left.level < max(0.12, 0.2 * marks.level)
    if is_ghost or (page and _is_more_of(rules, scene, left)):
        darkness[:] = 0
    return Marks(darkness, marks.floor, None, marks.desk, ruled=True)


def _is_more_of(rules: list[Line], scene: "_Scene", left: Marks) -> bool:
    """Whether what is left of a sheet of coloured guides is only a few more of them."""
    inked = left.darkness > 0.5 * left.level
    if scene.marks.colours is None or left.level > 1.2 * max(rule.darkness for rule in rules):
        return False
    hue = _hue(scene.smooth_colours[inked].sum(axis=0))
    is_little = np.count_nonzero(inked) < 0.15 * np.count_nonzero(scene.mask)
    return bool(is_little and _apart(hue, _GREY) and not _apart(hue, scene.hue_of(rules[0])))


def _may_be_ruled(mask: np.ndarray) -> bool:
    """Whether a line frames the ink or spans the picture. This quick test spares most scans the search."""
    left, top, right, bottom = extent(mask)
    if max(right - left, bottom - top) < _SHORTEST:
        return False
    ink = mask[top:bottom, left:right]
    if _is_spanned(mask) or _is_spanned(mask.T):
        return True
    level = _is_straight(ink) or _is_straight(ink[::-1])
    return level and (_is_straight(ink.T) or _is_straight(ink.T[::-1]))


def _is_straight(ink: np.ndarray) -> bool:
    """Whether its top edge is straight."""
    tops = ink.argmax(axis=0)
    one, other = len(tops) // 6, len(tops) * 5 // 6
    line = tops[one] + (np.arange(len(tops)) - one) * ((tops[other] - tops[one]) / max(other - one, 1))
    return bool(np.count_nonzero(np.abs(tops - line) <= 1.2) > 0.7 * len(tops))


def _is_spanned(mask: np.ndarray) -> bool:
    width = mask.shape[1]
    starts, ends = (
        np.flatnonzero(side.any(axis=1)) for side in (mask[:, : width // 25 + 2], mask[:, -2 - width // 25 :])
    )
    start, end = np.nonzero(np.abs(starts[:, None] - ends) <= 0.13 * width + 1)
    if not len(start):
        return False
    along = np.arange(0, width, 2)
    covered = mask[starts[start, None] + (ends[end] - starts[start])[:, None] * along // width, along]
    # A solid line is inked all the way, and a dashed one again and again.
    return bool(covered.all(axis=1).any() or (covered[:, 1:] > covered[:, :-1]).sum(axis=1).max() > 5)


class _Scene:
    """Straight lines, and the rest of the ink with which they are compared."""

    def __init__(self, marks: Marks, mask: np.ndarray, level: float, lines: list[Line]) -> None:
        self.marks, self.mask, self.level, self.lines = marks, mask, level, lines

    def rules(self, page: bool) -> list[Line]:
        slender = [line for line in self.lines if _is_slender(line)]
        sure = slender if page or len(slender) > 4 else []
        # Most characters are settled here, before anything costly is measured.
        rules = self._joined([line for line in self.lines if line not in sure], sure, lenient=True)
        rules = self._joined([line for line in rules if self._is_thin(line)], sure, lenient=False)
        if page and not sure and all(line.upright for line in rules):  # the stems in a line that is cut close
            return []
        return sure + rules if sure or not self._are_strokes(rules) else []

    def _joined(self, lines: list[Line], sure: list[Line], lenient: bool) -> list[Line]:
        while True:
            kept = [
                line for line in lines if self.is_held(line, sure + lines, lenient or self._differs(line))
            ]
            if len(kept) == len(lines):
                return kept
            lines = kept

    def is_held(self, line: Line, others: Sequence[Line], lenient: bool) -> bool:
        """Whether a line's ends are held as a rule's are. Unless `lenient`, a serif or a stem will not do."""
        slack = 2.5 + line.thickness + (0.09 if line.dashed else 0.015) * line.length
        if line.dashed and max(line.bare[0] - line.start, line.end - line.bare[-1]) > 0.16 * line.length:
            return False
        hidden = lenient or line.thickness < 0.018 * line.length
        height, width = self.mask.shape[:: -1 if line.upright else 1]
        may_leave = lenient or _is_fine(line)
        crossings = [
            (at, other.thickness / 2)
            for other in others
            if other.upright != line.upright
            and (lenient or _are_alike(line, other))
            and (at := _crossing(line, other)) is not None
        ]
        for end, bare in ((line.start, line.bare[0]), (line.end - 1, line.bare[-1])):
            last = end if hidden else bare
            leaves = min(last, width - 1 - last) <= slack - 0.7 * line.thickness
            leaves |= not 0 < line.middle[end] < height - 1 and abs(line.middle[0] - line.middle[-1]) > 2
            leaves = leaves or self._is_by_desk(line, last, slack)
            low, high = sorted((end, bare if hidden else last))
            meets = any(
                low - slack - half <= at <= high + slack + half
                and (line.dashed or line.start - half - 2 <= at <= line.end + half + 1)
                # The sides of a printed 国 stand on feet, and a box has none.
                and (lenient or (at - end if end == line.start else end - at) <= half + 1.5)
                for at, half in crossings
            )
            if not (meets or (leaves and may_leave)):
                return False
        return True

    def _is_by_desk(self, line: Line, column: int, slack: float) -> bool:
        if (desk := self.marks.desk) is None:
            return False
        rows, columns = (
            slice(max(round(at - slack), 0), max(round(at + slack) + 1, 0))
            for at in (line.middle[column], column)
        )
        return bool((desk.T if line.upright else desk)[rows, columns].any())

    def _is_thin(self, line: Line) -> bool:
        share = line.thickness / line.length
        if line.thickness > 0.12 * self.mask.shape[line.upright]:  # 一, cut close
            return False
        if self._differs(line):
            return share <= _THICK
        if line.length < _SMALL:
            return False
        if self._is_print:
            is_pale = line.darkness < 0.65 and not self._has_rest
            return share <= (_THIN if is_pale or line.thickness < 2 else _THIN_IN_PRINT)
        return _is_fine(line) or (share <= _THICK and line.thickness > 1.8 * self._pen)

    def _differs(self, line: Line) -> bool:
        if line.length >= _SMALL and (line.dashed or line.darkness < 0.5 * self.level):
            return True
        if self.marks.colours is None or not self._has_rest:
            return False
        # Light and JPEG make one ink look more and less vivid, which is no difference of hue.
        own, ink = self.hue_of(line) - _GREY, self._hue - _GREY
        is_one_ink = min(own @ own, ink @ ink) > 0.01 and own @ ink > 0.9 * np.sqrt((own @ own) * (ink @ ink))
        return _apart(own, ink) and not is_one_ink

    def _are_strokes(self, rules: list[Line]) -> bool:
        """Whether the lines are the strokes of a character cut close, which also run from edge to edge."""
        if not rules:
            return True
        if len(rules) > 3 or any(map(self._differs, rules)):
            return False
        if self._has_rest and not all(0.6 < rule.thickness / self._pen < 1.6 for rule in rules):
            return False
        if len({rule.upright for rule in rules}) == 2:
            inner = [0.25 < rule.middle.mean() / self.mask.shape[rule.upright] < 0.75 for rule in rules]
            return any(inner) if self._has_rest else all(inner) or (any(inner) and len(rules) == 3)
        box, side = extent(self.mask), self.mask.shape[rules[0].upright]
        low, high = box[0::2] if rules[0].upright else box[1::2]
        if max(low, side - high) <= 1 + 0.03 * side:
            return len(rules) == 1 or not self._has_rest
        is_padded = len(set(self.mask.shape)) == 1 and abs(low - (side - high)) <= 1  # centred on a square
        if is_padded and len(rules) == 1 and self._has_rest and low < 0.15 * side:
            return True
        return len(rules) == 1 and not self._has_rest and rules[0].thickness > 0.016 * rules[0].length

    @cached_property
    def rest(self) -> np.ndarray:
        return (
            self.mask & ~_bands(self.lines, self.mask.shape, 1.5) & (self.marks.darkness > 0.3 * self._tone)
        )

    @cached_property
    def _tone(self) -> float:
        off = self.marks.darkness[self.mask & ~_bands(self.lines, self.mask.shape, 1.5)]
        return quantile(off, 0.95) if off.size else self.level

    @cached_property
    def _has_rest(self) -> bool:
        return bool(
            np.count_nonzero(self.rest) > 0.2 * min(line.length * line.thickness for line in self.lines)
        )

    @cached_property
    def _pen(self) -> float:
        return pen_width(self.rest & (self.marks.darkness > 0.5 * self._tone))

    @cached_property
    def _is_print(self) -> bool:
        """Whether the rest, too, is level and upright bars, whose edges never step sideways."""
        if not self._has_rest:
            return True
        corners = np.count_nonzero(np.diff(np.diff(self.rest.view(np.int8), axis=0), axis=1))
        return bool(corners < 0.2 * (len(Runs.of(self.rest).rows) + len(Runs.of(self.rest.T).rows)))

    @cached_property
    def smooth_colours(self) -> np.ndarray:
        """JPEG keeps colour coarsely, so a thin line's hue shows only together with its surroundings."""
        assert self.marks.colours is not None
        return np.stack([blurred(blurred(plane)) for plane in self.marks.colours.transpose(2, 0, 1)], -1)

    @cached_property
    def _hue(self) -> np.ndarray:
        return _hue(self.marks.darkness[self.rest] ** 2 @ self.smooth_colours[self.rest])

    def hue_of(self, line: Line) -> np.ndarray:
        colours = self.smooth_colours.swapaxes(0, 1) if line.upright else self.smooth_colours
        rows = np.rint(line.middle[line.bare]).astype(int).clip(0, len(colours) - 1)
        return _hue(colours[rows, line.bare].sum(axis=0))


def _are_alike(one: Line, other: Line) -> bool:
    """Whether two lines match as a box's sides do, and a printed character's hairlines and stems do not."""
    return 0.55 < (one.thickness * one.darkness) / (other.thickness * other.darkness) < 1.8


def _is_slender(line: Line) -> bool:
    return line.thickness < _SLENDER * line.length


def _is_fine(line: Line) -> bool:
    """Whether a line is thin. In a small picture, blur leaves none much thinner than two pixels."""
    return line.thickness <= max(_THIN * line.length, min(2.4, 1.4 * _THIN * line.length))


def _hue(colours: np.ndarray) -> np.ndarray:
    colours = np.maximum(colours, 1e-4)
    return colours / colours.sum(axis=-1, keepdims=True)


def _apart(one: np.ndarray, other: np.ndarray) -> bool:
    return bool(np.linalg.norm(one - other) > _OTHER_HUE)


def _crossing(line: Line, other: Line) -> float | None:
    """Return the column at which a line meets one that runs the other way."""
    row = len(other.middle) // 2
    for _ in range(2):
        column = float(other.middle[row])
        row = min(
            max(round(line.middle[min(max(round(column), 0), len(line.middle) - 1)]), 0),
            len(other.middle) - 1,
        )
    slack = 3 + line.thickness + 0.09 * other.length * other.dashed
    return float(other.middle[row]) if other.start - slack <= row <= other.end + slack else None


def _guides(scene: _Scene, both: Sequence[Slices], rules: list[Line]) -> list[Line]:
    """Find the guides within a box, by looser tests: writing hides most of a 米字格's lines."""
    thickest = 1.2 * quantile(np.array([rule.thickness for rule in rules]), 0.7) + 0.4
    shortest = 0.6 * min(*(rule.length for rule in rules), *(slices.span for slices in both))
    taken = _bands(rules, scene.mask.shape, 1)
    guides = []
    for slices, slope in ((both[0], 0), (both[1], 0), (both[0], 1), (both[0], -1)):
        for line in slices.lines(thickest * (1 + 0.45 * abs(slope)), shortest, 0.1, slope, regular=False):
            known = (taken.T if line.upright else taken)[line.band(0, taken.shape[line.upright])].mean() > 0.7
            if not known and scene.is_held(line, rules, lenient=True):
                guides.append(line)
    return guides


def _bands(lines: Sequence[Line], shape: tuple[int, ...], reach: float) -> np.ndarray:
    bands = np.zeros(shape, bool)
    for line in lines:
        (bands.T if line.upright else bands)[line.band(reach, shape[line.upright])] = True
    return bands


def _likeness(rules: list[Line], scene: _Scene) -> np.ndarray:
    """Score each pixel: 1 in the ruling's colour, 0 in the writing's, and 0.5 where there is no telling."""
    found = np.full(scene.mask.shape, 0.5, np.float32)
    if scene.marks.colours is None:
        return found
    hues = [hue for hue in map(scene.hue_of, rules) if _apart(hue, _GREY)]
    rest = scene.rest & ~_bands(rules, found.shape, 1.5)
    if not hues or not rest.any():
        return found
    hue, darkness = np.median(hues, axis=0), scene.marks.darkness
    colours = scene.smooth_colours[rest]
    unlike = np.linalg.norm(_hue(colours) - hue, axis=1) > 1.3 * _OTHER_HUE
    if darkness[rest][unlike].sum() < 0.4 * darkness[rest].sum():
        return found
    ink, marked = _hue(colours[unlike].sum(axis=0)), darkness > scene.marks.floor
    found[marked] = (_hue(scene.smooth_colours[marked]) - ink) @ (hue - ink) / ((hue - ink) ** 2).sum()
    # A margin's line has a third colour, which may be nearer to the writing's than to the other lines'.
    odd = [rule for rule in rules if _is_slender(rule) and _apart(scene.hue_of(rule), hue)]
    np.maximum(found, 0.5, out=found, where=_bands(odd, found.shape, 2.5))
    return found if len(hues) == len(rules) else np.maximum(found, 0.5)


def _erase(darkness: np.ndarray, rule: Line, floor: float) -> None:
    """Fill the rule in from either side, so that a stroke which crosses it stays whole."""
    rows, columns = rule.band(1 + 0.0005 * rule.length, len(darkness))
    above, below = (
        darkness[row.clip(0, len(darkness) - 1), columns] * ((row >= 0) & (row < len(darkness)))
        for row in (rows[0] - 1, rows[-1] + 1)
    )
    along = np.linspace(0, 1, len(rows) + 2, dtype=np.float32)[1:-1, None]
    # A slanting stroke comes out on the other side a little further on.
    beside = [np.maximum(side, np.maximum(np.roll(side, 2), np.roll(side, -2))) for side in (above, below)]
    filled = np.maximum(above * (1 - along) + below * along, np.minimum(*beside))
    band = darkness[rows, columns]
    # A stroke that runs along the rule is darker or broader than it, or longer than its dashes.
    weight = band.sum(axis=0) / (rule.thickness * rule.darkness)
    along_it = _long_runs((weight > 1.45) & (np.maximum(above, below) < 0.7 * band.max(axis=0)), len(rows))
    if rule.dashed:
        inked = band.max(axis=0) > 0.6 * rule.darkness
        along_it |= _long_runs(inked, 2.5 * quantile(np.append(Runs.of(inked[None]).lengths, 1), 0.5) + 2)
    kept = along_it | (band > 1.3 * rule.darkness + floor)
    darkness[rows, columns] = np.where(kept, band, np.minimum(band, filled))


def _long_runs(row: np.ndarray, length: float) -> np.ndarray:
    lengths, found = Runs.of(row[None]).lengths, np.zeros_like(row)
    found[row] = np.repeat(lengths > length, lengths)
    return found


def _sweep(darkness: np.ndarray, floor: float, rules: list[Line]) -> None:
    """Clear the crumbs that lie along the rules and go nowhere else."""
    blobs = find_blobs(darkness > floor)
    mass, lengths = blobs.sums(darkness), (blobs.boxes[:, 2:] - blobs.boxes[:, :2]).max(axis=1)
    lightest = min(rule.thickness * rule.darkness for rule in rules)
    is_stroke = (lengths > 6) & (mass > 1.4 * lightest * lengths)
    is_along = blobs.sums(darkness * ~_bands(rules, darkness.shape, 2.5)) < 0.15 * mass
    darkness[blobs.only(is_along & ~is_stroke)] = 0
