"""Take away what is neither writing nor ruling: specks, holes, the desk and a character's neighbours."""

import numpy as np

from xiezi.pictures.blobs import Blobs, find_blobs
from xiezi.pictures.filters import grown
from xiezi.pictures.paper import Marks, pen_width

_FAINT = 0.15  # of full ink: the edge of a blob
_CLEAR = 0.4  # of full ink: a blob that never reaches this is a stain, unless it is part of a character
_PALE = 0.23  # of full ink: on a page, a whole stroke this dark was made by a paler pen
_NEIGHBOUR_DEPTH = 0.38  # of the picture's side
_CRUMB = 11  # pixels: the most that is left where two rules crossed
_WIDEST_HOLE = 0.15  # of the picture's shorter side


class _Pieces:
    """The blobs of some marks, measured in widths of the pen."""

    def __init__(self, marks: Marks, level: float) -> None:
        self.marks = marks
        self.density = np.minimum(marks.darkness * np.float32(1 / level), 1)
        self.blobs = blobs = find_blobs(marks.darkness > max(marks.floor, _FAINT * level))
        self.boxes = blobs.boxes
        self.mass = blobs.sums(self.density)
        self.strong = marks.darkness > max(_CLEAR * level, 1.5 * marks.floor)
        self.clear = blobs.sums(self.strong) > 0
        self.sides = (self.boxes[:, 2:] - self.boxes[:, :2]).max(axis=1)
        height, width = marks.darkness.shape
        self.touches = self.boxes == (0, 0, width, height)

    def pen(self, chosen: np.ndarray) -> float:
        return pen_width(self.strong if chosen.all() else self.strong & self.blobs.only(chosen))

    def only(self, chosen: np.ndarray) -> np.ndarray:
        """Return the density of some blobs, with their soft edges."""
        marked = self.marks.darkness > self.marks.floor
        if not chosen.all() or self.marks.desk is not None:
            marked &= grown(self.blobs.only(chosen))
        return self.density * marked


def page_writing(marks: Marks) -> np.ndarray:
    """Return the density of all the writing. Dots and commas stay."""
    pieces = _off_the_desk(marks)
    if pieces is None:
        return np.zeros_like(marks.darkness)
    pen = pieces.pen(pieces.clear)
    sizable = pieces.mass >= 0.3 * pen**2
    if marks.ruled:  # The last of a skewed ruling, too short to be found, at the picture's edge
        sizable &= ~(
            pieces.touches.any(axis=1) & (pieces.sides > 25 * pen) & (pieces.mass < 2 * pen * pieces.sides)
        )
    if marks.ruled or marks.desk is not None:
        sizable &= ~_scraps(pieces, sizable & pieces.clear, pen)
    pale = (pieces.sides > 4 * pen) & (pieces.blobs.sums(pieces.density > _PALE) > pieces.sides / 2)
    kept = sizable & (pieces.clear | (pale & (not marks.ruled)))
    strokes = kept & (pieces.sides > (_CRUMB if marks.ruled else 6))
    if not _is_writing(pieces, strokes, pen) or pieces.mass[strokes].sum() < 0.25 * pieces.mass[kept].sum():
        return np.zeros_like(marks.darkness)
    near = grown(pieces.blobs.only(kept), round(3 * pen))
    return pieces.only(kept | (sizable & (pieces.blobs.sums(near) > 0)))


def character_writing(marks: Marks, whole: bool = True) -> np.ndarray:
    """Return the density of the one character. Marks that are not `whole` are a close-up."""
    pieces = _off_the_desk(marks)
    if pieces is None:
        return np.zeros_like(marks.darkness)
    kept = np.ones(len(pieces.blobs), bool)
    if len(kept) > 1:
        strays = _neighbours(pieces) | _last_of_box(pieces)
        kept = _gathered(pieces, kept if strays.all() else ~strays)
    if whole and not _is_writing(pieces, kept, None):
        return np.zeros_like(marks.darkness)
    density = pieces.only(kept)
    return density if kept.all() else density / max(float(density.max()), 1e-6)


def _off_the_desk(marks: Marks) -> _Pieces | None:
    """Drop slivers of desk and a binder's holes. None if there is nothing else."""
    if not (level := marks.level):
        return None
    pieces = _Pieces(marks, level)
    for find in (_slivers, _holes):
        if (found := find(pieces)) is not None and found.any():
            darkness = marks.darkness * ~grown(pieces.blobs.only(found), 2)
            marks = Marks(darkness, marks.floor, None, marks.desk, marks.ruled)
            if not (level := marks.level):
                return None
            pieces = _Pieces(marks, level)
    return pieces if pieces.clear.any() and not _is_noise(marks) else None


def _is_noise(marks: Marks) -> bool:
    """Whether the marks fall apart near their full darkness, as noise does and faint writing does not."""
    if marks.level > max(0.25, 3 * marks.floor):
        return False
    boxes = find_blobs(marks.darkness > 0.7 * marks.level).boxes
    return bool((boxes[:, 2:] - boxes[:, :2]).max() < (10 if marks.level < 0.25 else 6))


