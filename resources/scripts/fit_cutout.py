"""Fit the weights by which a single character is cut out of its picture: score/cutout.json.

    python resources/scripts/fit_cutout.py DATA

DATA is the folder of real handwriting. The weights are fitted on characters cropped from its
photos-validate.zip, on its validation scans, and on made-up pictures of validation ink. Fit them again after
fit_pictures.py. It prints the top-1 of each set, by weights that were fitted on the set's other half.
"""

import argparse
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from fit_pictures import Copyist, photographs
from PIL import Image

from xiezi import Recognizer
from xiezi.charsets import is_hanzi, narrow
from xiezi.data.sources import read_samples
from xiezi.decoding.fitting import Contest, likeliest
from xiezi.decoding.weights import Weights, save_weights
from xiezi.lines.picture_reader import PictureReader
from xiezi.page.character import character_ink
from xiezi.page.survey import Sheet
from xiezi.pictures import Picture
from xiezi.pictures.tile import tile_of
from xiezi.recognition.cutout import SURE, choose, rivals
from xiezi.results import Box
from xiezi.training.page.scene import make_scene

_FROM_A_PAGE, _FROM_A_LINE, _PHOTOGRAPHED, _DRAWN = 30, 9, 500, 2000
_HEIGHT = 67  # pixels of a crop


class Case(NamedTuple):
    pixels: np.ndarray
    label: str
    half: int


def cropped(data: Path, recognizer: Recognizer, rng: np.random.Generator) -> Iterator[Case]:
    """Yield hanzi with some of their surroundings, wherever the reading of a photograph shows one's place."""
    reader = PictureReader(recognizer, "combined")
    for number, (picture, text) in enumerate(photographs(data, None)):
        found = [one for line in reader.read_page(picture) for one in line.characters]
        label, placed = narrow("".join(text.split())), list[tuple[str, Box]]()
        matcher = SequenceMatcher(None, label, narrow("".join(one.char for one in found)), False)
        for _, a, b, c, d in matcher.get_opcodes():
            placed += zip(label[a:b], (one.box for one in found[c:d]), strict=True) if b - a == d - c else []
        if not (placed := [(char, box) for char, box in placed if is_hanzi(char)]):
            continue
        image = Image.fromarray(picture.pixels)
        size = np.median([max(box.right - box.left, box.bottom - box.top) for _, box in placed])
        for i in rng.permutation(len(placed))[: _FROM_A_PAGE if "\n" in text else _FROM_A_LINE]:
            char, corners = placed[i][0], np.reshape(placed[i][1], (2, 2))
            height = size * rng.uniform(1.15, 1.8)
            reach = np.maximum([height * rng.uniform(0.75, 1.6), height], 1.05 * np.ptp(corners, axis=0)) / 2
            middle = corners.mean(axis=0) + size * rng.normal(0, 0.07, 2)
            box = np.array([middle - reach, middle + reach]).clip(0, image.size)
            width = max(round(_HEIGHT * np.divide(*np.ptp(box, axis=0))), 1)
            crop = image.resize((width, _HEIGHT), Image.Resampling.BICUBIC, tuple(box.ravel()))
            yield Case(np.asarray(crop), char, number % 2)


def scanned(data: Path) -> Iterator[Case]:
    for number, sample in enumerate(
        islice(read_samples(data / "scans" / "hwdb11-100-classes.zip"), 0, None, 4)
    ):
        if sample.picture and sample.label:
            yield Case(sample.picture.pixels, sample.label, number % 2)


def made_up(data: Path, rng: np.random.Generator) -> Iterator[Case]:
    """Yield random hanzi. Unlike those of prose, most have halves that could be taken for characters."""
    copyist = Copyist(data)
    for number in range(_PHOTOGRAPHED):
        scene = make_scene("character", (68, 4 * int(rng.integers(14, 28))), copyist, True, rng)
        yield from [Case(scene.pixels, scene.text, number % 2)] * bool(scene.text)
    torch.manual_seed(0)
    for number, (pixels, char) in enumerate(copyist.drawn(_DRAWN, rng)):
        yield Case(np.pad(pixels, rng.choice([0, 3, 8, 16]), constant_values=255), char, number % 2)


def contest(case: Case, recognizer: Recognizer) -> Contest:
    sheet = Sheet(Picture(case.pixels))
    first = tile_of(character_ink(sheet))
    row = recognizer.probabilities([first])[0]
    if row.max() > SURE or not first.any():
        return Contest([{}], [recognizer.card.charset[row.argmax()] == case.label])
    _, classes, features = rivals(sheet, first, recognizer.probabilities)
    return Contest(features, [recognizer.card.charset[i] == case.label for i in classes])


def fitted(contests: list[Contest]) -> Weights:
    return likeliest([one for one in contests if any(one.right) and not all(one.right)], {})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    data, rng = parser.parse_args().data, np.random.default_rng(0)
    recognizer = Recognizer.load(device="cpu", task="image")
    cases = {
        "cropped": cropped(data, recognizer, rng),
        "scanned": scanned(data),
        "made up": made_up(data, rng),
    }
    sets = {name: [(contest(one, recognizer), one.half) for one in found] for name, found in cases.items()}
    every = [pair for pairs in sets.values() for pair in pairs]
    weights = [fitted([one for one, own in every if own != half]) for half in (0, 1)]
    for name, pairs in sets.items():
        first = np.mean([one.right[0] for one, _ in pairs])
        chosen = np.mean([one.right[choose(one.features, weights[half])] for one, half in pairs])
        print(f"{name}, {len(pairs)}: {first:.1%} by the page network's cut, {chosen:.1%} by the chosen one")
    save_weights("cutout", fitted([one for one, _ in every]))


if __name__ == "__main__":
    main()
