"""What a run would train on, for showing before it starts: data, augmented samples and devices."""

import os
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import torch

from xiezi.data.sources import Source, find_sources
from xiezi.errors import DataError
from xiezi.ink import Ink, Sample
from xiezi.ink.tidy import tidy
from xiezi.pictures.cleaning import character_tile
from xiezi.pictures.tile import TILE
from xiezi.runtime.gpu.devices import available_devices, describe, why_absent
from xiezi.templates import Templates, first_template
from xiezi.training.data.corpus import Corpus
from xiezi.training.data.pack import pack
from xiezi.training.line.batches import LENGTH, WIDTH
from xiezi.training.line.labelled import labelled_strips
from xiezi.training.line.texts import Texts, read_text
from xiezi.training.line.writer import LineWriter
from xiezi.training.recipe import BUNDLED_FONT, Recipe
from xiezi.training.synthesis.augment import augment
from xiezi.training.synthesis.draw import as_bytes, draw, vary
from xiezi.training.synthesis.font import BUNDLED, Font
from xiezi.training.synthesis.imitate import imitate
from xiezi.training.synthesis.splice import Splicer
from xiezi.training.tensors import ink_batch

_EXAMPLES = 48
_REPORT_EVERY = 2000
_LINES = 2

Example = Ink | np.ndarray
"""Ink, or a picture in bytes with 0 for paper."""


@dataclass(frozen=True)
class Survey:
    """Counted as training counts: a file that is present twice once, and a damaged one not at all."""

    samples: int = 0
    labels: frozenset[str] = frozenset()
    writers: frozenset[str] = frozenset()
    unusable: int = 0
    """Samples with no label or no ink."""
    damaged: tuple[str, ...] = ()
    examples: tuple[Example, ...] = field(default=(), repr=False)
    done: float = 0.0
    """The share of the files that this covers."""
    pictures: int = 0
    """How many of the samples are pictures."""
    lines: int = 0
    """How many of those are of a line or a page."""


def survey(paths: Sequence[str]) -> Iterator[Survey]:
    """Ever fuller counts, of which the last has `done` at 1. Stop iterating to give up."""
    sources = find_sources(paths)
    whole, digests = Survey(), set()
    for number, source in enumerate(sources):
        whole = replace(whole, done=number / len(sources))
        if (digest := source.digest()) in digests:
            continue
        digests.add(digest)
        counted = whole
        try:
            for counted in _with(source, whole):
                yield counted
            whole = counted
        except DataError as error:
            whole = replace(whole, damaged=(*whole.damaged, str(error)))
    yield replace(whole, done=1.0)


def _with(source: Source, before: Survey) -> Iterator[Survey]:
    count, unusable, pictures = before.samples, before.unusable, before.pictures
    lines, examples = before.lines, [*before.examples]
    labels: set[str] = set()
    writers: set[str] = set()
    chance = random.Random(count)

    def so_far() -> Survey:
        named = (before.labels | labels, before.writers | writers)
        return Survey(count, *named, unusable, before.damaged, (*examples,), before.done, pictures, lines)

    for sample in source.samples():
        if sample.label is None or _is_empty(sample):
            unusable += 1
        else:
            count += 1
            pictures += sample.picture is not None
            lines += sample.picture is not None and len(sample.label) > 1
            labels.add(sample.label)
            writers.update(filter(None, [sample.writer]))
            place = count - 1 if count <= _EXAMPLES else chance.randrange(count)
            if place < _EXAMPLES:
                examples[place : place + 1] = [_example(sample)]
        if sample.index % _REPORT_EVERY == _REPORT_EVERY - 1:
            yield so_far()
    yield so_far()


def _example(sample: Sample) -> Example:
    if sample.picture is None:
        return sample.ink
    if sample.label and len(sample.label) > 1 and (strips := labelled_strips(sample.picture, sample.label)):
        return strips[0][0]
    return character_tile(sample.picture)


