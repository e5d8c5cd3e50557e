"""Take away what is neither writing nor ruling: specks, the desk, and pieces of a character's neighbours."""

import numpy as np

from xiezi.pictures.blobs import Blobs, find_blobs
from xiezi.pictures.filters import grown, quantile
from xiezi.pictures.paper import Marks, pen_width

_FAINT = 0.15  # of full ink: the edge of a blob
_CLEAR = 0.4  # of full ink: a blob that never reaches this is a stain, unless it is part of a character
_NEIGHBOUR_DEPTH = 0.34  # of the picture's side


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
        """The density of some blobs, with their soft edges."""
        marked = self.marks.darkness > self.marks.floor
        if not chosen.all() or self.marks.desk is not None:
            marked &= grown(self.blobs.only(chosen))
        return self.density * marked


def page_writing(marks: Marks) -> np.ndarray:
    """The density of all the writing. Dots and commas stay."""
    pieces = _off_the_desk(marks)
    if pieces is None:
        return np.zeros_like(marks.darkness)
    pen = pieces.pen(pieces.clear)
    kept = pieces.clear & (pieces.mass >= 0.3 * pen**2)
    if marks.ruled:  # The last of a skewed ruling, too short to be found, at the picture's edge
        kept &= ~(
            pieces.touches.any(axis=1) & (pieces.sides > 25 * pen) & (pieces.mass < 1.5 * pen * pieces.sides)
        )
    if not _is_writing(pieces, kept, pen):
        return np.zeros_like(marks.darkness)
    near = grown(pieces.blobs.only(kept), round(3 * pen))
    return pieces.only(kept | ((pieces.blobs.sums(near) > 0) & (pieces.mass >= 0.3 * pen**2)))


def character_writing(marks: Marks, whole: bool = True) -> np.ndarray:
    """The density of the one character. `whole` says that the marks are not a close-up of a larger picture."""
    pieces = _off_the_desk(marks)
    if pieces is None:
        return np.zeros_like(marks.darkness)
    kept = np.ones(len(pieces.blobs), bool)
    if len(kept) > 1:
        kept = _gathered(pieces, ~_neighbours(pieces))
    if whole and not _is_writing(pieces, kept, None):
        return np.zeros_like(marks.darkness)
    density = pieces.only(kept)
    return density if kept.all() else density / max(float(density.max()), 1e-6)


def _off_the_desk(marks: Marks) -> _Pieces | None:
    """The pieces, less any sliver of desk. None if there is nothing else."""
    if not (level := marks.level()):
        return None
    pieces = _Pieces(marks, level)
    if (slivers := _slivers(pieces)) is not None and slivers.any():
        darkness = marks.darkness * ~grown(pieces.blobs.only(slivers), 2)
        marks = Marks(darkness, marks.floor, None, marks.desk, marks.ruled)
        if not (level := marks.level()):
            return None
        pieces = _Pieces(marks, level)
    return pieces if pieces.clear.any() else None


def _slivers(pieces: _Pieces) -> np.ndarray | None:
    """Blobs that cling to the edge of the picture or of the sheet, and are too long or broad for strokes."""
    mask, desk = pieces.blobs.mask, pieces.marks.desk
    if desk is None and max(map(np.count_nonzero, (mask[0], mask[-1], mask[:, 0], mask[:, -1]))) < 0.3 * min(
        mask.shape
    ):
        return None
    rim = np.zeros(mask.shape, bool) if desk is None else grown(desk) & ~desk
    rim[[0, -1]] = rim[:, [0, -1]] = True
    contact = pieces.blobs.sums(rim)
    clinging = (contact >= 0.5 * pieces.sides) & (pieces.sides > 0.15 * min(mask.shape))
    inner = (contact == 0) & (pieces.sides > 3)
    if not (inner & pieces.clear).any():
        faint = pieces.blobs.only(inner)
        if not faint.any():
            return clinging & (pieces.sides > 300) & (pieces.mass < 0.02 * contact * pieces.sides)
        pen = pen_width(faint)
    else:
        pen = pieces.pen(inner)
    cores = ~grown(~mask, int(1.6 * pen + 1))
    is_broad = (pieces.blobs.sums(cores) > 0) & (pieces.mass[inner].sum() > 12 * pen**2)
    slivers = clinging & (is_broad | (pieces.sides > 45 * pen) & (contact > 0.8 * pieces.sides))
    return slivers if desk is None else slivers | (pieces.blobs.sums(grown(desk)) > 0.5 * pieces.sides)


