"""Pictures for tests: writing drawn from the templates or the font, and spoilt as cameras and forms spoil it.

Writing is a map of floats, 0 for paper and 1 for ink. A photograph is an array of bytes.
"""

import io
from itertools import pairwise

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from inks import written
from xiezi_resources import FONTS

BLACK, BLUE, RED, PENCIL = (25, 25, 30), (30, 50, 160), (205, 35, 45), (150, 150, 155)
GUIDE_RED, GUIDE_GREEN, GUIDE_BLUE = (225, 80, 80), (70, 170, 100), (150, 185, 230)
WHITE = (255, 255, 255)
KAI = next(path for path in FONTS.iterdir() if "Kai" in path.name)
_FINE = 4


def _floats(image, size):
    return np.asarray(image.resize(size, Image.Resampling.BOX), np.float32) / 255


def tight(writing):
    rows, columns = (np.flatnonzero((writing > 0.02).any(axis=axis)) for axis in (1, 0))
    return writing[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]


def drawn(paths, shape, width):
    """Paths of (x, y) pixels, with round ends."""
    image = Image.new("L", (shape[1] * _FINE, shape[0] * _FINE))
    pen, radius = ImageDraw.Draw(image), width * _FINE / 2
    for path in paths:
        points = [(x * _FINE, y * _FINE) for x, y in path]
        pen.line(points, 255, round(2 * radius))
        for x, y in points:
            pen.ellipse((x - radius, y - radius, x + radius - 1, y + radius - 1), 255)
    return _floats(image, shape[::-1])


def handwritten(char, size=80, pen=3.0, seed=0):
    paths = [np.array(stroke) * (size / 1000) + pen for stroke in written(char, seed)]
    return tight(drawn(paths, (2 * size, 2 * size), pen))


def printed(text, size=80, font=KAI, bold=0):
    image = Image.new("L", (size * (len(text) + 1), 2 * size))
    face = ImageFont.truetype(str(font), size)
    ImageDraw.Draw(image).text((size / 2, size / 4), text, 255, face, stroke_width=bold)
    return tight(_floats(image, image.size))


def placed(writing, shape, at=None):
    """The writing on a larger or smaller sheet, in the middle unless its top left corner is given."""
    left, top = at or ((shape[1] - writing.shape[1]) // 2, (shape[0] - writing.shape[0]) // 2)
    sheet = Image.new("F", shape[::-1])
    sheet.paste(Image.fromarray(writing), (int(left), int(top)))
    return np.array(sheet)


def turned(layer, degrees):
    return np.array(Image.fromarray(layer).rotate(degrees, Image.Resampling.BILINEAR))


def box(side, inset, width, guides="", dash=0):
    """A square with the guides of a 田 or a 米 in it, which are dashed if a dash has a length."""
    low, middle, high = inset, side / 2, side - inset
    frame = drawn([[(low, low), (high, low), (high, high), (low, high), (low, low)]], (side, side), width)
    lines = [((low, middle), (high, middle)), ((middle, low), (middle, high))] * bool(guides)
    lines += [((low, low), (high, high)), ((low, high), (high, low))] * (guides == "米")
    if dash:
        counts = [int(np.hypot(*np.subtract(*line)) / dash) // 2 * 2 + 2 for line in lines]
        lines = [
            d for line, n in zip(lines, counts, strict=True) for d in [*pairwise(np.linspace(*line, n))][::2]
        ]
    return np.maximum(frame, drawn(lines, (side, side), max(0.6 * width, 1)))


def ruled(shape, spacing, width=1.5, squared=False, degrees=0.0):
    y, x = np.mgrid[: shape[0], : shape[1]].astype(np.float32)
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    x, y = x - shape[1] / 2, y - shape[0] / 2
    places = [y * cos + x * sin, x * cos - y * sin][: 1 + squared]
    offsets = np.min([np.abs(place % spacing - spacing / 2) for place in places], axis=0)
    return (width / 2 + 0.5 - offsets).clip(0, 1).astype(np.float32)


def photograph(*layers, paper=WHITE):
    """Layers of (writing, colour), each over those before it."""
    pixels = np.full((*layers[0][0].shape, 3), paper, np.float32)
    for writing, colour in layers:
        pixels += writing[..., None] * (np.array(colour, np.float32) - pixels)
    return pixels.round().astype(np.uint8)


def shaded(pixels, rng, darkest=0.45, edge=False):
    """Light that fades across the picture and towards its corners or, with `edge`, a shadow over a part."""
    y, x = np.meshgrid(*(np.linspace(-1, 1, side) for side in pixels.shape[:2]), indexing="ij")
    angle = rng.uniform(0, 2 * np.pi)
    along = x * np.cos(angle) + y * np.sin(angle)
    shade = (
        1 / (1 + np.exp(-25 * (along - rng.uniform(-0.3, 0.5)))) if edge else along + 0.4 * (x * x + y * y)
    )
    shade = (shade - shade.min()) / np.ptp(shade)
    return (pixels * (1 - (1 - darkest) * shade)[..., None]).astype(np.uint8)


def noisy(pixels, rng, deviation=8):
    return (pixels + rng.normal(0, deviation, pixels.shape[:2])[..., None]).clip(0, 255).astype(np.uint8)


def jpeg(pixels, quality=50):
    return np.asarray(Image.open(io.BytesIO(saved(pixels, "JPEG", quality=quality))))


def thickened(writing, reach):
    wide = Image.fromarray((np.pad(writing, reach) * 255).astype(np.uint8))
    return _floats(wide.filter(ImageFilter.MaxFilter(2 * reach + 1)), wide.size)


def specks(shape, rng, count, width=2.0):
    return drawn([[point, point] for point in rng.uniform(0, shape[::-1], (count, 2))], shape, width)


def saved(image, kind="PNG", **options):
    """The file of a photograph or of a Pillow image."""
    file = io.BytesIO()
    (image if isinstance(image, Image.Image) else Image.fromarray(image)).save(file, kind, **options)
    return file.getvalue()
