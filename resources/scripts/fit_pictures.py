"""Fit the weights with which pictures are read: those of each method, and of its runs.

    python resources/scripts/fit_pictures.py DATA runs segment crnn combined-runs combined

DATA is the folder of real handwriting. The weights are fitted on its photos-validate.zip, on lines of
random validation scans and ink, and on made-up photographs of its validation text. Fit them again after
training the page, image or line model.
With --fold, half of the photographs are left out, to measure on.
"""

import argparse
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import chain, cycle, islice
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from PIL import Image, ImageDraw, ImageFont

from xiezi import Recognizer
from xiezi.charsets import Charset, is_hanzi, narrow
from xiezi.data.sources import find_sources, read_samples
from xiezi.decoding.fitting import Contest, Example, fit, likeliest
from xiezi.decoding.lattice import Span
from xiezi.decoding.score import is_prose
from xiezi.decoding.search import Search
from xiezi.decoding.weights import Weights, load_weights, save_weights
from xiezi.ink import Ink
from xiezi.ink.tidy import tidy
from xiezi.lines.method import Method
from xiezi.lines.page.ctc import CtcProposer
from xiezi.lines.page.segmenter import REACH, Segmenter
from xiezi.lines.picture_reader import PictureReader
from xiezi.page.layout import Row
from xiezi.pictures import Picture
from xiezi.templates import first_template
from xiezi.training.page.hand import Vocabulary
from xiezi.training.page.scene import make_scene
from xiezi.training.synthesis.draw import as_bytes, draw
from xiezi.training.synthesis.font import BUNDLED
from xiezi.training.synthesis.glyphs import Glyph
from xiezi.training.tensors import ink_batch

Proposer = Segmenter | CtcProposer

_METHODS = {
    "runs": Method.SEGMENT,
    "segment": Method.SEGMENT,
    "crnn": Method.CRNN,
    "combined-runs": Method.COMBINED,
    "combined": Method.COMBINED,
}
_WRITERS = ("1033", "1037", "1089", "1133", "1137", "1181", "1189")  # No shipped model trained on these.
_SCANNED_LINES, _DRAWN_LINES, _WRITTEN_LINES, _PRINTED_LINES = 16, 70, 40, 70
_COLUMNS, _FLAT = 30, "一一二二三三六言云工"
_MEETING = r"(?<=[一-鿿])(?=[0-9A-Za-z])|(?<=[0-9A-Za-z])(?=[一-鿿])"
_ALIKE = 0.4  # A row is taken for a line of the label if their texts are this alike.
_IN_LABEL = 6.0  # nats for a character that the label holds, while the true cuts are looked for


class Page(NamedTuple):
    rows: list[Row]
    label: str
    loosely_spaced: bool
    """Only print shows for sure whether a number or a Latin word has spaces around it."""


class Labelled(NamedTuple):
    row: Row
    spans: dict[Span, np.ndarray]
    text: str
    context: str


