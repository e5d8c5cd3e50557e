"""Top-1 of the image model on real scans, spoilt in each of the ways that cleaning is meant to undo.

python tests/benchmarks/cleaning.py SCANS [--samples 300] [--only NAME,...] [--sheet failures.png]

The handwriting is real and the damage is synthetic. SCANS holds clean, closely cut characters.
"""

import argparse
import sys
import time
from pathlib import Path

import numpy as np
from PIL import Image

sys.path.insert(0, str(Path(__file__).parents[1]))

import photographs as ph
from xiezi import Recognizer
from xiezi.data.sources import read_samples
from xiezi.pictures import Picture
from xiezi.pictures.cleaning import character_tile
from xiezi.pictures.tile import TILE, tile_of

CREAM, WOOD = (240, 232, 210), (60, 45, 35)


def roomy(ink, times=1.4):
    return ph.placed(ink, (int(max(ink.shape) * times),) * 2)


def plain(ink, colour=ph.BLACK, paper=ph.WHITE):
    return ph.photograph((ink, colour), paper=paper)


def boxed(ink, rng, colour, pen=ph.BLACK, guides="", room=1.5):
    ink = roomy(ink, room)
    side = len(ink)
    dash = rng.uniform(3, 6) * bool(guides)
    frame = ph.box(side, side * rng.uniform(0.01, 0.09), rng.uniform(1, 2.8), guides, dash)
    return ph.photograph((ph.turned(frame, rng.uniform(-1, 1)), colour), (ink, pen))


def lined(ink, rng, colour, squared):
    spacing = max(ink.shape) * rng.uniform(0.5, 1.1)
    ink = roomy(ink, 1.8)
    return ph.photograph(
        (ph.ruled(ink.shape, spacing, 1.4, squared, rng.uniform(-4, 4)), colour), (ink, ph.BLACK)
    )


