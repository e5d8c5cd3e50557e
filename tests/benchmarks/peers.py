"""Accuracy and time of Xiezi, Zinnia and PP-OCR on the same samples, on one CPU thread.

sudo apt-get install libzinnia0 tegaki-zinnia-simplified-chinese
pip install -e '.[peers]'
XIEZI_DATA=... python tests/benchmarks/peers.py [--samples N] [--set NAME] [--model FILE]
"""

import argparse
import ctypes
import time

import numpy as np
from PIL import Image, ImageDraw

from real_data import data_folder
from xiezi import Recognizer
from xiezi.data.sources import read_samples
from xiezi.devices import limit_threads

ZINNIA_MODEL = b"/usr/share/tegaki/models/zinnia/handwriting-zh_CN.model"


def fitted(strokes, side, margin):
    points = np.concatenate(strokes)
    low, high = points.min(axis=0), points.max(axis=0)
    scale = side * (1 - 2 * margin) / max((high - low).max(), 1)
    return [(np.array(stroke) - (low + high) / 2) * scale + side / 2 for stroke in strokes]


class Zinnia:
    def __init__(self):
        self.library = ctypes.CDLL("libzinnia.so.0")
        for name in ("recognizer_new", "character_new", "recognizer_classify"):
            getattr(self.library, f"zinnia_{name}").restype = ctypes.c_void_p
        self.library.zinnia_result_value.restype = ctypes.c_char_p
        self.recognizer = ctypes.c_void_p(self.library.zinnia_recognizer_new())
        self.character = ctypes.c_void_p(self.library.zinnia_character_new())
        if not self.library.zinnia_recognizer_open(self.recognizer, ZINNIA_MODEL):
            raise SystemExit("Zinnia's model is not installed.")

    def __call__(self, strokes):
        zinnia, size = self.library, ctypes.c_size_t
        zinnia.zinnia_character_clear(self.character)
        zinnia.zinnia_character_set_width(self.character, size(1000))
        zinnia.zinnia_character_set_height(self.character, size(1000))
        for number, stroke in enumerate(fitted(strokes, 1000, 0.1)):
            for x, y in stroke.astype(int).tolist():
                zinnia.zinnia_character_add(self.character, size(number), x, y)
        result = ctypes.c_void_p(zinnia.zinnia_recognizer_classify(self.recognizer, self.character, size(10)))
        found = [zinnia.zinnia_result_value(result, size(i)).decode() for i in range(10)]
        zinnia.zinnia_result_destroy(result)
        return found


class PaddleOcr:
    """Its recogniser alone, with no detection, on the ink drawn as a picture. It gives one answer."""

    def __init__(self):
        # Xiezi's recogniser has loaded ONNX Runtime by now, with its telemetry off.
        from rapidocr import RapidOCR

        threads = {f"EngineConfig.onnxruntime.{kind}_op_num_threads": 1 for kind in ("intra", "inter")}
        self.engine = RapidOCR(params={"Global.log_level": "error", **threads})

    def picture(self, strokes):
        image = Image.new("RGB", (96, 96), "white")
        for stroke in fitted(strokes, 96, 0.1):
            ImageDraw.Draw(image).line([*map(tuple, stroke), tuple(stroke[-1])], "black", 3, "curve")
        return np.asarray(image)

    def __call__(self, strokes):
        return self.engine(self.picture(strokes), use_det=False, use_cls=False).txts or [""]

    def many(self, inks):
        from rapidocr.ch_ppocr_rec import TextRecInput

        return self.engine.text_rec(TextRecInput(img=[self.picture(strokes) for strokes in inks]))


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--samples", type=int, default=1000)
    parser.add_argument("--set", default="olhwdb11-test.zip", help="a file in the data's ink folder")
    parser.add_argument("--model", help="an ink model, in place of the shipped one")
    options = parser.parse_args()
    count, samples = options.samples, list(read_samples(data_folder() / "ink" / options.set))
    samples = [samples[i] for i in np.random.default_rng(0).permutation(len(samples))[:count]]
    inks = [[stroke.tolist() for stroke in sample.ink.strokes()] for sample in samples]
    limit_threads(1)
    ours, paddle = Recognizer.load(options.model, "cpu"), PaddleOcr()
    engines = {
        "Xiezi": (lambda ink: [c.char for c in ours.recognize(ink)], lambda: list(ours.recognize_many(inks))),
        "Zinnia": (Zinnia(), None),
        "PP-OCR": (paddle, lambda: paddle.many(inks)),
    }
    print("| engine | top-1 | top-10 | median CPU time | samples/s in batches |\n|---|---:|---:|---:|---:|")
    for name, (recognize, in_batches) in engines.items():
        times, answers = [], []
        for ink in inks:
            start = time.process_time()
            answers.append(recognize(ink))
            times.append(time.process_time() - start)
        top1, top10 = (
            np.mean([s.label in a[:k] for s, a in zip(samples, answers, strict=True)]) for k in (1, 10)
        )
        rate = "–"
        if in_batches:
            start = time.process_time()
            in_batches()
            rate = f"{len(inks) / (time.process_time() - start):,.0f}"
        ten = f"{top10:.1%}" if len(answers[0]) > 1 else "–"
        print(f"| {name} | {top1:.1%} | {ten} | {1000 * np.median(times):.2f} ms | {rate} |", flush=True)


if __name__ == "__main__":
    main()