class Copyist(Vocabulary):
    """Copies out sentences, with a few writers' hanzi and many writers' letters and digits."""

    def __init__(self, data: Path) -> None:
        self.glyphs = self  # type: ignore[assignment]
        self._inks: dict[str, list[Ink]] = defaultdict(list)
        sources = find_sources([data / "ink" / "olhwdb11-train", data / "ink" / "ascii-train.jsonl.gz"])
        for source in (one for one in sources if Path(one.name).name.startswith((*_WRITERS, "ascii"))):
            for sample in source.samples():
                self._inks[sample.label or ""].append(sample.ink)
        self._sampled = [*filter(is_hanzi, self._inks)]
        lines = (data / "text" / "simplified-validate.txt").read_text(encoding="utf-8").splitlines()
        # They are to teach digits and Latin, of which the photographs have few.
        self._starts = [
            [
                line[max(found.start() - 3, 0) :] + line
                for line in lines
                for found in re.finditer(pattern, line)
            ]
            for pattern in (r"[0-9]{2,}", r"[A-Za-z]{3,}", r"[A-Za-z]+ [A-Za-z]")
        ]

    def pick(self, char: str, rng: np.random.Generator) -> Glyph:
        return Glyph(char, self.ink(char, rng), True)

    def ink(self, char: str, rng: np.random.Generator) -> Ink:
        template = first_template(char)
        inks = self._inks.get(char) or [template.ink if template else self._inks["一"][0]]
        return tidy(inks[rng.integers(len(inks))])

    def any(self, rng: np.random.Generator) -> str:
        return self._sampled[rng.integers(len(self._sampled))]

    def drawn(self, count: int, rng: np.random.Generator) -> list[tuple[np.ndarray, str]]:
        """Return so many random hanzi, each drawn as if scanned alone."""
        chars = [self.any(rng) for _ in range(count)]
        tiles = as_bytes(draw(ink_batch([self.ink(char, rng) for char in chars])))
        crops = [tile[np.ix_(tile.any(axis=1), tile.any(axis=0))] for tile in tiles]
        return [(255 - crop, char) for crop, char in zip(crops, chars, strict=True)]

    def hanzi(self, rng: np.random.Generator) -> str:
        return str(rng.choice([*filter(is_hanzi, self._starts[0][0])]))

    def hanzi_of(self, count: int, rng: np.random.Generator) -> list[str]:
        """Return so many hanzi of a sentence."""
        return [*islice(filter(is_hanzi, self.text(0, rng)), count)]

    def phrase(self, rng: np.random.Generator) -> str:
        """Return some text as in notes: perhaps numbered, with units, or with spaces around the Latin."""
        text = "".join(islice(self.text(0, rng), 20))
        numbers = [f"{rng.integers(10**size):0{size}}" for size in (3, 4, 2)]
        figure = rng.choice(["{}-{}-{}", "{2}℃", "{2}%", "{}.{}", "{2}/{0}", "", "", ""]).format(*numbers)
        text = re.sub(r"(?<=[一-鿿])(?=[一-鿿])", figure, text, count=1)
        text = str(rng.choice([*"①②③④⑤", *[""] * 8])) + text
        return (re.sub(_MEETING, " ", text) if rng.random() < 0.5 else text).strip()

    def text(self, latin: float, rng: np.random.Generator) -> Iterator[str]:
        sentence = str(rng.choice(self._starts[rng.integers(len(self._starts))]))
        return (char for char in cycle(sentence) if char == " " or first_template(char))