def _slivers(pieces: _Pieces) -> np.ndarray | None:
    """Find blobs that cling to the edge of the picture or sheet, and are too long or broad for strokes."""
    mask, desk = pieces.blobs.mask, pieces.marks.desk
    if desk is None and max(map(np.count_nonzero, (mask[0], mask[-1], mask[:, 0], mask[:, -1]))) < 0.3 * min(
        mask.shape
    ):
        return None
    if min(mask.shape) < 100:
        return None
    contact = pieces.blobs.sums(_rim(pieces))
    clinging = (contact >= 0.5 * pieces.sides) & (pieces.sides > 0.15 * min(mask.shape))
    # A heavy 口 that is cut close follows the edge round its corners too, but it holds no ruling.
    surrounds = pieces.marks.ruled & (contact > 1.2 * pieces.sides)
    inner = (contact == 0) & (pieces.sides > 7)
    if not (inner & pieces.clear).any():
        faint = pieces.blobs.only(inner)
        if not faint.any():
            is_frame = (pieces.mass < 0.05 * contact * pieces.sides) | (contact > 1.95 * sum(mask.shape))
            return clinging & (surrounds | (is_frame & (pieces.sides > 500)))
        pen = pen_width(faint)
    else:
        pen = pieces.pen(inner)
    cores = ~grown(~mask, int(1.6 * pen + 1))
    is_broad = (pieces.blobs.sums(cores) > 0) & (pieces.mass[inner].sum() > 12 * pen**2)
    slivers = clinging & (surrounds | is_broad | (pieces.sides > 45 * pen) & (contact > 0.8 * pieces.sides))
    return slivers if desk is None else slivers | (pieces.blobs.sums(grown(desk)) > 0.5 * pieces.sides)


