"""Tell ink from paper, whatever their colours and however they are lit."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image

from xiezi.pictures.blobs import Runs
from xiezi.pictures.filters import blurred, closed, grown, quantile, resized

_FAINTEST_INK = 0.08  # of the paper's light
_NOISY = 0.015  # a deviation, in the same unit, from which smoothing helps more than it blurs
_DESK = 0.27  # of the brightest paper: anything darker over a wide area is not the sheet
_TINY = 48  # pixels: smoothing would wipe out the strokes of a smaller picture
_BOLD_PIXELS = 800_000  # A larger picture that is mostly dark is a page on a desk.
_GRID, _WINDOW = 24, 9  # points a side at which the usual tone is found, and how many a side vote on it


@dataclass(frozen=True, eq=False)
class Marks:
    """All that is on the paper: writing, but also rules and dirt."""

    darkness: np.ndarray
    """Floats: the share of the paper's light that each pixel lacks."""
    floor: float
    """Darkness up to this may be noise."""
    colours: np.ndarray | None = None
    """The darkness of red, green and blue, (height, width, 3), unless the picture is grey."""
    desk: np.ndarray | None = None
    """What lies around the sheet, if any of it shows."""
    ruled: bool = False
    """Whether ruling has been taken away."""

    @cached_property
    def level(self) -> float:
        """The darkness of full ink, or 0 if nothing stands out from the paper."""
        clear = self.darkness[self.darkness > max(1.6 * self.floor, _FAINTEST_INK)]
        if not clear.size:
            return 0.0
        # Faint ruling can outnumber the ink by far.
        return quantile(clear[clear >= 0.5 * quantile(clear, max(1 - 20 / clear.size, 0.95))], 0.95)