def pasted(scans: list[tuple[np.ndarray, str]], rng: np.random.Generator) -> tuple[Picture, str]:
    """Return a line of single characters, side by side: near their own sizes, or all of one height."""
    paper, left, widest_gap = Image.new("L", (1900, 100), 255), 8, rng.uniform(8, 30)
    level = rng.random() < 0.5
    for image in (Image.fromarray(pixels) for pixels, _ in scans):
        scale = 60 / max(image.height, image.width / 1.7) if level else (68 / max(image.size)) ** 0.8
        image = image.resize((round(image.width * scale), round(image.height * scale)))
        paper.paste(image, (left, 50 - image.height // 2))
        left += image.width + int(rng.uniform(0, widest_gap))
    return Picture.of(paper.crop((0, 0, left, 100))), "".join(label for _, label in scans)


def photographs(data: Path, fold: int | None) -> Iterator[tuple[Picture, str]]:
    for number, sample in enumerate(read_samples(data / "scans" / "photos-validate.zip")):
        if number % 2 != fold and sample.picture and sample.label:
            yield sample.picture, sample.label.replace("\\n", "\n")


def written(data: Path, copyist: Copyist, rng: np.random.Generator) -> Iterator[tuple[Picture, str]]:
    scans = [*islice(read_samples(data / "scans" / "hwdb11-100-classes.zip"), 0, None, 7)]
    for chosen in rng.choice(len(scans), (_SCANNED_LINES, 14)):
        yield pasted([(scans[i].picture.pixels, scans[i].label) for i in chosen], rng)
    torch.manual_seed(0)
    for _ in range(_DRAWN_LINES):
        yield pasted(copyist.drawn(14, rng), rng)
    for _ in range(_WRITTEN_LINES):
        scene = make_scene("line", (48, 640), copyist, False, rng)
        if scene.text:
            yield Picture(scene.pixels), scene.text


def printed(copyist: Copyist, rng: np.random.Generator) -> Iterator[tuple[Picture, str]]:
    for _ in range(_PRINTED_LINES):
        text, paper = copyist.phrase(rng), Image.new("L", (1000, 80), 240)
        ImageDraw.Draw(paper).text((20, 40), text, 30, ImageFont.truetype(BUNDLED, 44), "lm")
        y, width, grey = rng.integers((52, 2, 30), (63, 4, 120)).tolist()
        for x in range(4, 1000 * (rng.random() < 0.5), rng.integers(6, 16)):  # a dotted rule
            ImageDraw.Draw(paper).ellipse((x, y, x + width, y + width), grey)
        yield Picture.of(paper), text
    for _ in range(_COLUMNS):  # The strokes of 二 and 三 lie along them like characters.
        text = "".join(
            char if rng.random() < 0.6 else rng.choice([*_FLAT]) for char in copyist.hanzi_of(9, rng)
        )
        paper, pitch = Image.new("L", (110, 620), 240), rng.uniform(44, 62)
        for place, char in enumerate(text):
            at = 55 + rng.normal(0, 1), 50 + pitch * place + rng.normal(0, 1)
            ImageDraw.Draw(paper).text(at, char, 30, ImageFont.truetype(BUNDLED, 44), "mm")
        yield Picture.of(paper), text


def labelled_rows(page: Page, method: Method, proposer: Proposer) -> Iterator[Labelled]:
    """Yield each row that can be matched with a line of the label."""
    lines = page.label.split("\n")
    for row in page.rows:
        spans = {} if row.vertical and method is not Method.SEGMENT else proposer.spans(row, Charset.ALL)
        choices = Search(load_weights(method)).read([*spans])
        found = narrow("".join(choice.candidates[0].char for choice in choices))
        likeness = [SequenceMatcher(None, found, narrow(line), False).ratio() for line in lines]
        if max(likeness) > _ALIKE:
            number = int(np.argmax(likeness))
            yield Labelled(row, spans, lines[number], "".join(lines[:number]))


def run_contests(labelled: Labelled, segmenter: Segmenter, weights: Weights) -> Iterator[Contest]:
    """Yield, for each run of a row, whether it is a character or a scrap of the reading nearest the label."""
    text = narrow(labelled.text)
    outlines = {
        replace(
            span, features={**span.features, "in label": np.array([c in text for c in narrow(span.chars)])}
        ): box
        for span, box in labelled.spans.items()
    }
    guided = {**weights, "in label": _IN_LABEL, "hanzi": weights["hanzi"] - _IN_LABEL / 2}
    cut = segmenter.cut(labelled.row)
    assert cut
    choices, runs = Search(guided).read([*outlines]), cut.runs
    right, known = np.zeros((2, len(runs.starts)), bool)
    for span, candidates, _ in choices:
        within = (runs.starts >= span.start) & (runs.ends <= span.end)
        own = within & (runs.outlines == outlines[span]).all(axis=1)
        right |= own | (within & (runs.starts == span.start) & (runs.ends == runs.starts[own][0]))
        if narrow(candidates[0].char) in text:
            known |= (runs.starts < span.end) & (runs.ends > span.start)
    for i in np.flatnonzero(known):
        yield Contest(
            [{name: values.item(i) for name, values in runs.measures.items()}, {}], [right[i], not right[i]]
        )


def fitted(name: str, pages: list[Page], recognizer: Recognizer) -> Weights:
    reader, method = PictureReader(recognizer, Method.SEGMENT), _METHODS[name]
    if name == method:
        examples = [
            Example([*one.spans], one.text, one.context, is_prose(one.text), page.loosely_spaced)
            for page in pages
            for one in labelled_rows(page, method, reader.proposer(method))
        ]
        return fit(examples, load_weights(name))
    # It must see the runs that it wrongly passes over.
    segmenter = Segmenter(recognizer, reader.line_model if method is Method.COMBINED else None, 1.5 * REACH)
    rows = [one for page in pages for one in labelled_rows(page, method, segmenter)]
    return likeliest([one for row in rows for one in run_contests(row, segmenter, load_weights(method))], {})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("names", nargs="+", choices=_METHODS)
    parser.add_argument("--fold", type=int, choices=[0, 1], help="leave out the even or the odd photographs")
    args = parser.parse_args()
    recognizer = Recognizer.load(device="cpu", task="image")
    reader = PictureReader(recognizer, Method.SEGMENT)
    copyist, rng = Copyist(args.data), np.random.default_rng(0)
    by_hand = chain(photographs(args.data, args.fold), written(args.data, copyist, rng))
    pages = [
        Page(reader.layout(picture).rows, label, loosely_spaced)
        for loosely_spaced, found in ((True, by_hand), (False, printed(copyist, rng)))
        for picture, label in found
    ]
    for name in args.names:
        save_weights(name, fitted(name, pages, recognizer))
        print(f"{name}: fitted")


if __name__ == "__main__":
    main()