def _is_writing(pieces: _Pieces, kept: np.ndarray, pen: float | None) -> bool:
    """False for dust: nothing but round spots, and those tiny for the picture."""
    if not kept.any():
        return False
    longest = pieces.sides[kept].max()
    if longest > 0.045 * min(pieces.density.shape) + 2 + 2 * pieces.marks.ruled:
        return True
    return bool(longest > 3.5 * (pen or pieces.pen(kept)) + 2)


def _neighbours(pieces: _Pieces) -> np.ndarray:
    """The blobs in a strip along an edge that cuts through strokes, if a whole character is left."""
    boxes, density = pieces.boxes, pieces.density
    none = np.zeros(len(boxes), bool)
    sizes = np.array(density.shape[::-1] * 2)
    # How far each blob reaches into the picture from the left, the top, the right and the bottom
    depths = np.hstack([boxes[:, 2:], sizes[2:] - boxes[:, :2]]) / sizes
    shallow = pieces.touches & (depths <= _NEIGHBOUR_DEPTH)
    if not shallow.any():
        return none
    dropped, cut = none.copy(), []
    for side in np.flatnonzero(shallow.any(axis=0)):
        strip = (density.T if side % 2 == 0 else density)[:: 1 if side < 2 else -1][:3]
        # A stroke that was cut is as heavy at the edge as further in. One that just reaches it tapers.
        if strip[0].max() > 0.4 and strip[0].sum() >= 0.6 * strip[-1].sum():
            dropped |= depths[:, side] <= depths[shallow[:, side], side].max() + 0.02
            cut.append(side)
    core = ~dropped & (pieces.mass > 0.02 * pieces.mass[~dropped].max(initial=0))
    if (
        not core.any()
        or pieces.touches[core][:, cut].any()
        or pieces.mass[core].sum() < 0.25 * pieces.mass.sum()
    ):
        return none
    low, high = boxes[core, :2].min(axis=0), boxes[core, 2:].max(axis=0)
    margins, own = np.hstack([low, sizes[2:] - high]) / sizes, high - low
    for side in cut:
        axis = side % 2
        strip = depths[:, side] <= depths[shallow[:, side], side].max() + 0.02
        clear = margins[side] - depths[strip, side].max()
        is_centred = margins[side ^ 2] > 0.03
        if not (is_centred and clear > -0.01 and own[axis] > (0.75 - 2 * min(clear, 0.15)) * own[1 - axis]):
            dropped &= ~strip
    return dropped


def _gathered(pieces: _Pieces, among: np.ndarray) -> np.ndarray:
    """From the heaviest blob outwards: the heavier a blob is, the further off it may lie."""
    boxes, mass = pieces.boxes, pieces.mass * among
    kept = mass >= 0.25 * mass.max()
    size = float((boxes[kept, 2:].max(axis=0) - boxes[kept, :2].min(axis=0)).max())
    dot = quantile(pieces.mass[kept] / pieces.sides[kept], 0.0) ** 2  # no more than the pen's width, squared
    dot = min(dot, (0.07 * size) ** 2) if (mass[among] > 0.5 * dot).all() else pieces.pen(kept) ** 2
    weight = mass / dot * np.where(pieces.clear, 1, 0.4)
    reach = np.interp(weight, (0.15, 0.5, 1.5, 4), (-0.01, 0.06, 0.3, 0.8))
    kept = _heaviest_group(pieces.blobs, mass, kept)
    while True:
        low, high = boxes[kept, :2].min(axis=0), boxes[kept, 2:].max(axis=0)
        gaps = np.maximum(boxes[:, :2] - high, low - boxes[:, 2:]).max(axis=1)
        joining = among & ~kept & (gaps <= reach * (high - low).max())
        if not joining.any():
            return kept
        kept |= joining


def _heaviest_group(blobs: Blobs, mass: np.ndarray, heavy: np.ndarray) -> np.ndarray:
    """The heavy blobs, less any that lie far from the heaviest for their size."""
    boxes, first = blobs.boxes, blobs.boxes[mass.argmax()]
    gaps = np.maximum(boxes[:, :2] - first[2:], first[:2] - boxes[:, 2:]).max(axis=1)
    return heavy & (gaps <= 4 * (boxes[heavy, 2:] - boxes[heavy, :2]).max())