def crowded(ink, rng, other):
    height, width = ink.shape
    gap, shown = (int(max(ink.shape) * rng.uniform(*span)) for span in ((0.06, 0.2), (0.08, 0.25)))
    shape = (int(height * 1.25), width + 2 * (gap + shown))
    sides = [(shown - other.shape[1], height // 8), (shape[1] - shown, height // 8)][rng.integers(2) :]
    return plain(np.max([ph.placed(ink, shape), *(ph.placed(other, shape, at) for at in sides)], axis=0))


def dusty(ink, rng):
    side = 5 * max(ink.shape)
    ink = ph.placed(ink, (side, side), tuple(rng.integers(side // 10, side * 7 // 10, 2)))
    return plain(np.maximum(ink, ph.specks(ink.shape, rng, 12, rng.uniform(1.5, 3.5))))


def on_desk(ink, rng):
    ink = roomy(ink, 3)
    sheet = ph.placed(np.ones((int(len(ink) * rng.uniform(0.6, 0.95)),) * 2, np.float32), ink.shape)
    return ph.photograph((ph.turned(sheet, rng.uniform(-6, 6)), CREAM), (ink, ph.BLUE), paper=WOOD)


def camera(pixels, rng):
    return ph.jpeg(ph.noisy(ph.shaded(pixels, rng, 0.6), rng, 4), 70)


SPOILERS = {
    "as scanned": lambda ink, rng, _: (255 - 255 * ink).round().astype(np.uint8),
    "padded to a square": lambda ink, rng, _: plain(roomy(ink, 1)),
    "light on dark": lambda ink, rng, _: plain(roomy(ink), (235, 235, 225), (30, 60, 45)),
    "light on dark, cut close": lambda ink, rng, _: plain(ink, ph.WHITE, ph.BLACK),
    "blue ink on cream": lambda ink, rng, _: plain(roomy(ink), ph.BLUE, CREAM),
    "black ink on red": lambda ink, rng, _: camera(plain(roomy(ink), ph.BLACK, ph.RED), rng),
    "pencil, photographed": lambda ink, rng, _: camera(plain(roomy(ink), ph.PENCIL, CREAM), rng),
    "uneven light": lambda ink, rng, _: ph.shaded(plain(roomy(ink)), rng, 0.35),
    "uneven light, cut close": lambda ink, rng, _: ph.shaded(plain(ink), rng),
    "a shadow's edge": lambda ink, rng, _: ph.shaded(plain(roomy(ink, 1.8)), rng, 0.5, edge=True),
    "noise": lambda ink, rng, _: ph.noisy(plain(roomy(ink), paper=CREAM), rng, 15),
    "JPEG at quality 20": lambda ink, rng, _: ph.jpeg(plain(roomy(ink), ph.RED), 20),
    "thick strokes": lambda ink, rng, _: camera(plain(ph.thickened(ink, 1)), rng),
    "wide margins with specks": lambda ink, rng, _: dusty(ink, rng),
    "a sheet on a dark desk": lambda ink, rng, _: camera(on_desk(ink, rng), rng),
    "neighbours at the edges": crowded,
    "black box": lambda ink, rng, _: boxed(ink, rng, ph.BLACK),
    "black box, touched": lambda ink, rng, _: boxed(ink, rng, ph.BLACK, room=1.12),
    "black box, photographed": lambda ink, rng, _: camera(boxed(ink, rng, ph.BLACK, ph.BLUE), rng),
    "red 米字格": lambda ink, rng, _: boxed(ink, rng, ph.GUIDE_RED, guides="米"),
    "red 米字格, red ink": lambda ink, rng, _: boxed(ink, rng, ph.GUIDE_RED, ph.RED, "米"),
    "green 田字格, pencil, photographed": lambda ink, rng, _: camera(
        boxed(ink, rng, ph.GUIDE_GREEN, (110, 110, 115), "田"), rng
    ),
    "black 田字格": lambda ink, rng, _: boxed(ink, rng, ph.BLACK, guides="田"),
    "black ruled lines": lambda ink, rng, _: lined(ink, rng, ph.BLACK, squared=False),
    "blue squared paper, photographed": lambda ink, rng, _: camera(lined(ink, rng, ph.GUIDE_BLUE, True), rng),
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scans")
    parser.add_argument("--samples", type=int, default=300)
    parser.add_argument("--first", type=int, default=0, help="another first sample gives other samples")
    parser.add_argument("--only", help="parts of the names of some kinds of damage, with commas between")
    parser.add_argument("--sheet", help="draw the pictures that the damage made wrong, beside their tiles")
    options = parser.parse_args()
    samples = list(read_samples(options.scans))
    samples = samples[options.first :: max(len(samples) // options.samples, 1)][: options.samples]
    inks = [1 - sample.picture.pixels.astype(np.float32) / 255 for sample in samples]
    recognizer = Recognizer.load(device="cpu", task="image")

    def right(tiles):
        read = recognizer.recognize_many(tiles, top=1)
        return np.array([bool(c) and c[0].char == s.label for c, s in zip(read, samples, strict=True)])

    base = right(map(tile_of, inks))
    print(f"{len(samples)} scans, top-1 {base.mean():.1%} with no damage and no cleaning\n")
    print("| Damage | Top-1 | CPU ms to clean |\n|---|---|---|")
    names = [name for name in SPOILERS if any(part in name for part in (options.only or "").split(","))]
    sheet = Image.new("RGB", (8 * 3 * TILE, len(names) * 100), "grey")
    for row, name in enumerate(names):
        rng = np.random.default_rng(0)
        pictures = [
            Picture(SPOILERS[name](ink / ink.max(), rng, inks[i - 1] / inks[i - 1].max()))
            for i, ink in enumerate(inks)
        ]
        start = time.process_time()
        tiles = [*map(character_tile, pictures)]
        spent = (time.process_time() - start) / len(tiles)
        found = right(tiles)
        print(f"| {name} | {found.mean():.1%} | {1000 * spent:.1f} |", flush=True)
        for column, i in enumerate(np.flatnonzero(base & ~found)[:8]):
            shown = Image.fromarray(pictures[i].pixels)
            shown.thumbnail((120, 98))
            sheet.paste(shown, (column * 3 * TILE, row * 100))
            sheet.paste(Image.fromarray(tiles[i]), (column * 3 * TILE + 122, row * 100))
    if options.sheet:
        sheet.save(options.sheet)


if __name__ == "__main__":
    main()