def _holes(pieces: _Pieces) -> np.ndarray | None:
    """Find a binder's holes: solid, round or square, far larger than dots, and outside the writing."""
    shape, boxes, sides = pieces.density.shape, pieces.boxes, pieces.sides
    if min(shape) < 100:
        return None
    spans = boxes[:, 2:] - boxes[:, :2]
    holes = (sides >= 10) & (sides < _WIDEST_HOLE * min(shape)) & (pieces.blobs.areas > 0.55 * sides**2)
    for number in np.flatnonzero(holes):
        left, top, right, bottom = boxes[number] + np.append(spans[number] // 5, -(spans[number] // 5))
        middle = pieces.density[top:bottom, left:right]
        holes[number] = middle.min() > 0.6 * middle.max()
    rest = ~holes & (sides > 7)
    if not holes.any() or not rest.any():
        return holes
    weights, centres = pieces.mass[rest] / pieces.mass[rest].sum(), (boxes[:, :2] + boxes[:, 2:]) / 2
    holes &= sides > max(3.5 * pen_width(pieces.blobs.only(rest)), 0.25 * weights @ spans[rest, 1])
    low, high = np.quantile(centres[rest], (0.03, 0.97), axis=0, weights=weights, method="inverted_cdf")
    return holes & ((centres < low) | (centres > high)).any(axis=1)


def _scraps(pieces: _Pieces, written: np.ndarray, pen: float) -> np.ndarray:
    """Find what is left of the desk or the ruling along the paper's edge, away from the writing."""
    edge = _rim(pieces)
    contact = pieces.blobs.sums(edge)
    scraps = (contact >= 0.6 * pieces.sides) | (pieces.blobs.sums(grown(edge, 5)) == pieces.blobs.areas)
    if not (scraps & written).any():
        return np.zeros_like(scraps)
    return scraps & (pieces.blobs.sums(grown(pieces.blobs.only(written & ~scraps), round(6 * pen))) == 0)


def _rim(pieces: _Pieces) -> np.ndarray:
    """Return the outermost pixels of the paper."""
    desk = pieces.marks.desk
    rim = np.zeros(pieces.density.shape, bool) if desk is None else grown(desk) & ~desk
    rim[[0, -1]] = rim[:, [0, -1]] = True
    return rim


def _is_writing(pieces: _Pieces, kept: np.ndarray, pen: float | None) -> bool:
    """Whether the blobs are more than dust: round spots that are tiny for the picture."""
    if not kept.any():
        return False
    longest = pieces.sides[kept].max()
    if longest > 0.045 * min(pieces.density.shape) + 2 + 2 * pieces.marks.ruled:
        return True
    return bool(longest > 3.5 * (pen or pieces.pen(kept)) + 2 and longest > _CRUMB * pieces.marks.ruled)


def _last_of_box(pieces: _Pieces) -> np.ndarray:
    """Find sides of a box that the picture's edge has cut lengthwise, too uneven to pass for rules."""
    if not pieces.marks.ruled:
        return np.zeros(len(pieces.blobs), bool)
    inside, rim = np.zeros_like(pieces.density), min(pieces.density.shape) // 20 + 2
    inside[rim:-rim, rim:-rim] = pieces.density[rim:-rim, rim:-rim]
    return pieces.blobs.sums(inside) < 0.1 * pieces.mass


def _neighbours(pieces: _Pieces) -> np.ndarray:
    """Return the blobs in a strip along an edge that cuts through strokes, if a whole character is left."""
    boxes, density = pieces.boxes, pieces.density
    none = np.zeros(len(boxes), bool)
    sizes = np.array(density.shape[::-1] * 2)
    # How far each blob reaches into the picture from the left, the top, the right and the bottom
    depths = np.hstack([boxes[:, 2:], sizes[2:] - boxes[:, :2]]) / sizes
    shallow = pieces.touches & (depths <= _NEIGHBOUR_DEPTH)
    if not shallow.any() or _is_padded(pieces):
        return none
    strips = {}
    for side in np.flatnonzero(shallow.any(axis=0)).tolist():
        begins = 1 - depths[:, side ^ 2]
        reach = depths[shallow[:, side], side].max()
        strips[side] = (begins + depths[:, side] <= 2 * reach) & (depths[:, side] <= _NEIGHBOUR_DEPTH)
    rest = ~np.any([*strips.values()], axis=0)
    core = rest & (pieces.mass > 0.02 * pieces.mass[rest].max(initial=0))
    is_tight = pieces.touches.any(axis=0).all() and (len(strips) < 4 or pieces.touches[core].any())
    if is_tight or pieces.mass[core].sum() < 0.25 * pieces.mass.sum():
        return none
    low, high = boxes[core, :2].min(axis=0), boxes[core, 2:].max(axis=0)
    margins, own = np.hstack([low, sizes[2:] - high]) / sizes, high - low
    dropped = none
    for side, strip in strips.items():
        axis, reach = side % 2, depths[strip, side].max()
        gap, breadth = margins[side] - reach, own[axis] / own[1 - axis]
        edge = (density.T if axis == 0 else density)[:: 1 if side < 2 else -1][:3]
        # A stroke that was cut is as heavy at the edge as further in. One that just reaches it tapers.
        is_cut = edge[0].max() > 0.5 and edge[0].sum() >= 0.7 * edge[-1].sum()
        is_whole = breadth > 0.75 - 2 * min(gap, 0.15) if is_cut else breadth > 0.85 and gap > 0.05
        # In a picture that is cut close, other edges are reached too.
        is_close = margins[side ^ 2] <= 0.03 or (not is_cut and margins[[1 - axis, 3 - axis]].min() < 0.02)
        is_central = abs(margins[side] - margins[side ^ 2]) < 0.24
        is_small = pieces.mass[strip].sum() < 0.6 * pieces.mass[core].sum()
        if is_whole and is_central and is_small and gap > -0.01 and not is_close:
            dropped = dropped | strip
    return dropped


def _is_padded(pieces: _Pieces) -> bool:
    """Whether a close cut has been centred on a square, as data sets often hold their characters."""
    height, width = pieces.density.shape
    before, after = pieces.boxes[:, :2].min(axis=0), (width, height) - pieces.boxes[:, 2:].max(axis=0)
    return abs(height - width) <= 1 and bool((np.abs(before - after) <= 1 + 0.025 * width).all())


def _gathered(pieces: _Pieces, among: np.ndarray) -> np.ndarray:
    """Collect blobs from the heaviest outwards: the heavier a blob is, the further off it may lie."""
    boxes, mass = pieces.boxes, pieces.mass * among
    is_spot = among & (mass > 0.35 * pieces.sides**2) & (pieces.sides < 0.03 * max(pieces.density.shape) + 1)
    is_dusty = np.count_nonzero(is_spot) > 3
    heavy = mass * ~is_spot if is_dusty and (mass * ~is_spot).any() else mass
    kept = _heaviest_group(pieces.blobs, heavy, heavy >= 0.25 * heavy.max())
    if (kept == among).all():
        return kept
    weight = mass / pieces.pen(kept) ** 2 * np.where(pieces.clear, 1, 0.4)  # in dots of the pen
    reach = np.interp(weight, (0.15, 0.5, 1.2, 4), (-0.01, 0.2, 0.6, 1))
    if is_dusty:
        reach[is_spot] = np.minimum(reach[is_spot], 0.08)
    while True:
        low, high = boxes[kept, :2].min(axis=0), boxes[kept, 2:].max(axis=0)
        gaps = np.maximum(boxes[:, :2] - high, low - boxes[:, 2:]).max(axis=1)
        joining = among & ~kept & (gaps <= reach * (high - low).max())
        if not joining.any():
            return kept
        kept |= joining


def _heaviest_group(blobs: Blobs, mass: np.ndarray, heavy: np.ndarray) -> np.ndarray:
    """Return the heavy blobs, less any that lie far from the heaviest for their size."""
    boxes, first = blobs.boxes, blobs.boxes[mass.argmax()]
    gaps = np.maximum(boxes[:, :2] - first[2:], first[:2] - boxes[:, 2:]).max(axis=1)
    return heavy & (gaps <= 4 * (boxes[heavy, 2:] - boxes[heavy, :2]).max())
