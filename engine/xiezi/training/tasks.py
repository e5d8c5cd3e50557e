"""What differs between tasks in the one training loop: the batches, the objective and the validator."""

from typing import NamedTuple

import numpy as np
import torch

from xiezi.training.data.batches import CharacterBatches
from xiezi.training.learning.camera import Camera
from xiezi.training.learning.loss import CharacterLoss
from xiezi.training.learning.trainer import Trainer
from xiezi.training.line.batches import LineBatches, is_settled
from xiezi.training.line.loss import LineLoss, LineTrainer
from xiezi.training.line.texts import Texts
from xiezi.training.line.validation import LineValidator
from xiezi.training.line.writer import LineWriter
from xiezi.training.page.batches import PageBatches
from xiezi.training.page.hand import Vocabulary
from xiezi.training.page.loss import PageLoss, PageTrainer
from xiezi.training.page.validation import PageValidator
from xiezi.training.reporter import Reporter
from xiezi.training.setup import Setup
from xiezi.training.synthesis.glyphs import Glyphs
from xiezi.training.validation import Validator

_ENOUGH = 0.8  # Fine-tuning that pushed on past this confidence would crowd out look-alikes.


class Parts(NamedTuple):
    batches: CharacterBatches | LineBatches | PageBatches
    trainer: Trainer
    validator: Validator | LineValidator | PageValidator


def parts_for(setup: Setup, device: torch.device, report: Reporter) -> Parts:
    if setup.recipe.task == "line":
        return _for_lines(setup, device, report)
    if setup.recipe.task == "page":
        return _for_pages(setup, device)
    batches = CharacterBatches(setup.corpus, setup.splicer, setup.recipe, setup.font)
    return Parts(batches, _character_trainer(setup, batches, device), Validator(setup, device))


def _character_trainer(setup: Setup, batches: CharacterBatches, device: torch.device) -> Trainer:
    corpus, recipe = setup.corpus, setup.recipe
    inked = torch.from_numpy(corpus.inked)
    rivals = inked if recipe.splice else torch.ones_like(inked)
    network, features = setup.model.network, setup.model.card.features
    objective = CharacterLoss(
        network,
        corpus.charset,
        {} if recipe.freeze else corpus.templates,
        rivals,
        setup.inherited,
        inked=inked,
        turns=batches.turns,
        batch=recipe.batch,
        unfinished=batches.unfinished,
        enough=_ENOUGH if recipe.freeze else 1.0,
        backprop=recipe.backprop,
    )
    if recipe.freeze:
        return Trainer(objective, recipe, features, device, inked, setup.inherited)
    photographs = recipe.photographed and recipe.task == "image"
    camera = Camera(corpus.charset, recipe.photographed, device) if photographs else None
    return Trainer(objective, recipe, features, device, prior=setup.model.prior, camera=camera)


def _for_pages(setup: Setup, device: torch.device) -> Parts:
    corpus, recipe, model = setup.corpus, setup.recipe, setup.model
    words = Vocabulary(Glyphs(corpus, corpus.train, setup.splicer, None, recipe.synthetic))
    return Parts(
        PageBatches(words, recipe.batch, recipe.seed),
        PageTrainer(PageLoss(model.network), recipe, model.card.features, device),
        PageValidator(model, words),
    )


def _for_lines(setup: Setup, device: torch.device, report: Reporter) -> Parts:
    corpus, recipe, model = setup.corpus, setup.recipe, setup.model
    writer = LineWriter(corpus, corpus.train, setup.splicer, setup.font, recipe)
    texts = Texts(writer.writable, setup.text, recipe.random, set(writer.sampled))
    if lacking := texts.left_out:
        report(
            "note",
            message=f"Characters of the text that cannot be written: {len(lacking):,} ({lacking[:20]}).",
        )
    hanzi = np.array([*map(is_settled, corpus.charset)])
    rivals = torch.from_numpy(corpus.inked | ~hanzi | (not recipe.splice))
    settled = torch.from_numpy(hanzi & (np.arange(len(hanzi)) < setup.inherited))
    templates = {} if setup.inherited else corpus.templates
    objective = LineLoss(model.network, corpus.charset, templates, rivals, setup.inherited).settle(settled)
    batches = LineBatches(corpus, writer, texts, recipe)
    trainer = LineTrainer(
        objective,
        recipe,
        model.card.features,
        device,
        camera=Camera(corpus.charset, recipe.photographed, device) if recipe.photographed else None,
        teacher=setup.parent if setup.parent and setup.parent.card.task == "image" else None,
        labelled=batches.labelled,
    )
    return Parts(batches, trainer, LineValidator(setup, writer, device))
