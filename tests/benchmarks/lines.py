"""Accurate rate and CPU time of the shipped ways of reading pictures of lines, and of PP-OCR, on one thread.

XIEZI_DATA=... python tests/benchmarks/lines.py [--sets generated|photos|test] [--peer] [--model FILE]

The generated sets are written by the image model's validation writers. `--peer` needs
`pip install -e '.[peers]'`.
"""

import argparse
import sys
import time
from collections import defaultdict
from itertools import pairwise
from pathlib import Path

import numpy as np
from PIL import Image

sys.path.insert(0, str(Path(__file__).parents[1]))

from assembled_lines import edit_distance
from drawn_pages import line_strokes, page_picture
from inks import templates, written
from real_data import data_folder
from xiezi import Recognizer
from xiezi.charsets import is_hanzi, narrow
from xiezi.data.sources import find_sources, read_samples
from xiezi.devices import limit_threads
from xiezi.lines.method import Method
from xiezi.lines.picture_reader import PictureReader
from xiezi.model.writers import writer_digest
from xiezi.pictures import Picture


def hands(sources):
    """Each writer's strokes for each character."""
    found = defaultdict(dict)
    for sample in (sample for source in sources for sample in source.samples()):
        found[sample.writer][sample.label] = sample.ink.strokes()
    return [*found.values()]


def handwritten(texts, hand, rng):
    """A page and its text. The writers wrote only hanzi, so the other characters are imitated templates."""
    gaps, wave, lines = (rng.uniform(-0.12, 0.02), rng.uniform(0.15, 0.4)), rng.uniform(0, 0.15), []
    for text in texts:
        characters = [hand.get(char) or written(char, int(rng.integers(10**6))) for char in text]
        lines.append(line_strokes(text, characters, rng, gaps, wave))
    look = rng.uniform(1.25, 1.9), rng.uniform(-8, 8), rng.uniform(2, 4), rng.random() < 0.3
    return Picture.of(page_picture(lines, *look)), "\n".join(texts)


def prose_pages(writers, sentences, count, rng):
    for number in range(count):
        hand = writers[number % len(writers)]
        text = "".join(rng.choice(sentences, 12))
        text = "".join(c for c in text if c in hand or (not is_hanzi(c) and c in templates()))
        ends = np.cumsum([0, *rng.permutation([24, 24, 23, 22, int(rng.integers(2, 12))])])
        yield handwritten([text[start:end] for start, end in pairwise(ends)], hand, rng)


def random_pages(writers, count, rng):
    for number in range(count):
        hand = writers[number % len(writers)]
        yield handwritten(["".join(rng.choice([*hand], 16)) for _ in range(3)], hand, rng)


def scanned_lines(scans, count, rng):
    """Random scans by many writers side by side: near their own sizes, or all of one height."""
    for number in range(count):
        chosen = [scans[i] for i in rng.integers(len(scans), size=rng.integers(4, 20))]
        paper, left, widest_gap = np.full((200, 4000), 255, np.uint8), 8, rng.uniform(8, 30)
        for sample in chosen:
            image = Image.fromarray(sample.picture.pixels)
            scale = 64 / image.height if number % 2 else (72 / max(image.size)) ** 0.7
            image = image.resize([round(side * scale) for side in image.size], Image.Resampling.BICUBIC)
            place = paper[(200 - image.height) // 2 :, left:][: image.height, : image.width]
            np.minimum(place, image, out=place)
            left += image.width + int(rng.uniform(-3, widest_gap))
        yield Picture(paper[50:150, : left + 8]), "".join(sample.label for sample in chosen)


def generated_sets(data, sources, count, seed=0):
    writers, rng = hands(sources), np.random.default_rng(seed)
    sentences = (data / "text" / "simplified-validate.txt").read_text(encoding="utf-8").splitlines()
    scans = [*read_samples(data / "scans" / "hwdb11-100-classes.zip")]
    return {
        "pages of prose": [*prose_pages(writers, sentences, count, rng)],
        "pages of random characters": [*random_pages(writers, count, rng)],
        "lines of random scans": [*scanned_lines(scans, 4 * count, rng)],
    }


def test_sets(data):
    return {
        name: [(sample.picture, sample.label) for sample in read_samples(data / "scans" / name)]
        for name in ("stitched-lines-test.zip", "006-P16.dgrl")
    }


def photo_sets(data):
    found = read_samples(data / "scans" / "photos-validate.zip")
    samples = [(sample.picture, sample.label.replace("\\n", "\n")) for sample in found]
    return {
        "photos-validate, pages": [sample for sample in samples if "\n" in sample[1]],
        "photos-validate, lines": [sample for sample in samples if "\n" not in sample[1]],
    }


def paddle_ocr():
    """A lone line goes straight to its recogniser, and a page to its detector first."""
    from peers import PaddleOcr

    engine = PaddleOcr().engine

    def read(picture, is_page):
        pixels = np.asarray(Image.fromarray(picture.pixels).convert("RGB"))
        return "".join(engine(pixels, use_det=is_page, use_cls=False).txts or [])

    return read


def ours(recognizer, method):
    reader = PictureReader(recognizer, method)
    return lambda picture, _: "".join(line.text for line in reader.read_page(picture))


def plain(text):
    return narrow("".join(text.split()))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--sets", choices=["generated", "photos", "test"], default="generated")
    parser.add_argument("--count", type=int, default=21, help="generated pages of each kind")
    shipped = [Method.COMBINED, Method.SEGMENT, Method.CRNN]
    parser.add_argument("--methods", type=Method, nargs="*", default=shipped)
    parser.add_argument("--peer", action="store_true")
    parser.add_argument("--model", type=Path, action="append")
    parser.add_argument("--writers", type=Path, nargs="+", help="ink instead of the validation writers'")
    args, data = parser.parse_args(), data_folder()
    limit_threads(1)
    recognizer = Recognizer.load(args.model, "cpu", "image")
    if args.sets == "test":
        sets = test_sets(data)
    elif args.sets == "photos":
        sets = photo_sets(data)
    else:
        held = recognizer.card.training.validation_writers
        sources = find_sources(args.writers or [data / "ink" / "olhwdb11-train"])
        sources = [
            s
            for s in sources
            if args.writers or writer_digest(Path(s.name).name.partition(".")[0].partition("-")[0]) in held
        ]
        sets = generated_sets(data, sources, args.count)
    engines = {method: ours(recognizer, method) for method in args.methods}
    engines |= {"PP-OCR": paddle_ocr()} if args.peer else {}
    print("| set | characters | method | accurate rate | CPU ms a character |\n|---|---:|---|---:|---:|")
    for name, pictures in sets.items():
        total = sum(len(plain(text)) for _, text in pictures)
        for engine, read in engines.items():
            read(next(iter(sets.values()))[0][0], False)  # Loading is not timed.
            start = time.process_time()
            found = [read(picture, "\n" in text) for picture, text in pictures]
            spent = 1000 * (time.process_time() - start) / total
            errors = sum(edit_distance(plain(a), plain(b)) for a, (_, b) in zip(found, pictures, strict=True))
            print(f"| {name} | {total:,} | {engine} | {1 - errors / total:.1%} | {spent:.1f} |", flush=True)


if __name__ == "__main__":
    main()