def find_marks(pixels: np.ndarray, broadest: float) -> Marks:
    """Separate marks from paper. A dark patch up to `broadest` pixels wide is a stroke, not a shadow."""
    if pixels.ndim == 3 and np.abs(np.diff(pixels[::2, ::2].astype(np.int16))).max() < 12:
        pixels = pixels[..., 1]
    grey = _grey(pixels)
    if pixels.ndim == 2 and (white := _spotless_white(grey)):
        return Marks(1 - grey * np.float32(1 / white), 0.02)
    if grey.size < _BOLD_PIXELS and _is_bold_and_tight(
        grey
    ):  # Too little paper shows to measure its noise, or to follow its light.
        light = np.maximum(closed(grey, max(grey.shape) // 4, beyond=False), max(0.6 * grey.max(), 1))
        return Marks((1 - grey / light).astype(np.float32), 0.12)
    if _is_light_on_dark(grey):
        grey, pixels = ~grey, ~pixels

    smooth = blurred(grey)
    noise = 1.85 * quantile(np.abs(_some(grey) - _some(smooth)), 0.5)
    if max(grey.shape) < _TINY:
        smooth = grey.astype(np.float32)
    paper = _paper(smooth, broadest, noise)
    bright = max(quantile(_some(paper), 0.98), 1)
    # In deep shade, dividing by the little light that there is would make ink out of noise.
    gain = 1 / np.maximum(paper, max(0.45 * bright, 40))
    noisy = noise > _NOISY * bright
    darkness = (paper - (smooth if noisy else grey)) * gain

    if (desk := _desk(pixels, paper / bright, darkness)) is not None:
        gain[desk] = darkness[desk] = 0

    spread = _some(darkness)[_some(gain) > 0]
    if not spread.size:
        return Marks(np.zeros_like(darkness), 0.0)
    # The paper was found from the peaks of its noise, so its mean is darker. Ink may cover half of it.
    low, high = quantile(spread, 0.05), quantile(spread, 0.35)
    deviation = max((high - low) / 1.26, noise * (0.375 if noisy else 1) / bright)
    darkness -= min(high + 0.4 * deviation, 0.2)
    colours = _colours(pixels, grey, gain, darkness) if pixels.ndim == 3 else None
    return Marks(darkness, max(3.5 * deviation, 0.02), colours, desk)


def pen_width(mask: np.ndarray) -> float:
    """Return the usual width of the strokes in a mask."""
    lengths = np.concatenate([Runs.of(mask).lengths, Runs.of(mask.T).lengths])
    return quantile(lengths, 0.4) if lengths.size else 1.0


def _some(values: np.ndarray) -> np.ndarray:
    """Subsample a map for its statistics."""
    step = int((values.shape[0] * values.shape[1] / 20_000) ** 0.5) + 1
    return values[::step, ::step]


def _grey(pixels: np.ndarray) -> np.ndarray:
    """Return lightness or, where ink and paper differ chiefly in hue, the channel that differs most."""
    if pixels.ndim == 2:
        return pixels
    grey = np.asarray(Image.fromarray(pixels).convert("L"))
    spreads = _some(pixels).reshape(-1, 3).std(axis=0)
    return pixels[..., spreads.argmax()] if spreads.max() > 2.5 * _some(grey).std() + 2 else grey


def _spotless_white(grey: np.ndarray) -> int:
    """Return the paper's tone if it is light and the same all over, as in a cleaned scan. Else 0."""
    white = int(grey.max())
    bare = grey >= white - 3
    if white < 128 or np.count_nonzero(bare) < 0.45 * bare.size:
        return 0
    if np.count_nonzero(bare[1:] != bare[:-1]) > 0.25 * bare.size:  # noise, of which white has cut off half
        return 0
    rows, columns = (np.arange(4) * side // 4 for side in bare.shape)
    return white * bool(np.logical_or.reduceat(np.logical_or.reduceat(bare, rows), columns, axis=1).all())


def _is_light_on_dark(grey: np.ndarray) -> bool:
    """Whether the ink, which is what is narrow and unlike its surroundings, is lighter than the paper."""
    small = np.asarray(Image.fromarray(grey).reduce(int((grey.size / 250_000) ** 0.5) + 1))
    points = resized(small, (_GRID, _GRID), Image.Resampling.NEAREST)
    votes = sliding_window_view(np.pad(points, _WINDOW // 2, "reflect"), (_WINDOW, _WINDOW))
    usual = np.sort(votes.reshape(_GRID, _GRID, -1), kind="stable")[..., _WINDOW**2 // 2]

    def darkness(tones: np.ndarray, around: np.ndarray, slack: int = 0) -> float:
        around = resized(~grown(~around), tones.shape, Image.Resampling.NEAREST)
        total = 0.0
        for share, weight in ((32, 1), (8, 0.02)):  # Broad marks count only if there are no fine ones.
            filled = np.minimum(around, closed(tones, max(tones.shape) // share + 2))
            filled = ~grown(~filled, slack) if slack else filled
            dips = np.square(np.maximum(filled, tones) - tones, dtype=np.float32)
            total += weight * float(np.vdot(dips, dips))
        return total

    odds = 3 if quantile(usual, 0.5) > 127 else 1
    is_light = darkness(~small, ~usual) > odds * darkness(small, usual)
    if not is_light or min(grey.shape) < 200:
        return is_light
    # On a dark desk, a sheet's corners and the strips between its rules pass for light strokes. Look again,
    # with dark hairlines filled in, and not at the borders of broad areas.
    unruled, slack = closed(small, max(small.shape) // 250 + 1), max(small.shape) // 50
    return darkness(~unruled, ~usual, slack) > odds * darkness(small, usual, slack)


def _is_bold_and_tight(grey: np.ndarray) -> bool:
    """Whether it is a heavy character cut close: mostly dark, with paper at its rim and no broad patch."""
    low, high = int(grey.min()), int(grey.max())
    light = grey > low + 0.4 * (high - low)
    if high - low < 40 or min(grey.shape) < 2:
        return False
    rim = np.concatenate([light[0], light[-1], light[:, 0], light[:, -1]]).mean()
    height, width = grey.shape
    if height < 0.2 * width:  # One stroke from end to end, or else a line of text
        is_one = len(Runs.of(~light.T).rows) < 1.1 * width
        is_inside = height < 8 or rim > light[1:-1, 1:-1].mean()
        return bool(is_one and is_inside and light.all(axis=0).mean() < 0.15)
    if light.mean() > 0.7 or quantile(_some(grey), 0.2) > min(0.55 * high, low + 0.22 * (high - low)):
        return False
    corners = np.count_nonzero(light[[0, 0, -1, -1], [0, -1, 0, -1]])
    shows = rim > 0.4 or corners > 2 or (rim > 0.02 and light.mean() > 0.4 and high > 160)
    return bool(shows and closed(light, max(height, width) // 5, beyond=False).all())


def _paper(smooth: np.ndarray, broadest: float, noise: float) -> np.ndarray:
    """Return the light that each pixel would have without ink."""
    tones = (smooth + 0.5).astype(np.uint8)
    widest = int(min(1.5 * broadest, max(tones.shape) / 4)) + 1
    around = np.maximum(closed(tones, widest, beyond=False), 1).astype(np.float32)
    dips = 1 - tones / around
    # Strokes have steep sides, and the dips that fading light makes do not.
    beside = grown(tones, 2).astype(np.float32)
    steep = (beside - tones > np.maximum(0.4 * dips * around, 12 + 2 * noise)) & (dips > _FAINTEST_INK)
    if not steep.any():
        return closed(tones, int(broadest / 2) + 1).astype(np.float32)
    depth = quantile(dips[steep], 0.95)
    pen = pen_width((dips > 0.6 * depth) & grown(steep, widest // 2))
    paper = closed(tones, min(int(max(broadest / 2, 1.5 * pen)) + 1, widest)).astype(np.float32)

    # That follows light as it fades towards an edge, but it also sinks into a stroke along the edge.
    sunk = beside - paper > max(0.25 * depth, 0.1) * beside + 3 * noise
    is_shadow = depth < 0.6 and not (paper - tones > 0.6 * depth * paper).any()  # and nothing is written
    if is_shadow or not sunk.any():
        return paper
    reach = min(int(pen) + 2, widest)
    level = closed(tones, reach, beyond=False).astype(np.float32)
    sunk &= (level >= beside - 3) & (beside - paper > 0.6 * (level - paper))
    return np.where(grown(sunk, 2 * reach) & (paper < 0.85 * level), level, paper)


def _desk(pixels: np.ndarray, light: np.ndarray, darkness: np.ndarray) -> np.ndarray | None:
    """Find what is too dark to be paper in shade, or is dim and has a grain or hue that paper lacks."""
    dim, some = _some(light) < 0.72, _some(darkness)
    if not dim.any() or dim.all():
        return None
    desk = light < _DESK
    if min(light.shape) >= 200 and dim.mean() > 0.02:  # In less, there is no telling grain from ink.
        grain, plain = (quantile(some[part], 0.3) for part in (dim, ~dim))
        if 2.5 * max(plain, 0) + 0.025 < grain and quantile(some[dim], 0.8) < 0.35:
            desk = light < 0.72
        elif pixels.ndim == 3:
            desk |= (light < 0.72) & _is_off_colour(pixels, light)
    return grown(desk, 2) if desk.any() else None


def _is_off_colour(pixels: np.ndarray, light: np.ndarray) -> np.ndarray:
    small = np.asarray(Image.fromarray(pixels).reduce(max(light.shape) // 200 + 1))
    colours = np.stack([closed(plane, 3) for plane in small.transpose(2, 0, 1)], -1) + np.float32(10)
    colours /= colours.sum(axis=-1, keepdims=True)
    lit = resized(light, small.shape)
    unlike = np.linalg.norm(colours - np.median(colours[lit >= quantile(lit, 0.8)], axis=0), axis=-1) > 0.11
    return resized(grown(unlike).view(np.uint8), light.shape, Image.Resampling.NEAREST) > 0


def _colours(pixels: np.ndarray, grey: np.ndarray, gain: np.ndarray, darkness: np.ndarray) -> np.ndarray:
    bare = (_some(darkness) <= quantile(_some(darkness), 0.6)) & (_some(gain) > 0)
    if not bare.any():
        bare[:] = True
    tint = np.maximum(_some(pixels)[bare].mean(axis=0), 1) / max(_some(grey)[bare].mean(), 1)
    cast = grey[..., None] - pixels / np.maximum(tint, 0.3).astype(np.float32)
    cast *= gain[..., None]
    cast += darkness[..., None]
    return cast
