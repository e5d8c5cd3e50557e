"""Run the page network on a picture, at the scale where its characters have the size that it knows best."""

import math
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

import numpy as np
from PIL import Image

from xiezi.features.page import CELL, USUAL_SIZE, Cells, contrast_of, page_maps, relative_light
from xiezi.model.stored import StoredModel
from xiezi.pictures import Picture
from xiezi.pictures.blobs import find_blobs
from xiezi.results import Box
from xiezi_resources import PAGE_MODEL

if TYPE_CHECKING:
    from xiezi.runtime.cpu.unet import PageNetwork

INKED = 0.3
"""The ink from which a pixel is part of a mark."""
MOST_PIXELS = 12_000_000
"""A page is never surveyed at a larger size. That is room for about 5,000 characters."""

_FIRST_PIXELS = 160_000  # at which the search for the scale begins
_STEP = 3.0  # between the scales that it tries
_SMALLEST_SIDE = 40
_CLOSE_UP = 256  # the side of the part on which a scale is checked
_TOLERANCE = 0.2  # of the logarithm of the size
_MOST_ENLARGED = 5.0
_MID_GREY, _POLARITY_SIDES = 140, (50, 200)
_PAPER = 0.85  # the quantile of a picture's light
_PLAIN_LINE, _PLAIN_CHARACTER = 0.55, 0.38  # Below these peaks of the map of lines, there is no writing.
_ON_LINE, _FAINTEST_LINE = 0.3, 0.2
_SCANT = 2.0  # Weights that sum to less are no more than one doubtful character's.
_NEAR_LINE = 0.55  # character heights
_FAINTEST_INK = 0.06  # The network's paper is never quite 0.


