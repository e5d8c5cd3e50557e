"""Tell ink from paper, whatever their colours and however they are lit."""

from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image

from xiezi.pictures.blobs import Runs
from xiezi.pictures.filters import blurred, closed, grown, quantile, resized

_FAINTEST_INK = 0.07  # of the paper's light
_NOISY = 0.015  # a deviation, in the same unit, from which smoothing helps more than it blurs
_DESK = 0.27  # of the brightest paper: anything darker over a wide area is not the sheet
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

    def level(self) -> float:
        """The darkness of full ink, or 0 if nothing stands out from the paper."""
        clear = self.darkness[self.darkness > max(1.6 * self.floor, _FAINTEST_INK)]
        if not clear.size:
            return 0.0
        # Faint ruling can outnumber the ink by far.
        return quantile(clear[clear >= 0.5 * quantile(clear, max(1 - 20 / clear.size, 0.95))], 0.95)


def find_marks(pixels: np.ndarray, broadest: float) -> Marks:
    """Up to the width `broadest`, in pixels, a dark patch is taken for a stroke and not for a shadow."""
    if pixels.ndim == 3 and np.abs(np.diff(pixels[::2, ::2].astype(np.int16))).max() < 12:
        pixels = pixels[..., 1]
    grey = _grey(pixels)
    if pixels.ndim == 2 and (white := _spotless_white(grey)):
        return Marks(1 - grey * np.float32(1 / white), 0.02)
    if _is_light_on_dark(grey):
        grey, pixels = ~grey, ~pixels

    smooth = blurred(grey)
    noise = 1.85 * quantile(np.abs(_some(grey) - _some(smooth)), 0.5)
    paper = _paper(smooth, broadest)
    bright = max(quantile(_some(paper), 0.98), 1)
    # In deep shade, dividing by the little light that there is would make ink out of noise.
    gain = 1 / np.maximum(paper, max(0.45 * bright, 40))
    noisy = noise > _NOISY * bright
    darkness = (paper - (smooth if noisy else grey)) * gain

    if (desk := _desk(paper / bright, darkness)) is not None:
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
    """The usual width of the strokes in a mask."""
    lengths = np.concatenate([Runs.of(mask).lengths, Runs.of(mask.T).lengths])
    return quantile(lengths, 0.4) if lengths.size else 1.0


def _some(values: np.ndarray) -> np.ndarray:
    """Enough of a map for its statistics."""
    step = int((values.shape[0] * values.shape[1] / 20_000) ** 0.5) + 1
    return values[::step, ::step]


def _grey(pixels: np.ndarray) -> np.ndarray:
    """Lightness or, where ink and paper differ chiefly in hue, the colour in which they differ most."""
    if pixels.ndim == 2:
        return pixels
    grey = np.asarray(Image.fromarray(pixels).convert("L"))
    spreads = _some(pixels).reshape(-1, 3).std(axis=0)
    return pixels[..., spreads.argmax()] if spreads.max() > 2.5 * _some(grey).std() + 2 else grey


def _spotless_white(grey: np.ndarray) -> int:
    """The paper's one tone, if it is light and shows all over the picture, as in a cleaned scan. Else 0."""
    white = int(grey.max())
    bare = grey >= white - 3
    if white < 128 or np.count_nonzero(bare) < 0.45 * bare.size:
        return 0
    rows, columns = (np.arange(4) * side // 4 for side in bare.shape)
    return white * bool(np.logical_or.reduceat(np.logical_or.reduceat(bare, rows), columns, axis=1).all())


def _is_light_on_dark(grey: np.ndarray) -> bool:
    """Ink is what is both narrow and unlike the most of its surroundings. A sheet or a shadow is neither."""
    small = np.asarray(Image.fromarray(grey).reduce(int((grey.size / 250_000) ** 0.5) + 1))
    if _is_bold_and_tight(small):
        return False
    points = resized(small, (_GRID, _GRID), Image.Resampling.NEAREST)
    votes = sliding_window_view(np.pad(points, _WINDOW // 2, "reflect"), (_WINDOW, _WINDOW))
    usual = np.sort(votes.reshape(_GRID, _GRID, -1), kind="stable")[..., _WINDOW**2 // 2]

    def darkness(tones: np.ndarray, around: np.ndarray) -> float:
        around = resized(~grown(~around), tones.shape, Image.Resampling.NEAREST)
        total = 0.0
        for share, weight in ((32, 1), (8, 0.02)):  # Broad marks count only if there are no fine ones.
            filled = np.minimum(around, closed(tones, max(tones.shape) // share + 2))
            dips = np.square(np.maximum(filled, tones) - tones, dtype=np.float32)
            total += weight * float(np.vdot(dips, dips))
        return total

    dark, light = darkness(small, usual), darkness(~small, ~usual)
    return light > dark * (3 if quantile(usual, 0.5) > 127 else 1)


def _is_bold_and_tight(grey: np.ndarray) -> bool:
    """A heavy black 国, cut close, is mostly dark and dark all round, and still is not white on black."""
    light = grey > (int(grey.max()) + int(grey.min())) // 2
    rim = np.concatenate([light[1 % len(light)], light[-2 % len(light)], light[:, 0], light[:, -1]])
    return bool(0.36 < light.mean() < 0.6 and rim.mean() < 0.7 and quantile(grey[light], 0.3) > 200)


def _paper(smooth: np.ndarray, broadest: float) -> np.ndarray:
    """The light that each pixel would have without ink."""
    tones = (smooth + 0.5).astype(np.uint8)
    widest = int(min(1.5 * broadest, max(tones.shape) / 4)) + 1
    dips = 1 - tones / np.maximum(closed(tones, widest, beyond=False), 1).astype(np.float32)
    # Strokes have steep sides, and the dips that fading light makes do not.
    steep = grown(tones, 2) - tones > 0.5 * dips * np.maximum(tones, 128)
    edges = dips[steep & (dips > _FAINTEST_INK)]
    depth = quantile(edges, 0.95) if edges.size else 1.0
    pen = pen_width(dips > 0.6 * depth)
    following = closed(tones, min(int(max(broadest / 2, 1.5 * pen)) + 1, widest))
    level = closed(tones, min(int(pen) + 2, widest), beyond=False)
    # Light that fades towards an edge is followed. A stroke along the edge is a deep and narrow dip.
    stroke = following < level * np.float32(1 - max(0.6 * depth, 0.1))
    if stroke.any():
        following = np.where(grown(stroke, 2), np.maximum(following, level), following)
    return following.astype(np.float32)


def _desk(light: np.ndarray, darkness: np.ndarray) -> np.ndarray | None:
    """What is too dark to be paper in shade, or is dim and has a grain that the paper lacks."""
    dim, some = _some(light) < 0.72, _some(darkness)
    if not dim.any() or dim.all():
        return None
    grained = quantile(some[dim], 0.4) > 2.5 * max(quantile(some[~dim], 0.4), 0) + 0.025
    desk = light < (0.72 if grained else _DESK)
    return grown(desk, 2) if desk.any() else None


def _colours(pixels: np.ndarray, grey: np.ndarray, gain: np.ndarray, darkness: np.ndarray) -> np.ndarray:
    bare = (_some(darkness) <= quantile(_some(darkness), 0.6)) & (_some(gain) > 0)
    if not bare.any():
        bare[:] = True
    tint = np.maximum(_some(pixels)[bare].mean(axis=0), 1) / max(_some(grey)[bare].mean(), 1)
    cast = grey[..., None] - pixels / np.maximum(tint, 0.3).astype(np.float32)
    cast *= gain[..., None]
    cast += darkness[..., None]
    return cast