def _is_strip(example: Example) -> bool:
    return not isinstance(example, Ink) and example.shape != (TILE, TILE)


def _is_empty(sample: Sample) -> bool:
    """Cleaning every picture would take long, so only one of a single shade counts as blank here."""
    return not (len(sample.ink) if sample.picture is None else np.ptp(sample.picture.pixels))


def template_characters(recipe: Recipe) -> list[str]:
    """The characters that the recipe writes from the bundled templates."""
    if recipe.templates.lower() == "all":
        return [*Templates()]
    return [*Templates().of(recipe.templates)]


def preview(recipe: Recipe, examples: Sequence[Example], count: int) -> list[Example]:
    """New augmented samples of the examples or, with none, of the recipe's templates.

    They are ink in the unit square, or pictures if that is what the recipe's task reads. Of lines there are
    just a few, and those that are generated use the templates or the font.
    """
    rng = np.random.default_rng()
    if recipe.task == "line":
        strips = [*filter(_is_strip, examples)]
        own = [strips[i] for i in rng.permutation(len(strips))[:1].tolist()]
        return [*own, *_written_lines(recipe, _LINES - len(own), rng)]
    if examples := [example for example in examples if not _is_strip(example)]:
        chosen = [examples[i] for i in np.resize(rng.permutation(len(examples)), count).tolist()]
    elif chars := template_characters(recipe):
        templates = filter(None, map(first_template, rng.choice(chars, count, replace=len(chars) < count)))
        chosen = [imitate(tidy(template.ink), rng.random() * 0.7, rng) for template in templates]
    else:
        return []
    pen = recipe.task != "image"
    pictures: list[torch.Tensor] = []
    if tiles := [example for example in chosen if not isinstance(example, Ink)]:
        pictures += vary(torch.from_numpy(np.array(tiles)), recipe.augment, recipe.rotation).unbind()
    if inks := [tidy(example) for example in chosen if isinstance(example, Ink)]:
        batch = augment(ink_batch(inks), recipe.augment, recipe.rotation, pen)
        if pen:
            return [*map(tidy, batch.inks())]
        pictures += draw(batch).unbind()
    return [as_bytes(pictures[i]) for i in rng.permutation(len(pictures))]


def _written_lines(recipe: Recipe, count: int, rng: np.random.Generator) -> list[np.ndarray]:
    text = read_text(Path(recipe.text)) if recipe.text else ""
    font = Font(BUNDLED if recipe.font == BUNDLED_FONT else Path(recipe.font)) if recipe.font else None
    templated = template_characters(recipe)
    printed = [
        char for char in sorted(set(text[:1000]) - set(templated)) if font and font.tile(char) is not None
    ]
    if not (templated or printed):
        return []
    source = Texts([*templated, *printed], text, random=0)
    texts = [source.line(LENGTH, rng) for _ in range(count)]
    chars, nothing = (*dict.fromkeys("".join(texts)),), np.zeros(0, int)
    templates = Templates().of(chars)
    with TemporaryDirectory() as folder:
        corpus = Corpus(chars, templates, pack({}, Path(folder, "pack")), nothing, nothing, nothing, [], [])
        writer = LineWriter(corpus, nothing, Splicer(templates, {}), font, recipe)
        return [line.strip for line in writer.write(texts, WIDTH, rng)]


@dataclass(frozen=True)
class Hardware:
    device: str
    """As `--device` takes it."""
    name: str
    memory: int | None
    """In bytes, where the system tells."""


def hardware() -> tuple[list[Hardware], str | None]:
    """The devices, best first, and why there is no CUDA if there is no GPU at all."""
    devices = available_devices()
    found = [Hardware(str(device), describe(device), _memory(device)) for device in devices]
    return found, why_absent(torch.device("cuda", 0)) if len(devices) == 1 else None


def _memory(device: torch.device) -> int | None:
    if device.type == "cuda":
        return torch.cuda.get_device_properties(device).total_memory
    return os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES") if hasattr(os, "sysconf") else None
