"""What a run would train on, for showing before it starts: data, augmented samples and devices."""

import os
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

import numpy as np
import torch

from xiezi.data.sources import Source, find_sources
from xiezi.devices import available_devices, describe, why_absent
from xiezi.errors import DataError
from xiezi.features.batch import InkBatch
from xiezi.ink import Ink
from xiezi.ink.tidy import tidy
from xiezi.synthesis.augment import augment
from xiezi.synthesis.imitate import imitate
from xiezi.templates import first_template, templated_characters
from xiezi.training.recipe import Recipe

_EXAMPLES = 48
_REPORT_EVERY = 2000


@dataclass(frozen=True)
class Survey:
    """Counted as training counts: a file that is present twice once, and a damaged one not at all."""

    samples: int = 0
    labels: frozenset[str] = frozenset()
    writers: frozenset[str] = frozenset()
    unusable: int = 0
    """Samples with no label or no ink."""
    damaged: tuple[str, ...] = ()
    examples: tuple[Ink, ...] = field(default=(), repr=False)
    done: float = 0.0
    """The share of the files that this covers."""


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
    count, unusable, examples = before.samples, before.unusable, [*before.examples]
    labels: set[str] = set()
    writers: set[str] = set()
    chance = random.Random(count)

    def so_far() -> Survey:
        named = (before.labels | labels, before.writers | writers)
        return Survey(count, *named, unusable, before.damaged, (*examples,), before.done)

    for sample in source.samples():
        if sample.label is None or not len(sample.ink):
            unusable += 1
        else:
            count += 1
            labels.add(sample.label)
            writers.update(filter(None, [sample.writer]))
            place = count - 1 if count <= _EXAMPLES else chance.randrange(count)
            if place < _EXAMPLES:
                examples[place : place + 1] = [sample.ink]
        if sample.index % _REPORT_EVERY == _REPORT_EVERY - 1:
            yield so_far()
    yield so_far()


def template_characters(recipe: Recipe) -> list[str]:
    """The characters that the recipe writes from the bundled templates."""
    if recipe.templates.lower() == "all":
        return [*templated_characters()]
    return [char for char in dict.fromkeys(recipe.templates) if char in templated_characters()]


def preview(recipe: Recipe, examples: Sequence[Ink], count: int) -> list[Ink]:
    """New augmented samples in the unit square: of the examples or, with none, of the recipe's templates."""
    rng = np.random.default_rng()
    if examples:
        inks = [examples[i] for i in np.resize(rng.permutation(len(examples)), count).tolist()]
    elif chars := template_characters(recipe):
        chosen = rng.choice(chars, count, replace=len(chars) < count)
        templates = filter(None, map(first_template, chosen))
        inks = [imitate(tidy(template.ink).strokes(), rng.random() * 0.7, rng) for template in templates]
    else:
        return []
    return [*map(tidy, augment(InkBatch.of([*map(tidy, inks)]), recipe.augment).inks())]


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
