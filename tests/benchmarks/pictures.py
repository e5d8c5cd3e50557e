"""Print the image model's accuracy on real scans, and its time beside PP-OCR's, as in the model card.

pip install -e '.[peers]'    # for --peer
XIEZI_DATA=... python tests/benchmarks/pictures.py [--model FILE] [--peer]
"""

import argparse
import time

import numpy as np
from PIL import Image

from real_data import data_folder
from xiezi import Recognizer
from xiezi.analysis.evaluation.scores import Scores
from xiezi.charsets import hanzi_table
from xiezi.data.sources import read_samples
from xiezi.devices import limit_threads


def accuracy(recognizer, folder):
    table = hanzi_table()

    def answers(name):
        return [(s.label, found) for s, found in recognizer.recognize_samples(read_samples(folder / name))]

    def row(title, results):
        scores = Scores(recognizer.card.charset)
        for label, candidates in results:
            scores.add(label, candidates)
        cells = (f"{scores.samples:,}", *(f"{v:.2%}" for v in (scores.top(1), scores.top(10), scores.ece)))
        print(f"| {title} | {' | '.join(cells)} |", flush=True)

    print("| data | samples | top-1 | top-10 | calibration error |\n|---|---:|---:|---:|---:|")
    casia, traditional = answers("hwdb11-test.zip"), answers("traditional-test.zip")
    row("`hwdb11-test`, hanzi", [a for a in casia if a[0] in table])
    row("its letters, digits and symbols", [a for a in casia if a[0] not in table])
    row("`traditional-test`", traditional)
    row(
        "its images beyond level 1",
        [a for a in traditional if a[0] not in table or "gb1" not in table[a[0]].sets],
    )
    row("`bank-forms-test`", answers("bank-forms-test.zip"))


def race(recognizer, folder, count=400):
    from peers import PaddleOcr

    paddle, table = PaddleOcr().engine, hanzi_table()
    engines = {
        "Xiezi": lambda image: [candidate.char for candidate in recognizer.recognize_image(image)],
        "PP-OCR": lambda image: paddle(image, use_det=False, use_cls=False).txts or [],
    }
    print("\n| data | engine | top-1 | median time |\n|---|---|---:|---:|")
    for name in ("hwdb11-test", "traditional-test", "bank-forms-test"):
        samples = [sample for sample in read_samples(folder / f"{name}.zip") if sample.label in table]
        samples = [samples[i] for i in np.random.default_rng(0).permutation(len(samples))[:count]]
        images = [Image.fromarray(sample.picture.pixels).convert("RGB") for sample in samples]
        for engine, recognize in engines.items():
            times, right = [], []
            for sample, image in zip(samples, images, strict=True):
                start = time.perf_counter()
                right.append(sample.label in recognize(image)[:1])
                times.append(time.perf_counter() - start)
            print(
                f"| `{name}` | {engine} | {np.mean(right):.1%} | {1000 * np.median(times):.1f} ms |",
                flush=True,
            )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", action="append")
    parser.add_argument("--peer", action="store_true", help="also race PP-OCR, on 400 hanzi of each set")
    options = parser.parse_args()
    folder = data_folder() / "scans"
    limit_threads(1)
    recognizer = Recognizer.load(options.model, "cpu", "image")
    accuracy(recognizer, folder)
    if options.peer:
        race(recognizer, folder)


if __name__ == "__main__":
    main()