@dataclass(frozen=True, eq=False)
class Survey:
    """What the network sees in some part of a picture, scaled and perhaps turned."""

    ink: np.ndarray
    cells: Cells
    placement: np.ndarray
    """The 3×3 matrix that takes a point of `ink` to the picture's pixels."""
    alone: bool = False
    """Whether the network was asked for one character, and so needs less to be believed."""
    darkness: np.ndarray | None = None
    """The red, green and blue maps that the network was shown. Only a look at one character keeps them."""

    @cached_property
    def weights(self) -> np.ndarray:
        """For each cell, how far to trust its size and direction."""
        return self.cells.line**4 * (self.cells.line > _ON_LINE)

    @cached_property
    def size(self) -> float:
        """The usual height of a character, in pixels of `ink`, or 0 if there is no writing."""
        weights = self.weights
        if self.cells.line.max() < (_PLAIN_CHARACTER if self.alone else _PLAIN_LINE):
            return 0.0
        lined = weights > 0
        logs = self.cells.size[lined]
        # A character of twice the size covers four times the cells, and should count only twice.
        votes = weights[lined] * np.exp(-logs)
        return USUAL_SIZE * math.exp(np.quantile(logs, 0.5, weights=votes, method="inverted_cdf"))

    @property
    def scale(self) -> float:
        """Pixels of `ink` to one of the picture."""
        return float(abs(np.linalg.det(self.placement)) ** -0.5)

    @cached_property
    def direction(self) -> complex:
        """The lines' mean direction, with its angle doubled. It is short if the network is in doubt."""
        weights = self.weights
        return complex(np.vdot(self.cells.cosine, weights), np.vdot(self.cells.sine, weights)) / float(
            weights.sum() + 1e-9
        )

    def writing(self) -> np.ndarray:
        """Return the ink without the marks that lie near no line."""
        from scipy import ndimage

        if not self.size:
            return np.zeros_like(self.ink)
        reach = round(_NEAR_LINE * self.size / CELL)
        near = ndimage.maximum_filter(self.cells.line, 2 * reach + 1) > _FAINTEST_LINE
        blobs = find_blobs(self.ink > _FAINTEST_INK)
        ys, xs = np.nonzero(blobs.mask)
        kept = np.bincount(
            blobs.owners, near[ys // CELL, xs // CELL] & (self.ink[ys, xs] > INKED), len(blobs)
        )
        return self.ink * blobs.only(kept > 0)

    def focus(self) -> np.ndarray:
        """Return the point of the picture where the network is surest of a character, nearest its middle."""
        rows, columns = self.cells.line.shape
        ys, xs = np.ogrid[-1 : 1 : rows * 1j, -1 : 1 : columns * 1j]
        sureness = (self.cells.line + self.cells.centre) * np.exp(-0.5 * (xs**2 + ys**2))
        y, x = np.unravel_index(sureness.argmax(), sureness.shape)
        return self.placement[:2] @ ((x + 0.5) * CELL, (y + 0.5) * CELL, 1)


class Sheet:
    """A picture, prepared to be looked at several times. Light writing on a dark ground is inverted."""

    def __init__(self, picture: Picture, model: StoredModel | None = None) -> None:
        self._network = _network(model)
        self.size = picture.size
        self._image = Image.fromarray(picture.pixels)
        self._first_scale = min(math.sqrt(_FIRST_PIXELS / math.prod(self.size)), 1.0)
        self._reduced = {1: self._image}
        self._inverted = _is_light_on_dark(self._pixels(self._first_scale, self._whole)[0])

    def survey(self, turns: int = 0, size: float | None = None, tilt: float = 0.0) -> Survey:
        """Survey the whole picture, turned by quarter turns anticlockwise.

        `size` is the characters' height in the picture's pixels. It is found unless given. Lines that then
        fall by `tilt` radians are made level.
        """
        wanted = USUAL_SIZE / size if size else self._scale()
        most = min(math.sqrt(MOST_PIXELS / math.prod(self.size)), _MOST_ENLARGED)
        survey = self.look(min(wanted, most), turns=turns, tilt=tilt)
        if not size and survey.size and abs(math.log(survey.size / USUAL_SIZE)) > _TOLERANCE:
            better = min(survey.scale * USUAL_SIZE / survey.size, most)
            if abs(math.log(better / survey.scale)) > _TOLERANCE:
                return self.look(better, turns=turns, tilt=tilt)
        return survey

    def look(
        self,
        scale: float,
        part: Box | None = None,
        turns: int = 0,
        alone: bool = False,
        margin: int = 0,
        tilt: float = 0.0,
    ) -> Survey:
        """Run the network once. With `alone`, it keeps just the character in the middle.

        `margin` adds so many pixels of bare paper on every side.
        """
        pixels, placement = self._pixels(scale, part or self._whole)
        for _ in range(turns):
            placement = placement @ [[0, -1, pixels.shape[1]], [1, 0, 0], [0, 0, 1]]
            pixels = np.rot90(pixels)
        pixels = np.ascontiguousarray(255 - pixels if self._inverted else pixels)
        if margin:
            paper = np.quantile(pixels, _PAPER, axis=(0, 1))
            framed = np.full((*np.add(pixels.shape[:2], 2 * margin), *pixels.shape[2:]), paper, np.uint8)
            framed[margin:-margin, margin:-margin] = pixels
            pixels, placement = framed, placement @ [[1, 0, -margin], [0, 1, -margin], [0, 0, 1]]
        light = relative_light(pixels)
        maps = page_maps(light, contrast_of(light), alone)
        if tilt:
            maps, turning = _levelled(maps, tilt)
            placement = placement @ turning
        return Survey(*self._network(maps), placement, alone, maps[:3] if alone else None)

    def darkness(self, scale: float) -> np.ndarray:
        """Return the whole picture as it is, from 0 for white to 1 for black."""
        grey = Image.fromarray(self._pixels(scale, self._whole)[0]).convert("L")
        return 1 - np.asarray(grey, np.float32) / 255

    def around(self, point: np.ndarray, reach: float) -> Box:
        """Return the part of the picture within reach of a point."""
        corners = np.array([np.floor(point - reach), np.ceil(point + reach)])
        return Box(*corners.clip([(0, 0), (1, 1)], np.subtract(self.size, [[1], [0]])).ravel().tolist())

    def glance(self) -> Survey:
        """Return a close-up of some of the writing, at about the right scale."""
        scales = [self._first_scale]
        while max(self.size) * scales[-1] / _STEP > _SMALLEST_SIDE:
            scales.append(scales[-1] / _STEP)
        best = max(map(self.look, scales), key=_evidence)
        scale = self._first_scale
        while (
            _evidence(best) < _SCANT
            and scale < 0.5
            and math.prod(self.size) * scale**2 < MOST_PIXELS / _STEP**2
        ):
            best = max(best, self.look(scale := min(scale * _STEP, 1)), key=_evidence)
        for _ in range(2):
            if not best.size or abs(math.log(best.size / USUAL_SIZE)) < _TOLERANCE:
                break
            scale = min(best.scale * USUAL_SIZE / best.size, _MOST_ENLARGED)
            closer = self.look(scale, self.around(best.focus(), _CLOSE_UP / 2 / scale))
            best = closer if closer.size else best
        return best

    def _scale(self) -> float:
        glance = self.glance()
        return glance.scale * USUAL_SIZE / glance.size if glance.size else self._first_scale

    @property
    def _whole(self) -> Box:
        return Box(0, 0, *self.size)

    def _pixels(self, scale: float, part: Box) -> tuple[np.ndarray, np.ndarray]:
        """A part of the picture at a scale, and its placement."""
        factor = 2 ** max(int(math.log2(0.7 / scale)), 0)
        if factor not in self._reduced:
            finer = max(known for known in self._reduced if known < factor)
            self._reduced[factor] = self._reduced[finer].reduce(factor // finer)
        left, top, right, bottom = part
        width, height = (max(round(side * scale), 1) for side in (right - left, bottom - top))
        box = left / factor, top / factor, right / factor, bottom / factor
        image = self._reduced[factor].resize((width, height), Image.Resampling.BICUBIC, box)
        placement = [[(right - left) / width, 0, left], [0, (bottom - top) / height, top], [0, 0, 1]]
        return np.asarray(image), np.array(placement)


def _levelled(maps: np.ndarray, tilt: float) -> tuple[np.ndarray, np.ndarray]:
    """The maps turned back by an angle, and the matrix that takes their points to where they were."""
    (height, width), cos, sin = maps.shape[1:], math.cos(tilt), math.sin(tilt)
    turning = np.array([[cos, -sin, 0], [sin, cos, 0], [0, 0, 1]])
    corners = turning[:2, :2].T @ [[0, width, 0, width], [0, 0, height, height]]
    turning[:2, 2] = turning[:2, :2] @ corners.min(axis=1)
    sides, matrix = np.ceil(np.ptp(corners, axis=1)).astype(int).tolist(), turning[:2].ravel().tolist()
    images = (Image.fromarray(one) for one in maps)
    turned = [
        one.transform(sides, Image.Transform.AFFINE, matrix, Image.Resampling.BICUBIC) for one in images
    ]
    return np.array(turned), turning


def _evidence(survey: Survey) -> float:
    return float(survey.weights.sum()) if survey.size else 0.0


@lru_cache(maxsize=2)
def _network(model: StoredModel | None) -> "PageNetwork":
    from xiezi.runtime.cpu.unet import PageNetwork

    return PageNetwork(model or StoredModel.load(PAGE_MODEL))


def _is_light_on_dark(pixels: np.ndarray) -> bool:
    """Whether the thin marks are lighter than their ground, as chalk is."""
    from scipy import ndimage

    grey = Image.fromarray(pixels).convert("L")
    # What little paper shows around a close-cut stroke is lighter than the stroke.
    if np.quantile(np.asarray(grey), 0.75) > _MID_GREY or min(grey.size) < _SMALLEST_SIDE:
        return False
    # A median follows the edges of a sheet or a shadow, and passes over marks that are thin.
    skew = 0.0
    for side in _POLARITY_SIDES:
        small = np.asarray(grey.reduce(max(max(grey.size) // side, 1)), np.float32)
        ground = ndimage.median_filter(ndimage.median_filter(small, (1, 11)), (11, 1))
        skew += float(np.mean((small - ground) ** 3))
    return skew > 0
