"""Everything between a plan and the first step: the data, the characters and the starting model."""

import hashlib
from collections import Counter
from copy import deepcopy
from dataclasses import asdict, dataclass, replace
from pathlib import Path

import torch
from torch import nn

from xiezi import credits
from xiezi.charsets import rarity
from xiezi.data.sources import Source, find_sources
from xiezi.errors import TrainingError
from xiezi.features.settings import SETTINGS
from xiezi.model.card import Calibration, ModelCard, Provenance
from xiezi.recognition.recognizer import Recognizer
from xiezi.templates import load_templates
from xiezi.training.data.batches import align_corpus
from xiezi.training.data.corpus import Corpus, gather
from xiezi.training.data.pack import Pack, pack
from xiezi.training.line.texts import read_text
from xiezi.training.networks.compact import Compact
from xiezi.training.networks.model import Model
from xiezi.training.recipe import BUNDLED_FONT, Recipe
from xiezi.training.reporter import Reporter
from xiezi.training.run import Plan
from xiezi.training.synthesis.font import BUNDLED, Font
from xiezi.training.synthesis.splice import Splicer

_CASIA = {".pot": "casia", ".gnt": "casia-scans"}


@dataclass(frozen=True)
class Inputs:
    """A plan's files by digest, so that a file present twice counts once."""

    train: dict[str, Source]
    validation: dict[str, Source]
    parent: Model | None
    fingerprint: list[str]
    task: str
    text: str
    font: Font | None

    @classmethod
    def of(cls, plan: Plan) -> "Inputs":
        recipe = plan.recipe
        if recipe.data == "required" and not plan.data:
            raise TrainingError(f"The recipe {recipe.name} needs data: name files, folders or zips.")
        if recipe.data == "none" and plan.data:
            raise TrainingError(f"The recipe {recipe.name} trains from the templates alone: give it no data.")
        if recipe.freeze and not plan.parent:
            raise TrainingError(f"The recipe {recipe.name} needs a model to start from: give --from.")
        parent = Model.load(Path(plan.parent)) if plan.parent else None
        grows = parent and (parent.card.arch, recipe.arch) == ("compact", "crnn")
        if parent and not grows and recipe.arch not in (parent.card.arch, Recipe().arch):
            raise TrainingError(
                f"{plan.parent} is a {parent.card.arch} network, and cannot become {recipe.arch}."
            )
        validation = {source.digest(): source for source in find_sources(plan.validation)}
        train = {source.digest(): source for source in find_sources(plan.data)}
        train = {digest: source for digest, source in train.items() if digest not in validation}
        if plan.data and not train:
            raise TrainingError("All of the data is also given with --val, which leaves none to train on.")
        task = _task(plan, parent, [*train.values(), *validation.values()])
        start = hashlib.sha256(Path(plan.parent).read_bytes()).hexdigest() if plan.parent else ""
        if (recipe.text or recipe.font) and task != "line":
            raise TrainingError(
                f"Only a line model is trained with a text or a font, and {recipe.name} is none."
            )
        text = read_text(Path(recipe.text)) if recipe.text else ""
        font = Font(BUNDLED if recipe.font == BUNDLED_FONT else Path(recipe.font)) if recipe.font else None
        fingerprint = [*train, "validation", *validation, start]
        fingerprint += [hashlib.sha256(text.encode()).hexdigest()] if text else []
        fingerprint += [hashlib.sha256(font.path.read_bytes()).hexdigest()] if font else []
        return cls(train, validation, parent, fingerprint, task, text, font)

    def pack(self, folder: Path, skip_bad: bool, report: Reporter) -> Pack:
        sources = self.train | self.validation
        progress, total, done = report.stage("Reading the data"), sum(s.size for s in sources.values()), 0

        def advance(size: int) -> None:
            nonlocal done
            done += size
            progress(done / max(total, 1))

        packed = pack(sources, folder, advance, skip_bad, self.task == "line")
        for problem in packed.damaged:
            report("note", message=f"Skipped {problem}")
        if packed.damaged:
            report("note", message=f"Damaged files skipped: {len(packed.damaged)}.")
        if packed.skipped:
            report("note", message=f"Samples left out for having no label or no ink: {packed.skipped:,}.")
        return packed


@dataclass(frozen=True)
class Setup:
    recipe: Recipe
    corpus: Corpus
    splicer: Splicer
    model: Model
    """As it starts."""
    inherited: int
    """How many of its classes come from a model that was trained before."""
    text: str
    font: Font | None

    @classmethod
    def of(cls, recipe: Recipe, inputs: Inputs, packed: Pack, report: Reporter) -> "Setup":
        parent, recipe = inputs.parent, replace(recipe, task=inputs.task)
        inherited = parent.card.charset if parent else ()
        templates = load_templates() if recipe.templates else {}
        font = inputs.font
        printed = [char for char in sorted(set(inputs.text)) if font and font.tile(char) is not None]
        corpus = gather(recipe, packed, templates, inherited, len(inputs.validation), printed)
        if parent and recipe.freeze:
            corpus = _with_look_alikes(corpus, parent)
        if inputs.validation and not (len(corpus.validation) or corpus.validation_lines):
            raise TrainingError(
                "No sample given with --val is labelled with a character that is being trained."
            )
        if not inputs.validation and (held := corpus.writers(corpus.validation)):
            report(
                "note",
                message=f"Writers held out of training, to validate on: {len(held)} ({', '.join(held[:8])}).",
            )
        torch.manual_seed(recipe.seed)
        try:
            model = _starting_model(_card(recipe, inputs, corpus), recipe, corpus, parent)
        except (TypeError, ValueError) as error:
            raise TrainingError(f"The recipe's network or features are wrong: {error}.") from None
        aligned = align_corpus(corpus, report.stage("Finding components")) if recipe.splice else {}
        return cls(
            recipe, corpus, Splicer(corpus.templates, aligned), model, len(inherited), inputs.text, font
        )


def _task(plan: Plan, parent: Model | None, sources: list[Source]) -> str:
    """The recipe's task or, where it names none, that of the starting model or of the data."""
    pictures = next((source for source in sources if source.task == "image"), None)
    task = plan.recipe.task
    if task == "auto":
        task = (
            parent.card.task
            if parent and (plan.recipe.freeze or not pictures)
            else "image"
            if pictures
            else "ink"
        )
    if parent and parent.card.task == "line" and plan.recipe.task != "line":
        raise TrainingError(f"{plan.parent} is a line model: train it further with --recipe line.")
    if task == "line" and plan.recipe.freeze:
        raise TrainingError("A line model cannot be trained with freeze: use --recipe line.")
    if task == "ink" and pictures:
        raise TrainingError(
            f"{pictures.name} holds pictures, and a model for pen ink cannot learn from them."
        )
    if parent and plan.recipe.freeze and parent.card.task != task:
        raise TrainingError(f"{plan.parent} is a model for the task {parent.card.task}, not {task}.")
    return task


def _with_look_alikes(corpus: Corpus, parent: Model) -> Corpus:
    """The corpus with the templates of just those characters that fine-tuning could crowd out."""
    seen: Counter[int] = Counter()
    writings = []
    for sample in corpus.train:
        seen[corpus.classes[sample]] += 1
        if seen[corpus.classes[sample]] <= 5:
            writings.append(corpus.pack.writing(sample))
    recognizer, own = Recognizer(parent), {corpus.charset[i] for i in seen}
    near = own | {char for found in recognizer.recognize_many(writings) for char, _ in found}
    for char, partners in parent.card.partners.items():
        near |= {one for other, _ in partners if char in own or other in own for one in (char, other)}
    return replace(
        corpus, templates={char: found for char, found in corpus.templates.items() if char in near}
    )


def _card(recipe: Recipe, inputs: Inputs, corpus: Corpus) -> ModelCard:
    card = inputs.parent.card if inputs.parent else ModelCard("", (), recipe.arch, recipe.network, task="")
    if card.task != recipe.task:  # What one task's model found confusing says nothing about another's.
        features = SETTINGS[recipe.task](**recipe.features)
        card = replace(card, task=recipe.task, features=features, partners={}, calibration=Calibration())
    if recipe.task == "line":  # Its parent may be the compact network.
        card = replace(card, arch=recipe.arch)
    if recipe.task != "ink":
        card = replace(card, network={k: v for k, v in card.network.items() if k != "unfinished"})
    if recipe.unfinished:
        if (recipe.task, card.arch) != ("ink", "compact") or recipe.freeze:
            raise TrainingError(
                "Only the compact network learns unfinished ink: for pen ink, without freeze."
            )
        card = replace(card, network=card.network | {"unfinished": True})
    if recipe.dropout:
        card = replace(card, network=card.network | {"dropout": recipe.dropout})
    before = card.training
    endings = {Path(source.name.lower().removesuffix(".gz")).suffix for source in inputs.train.values()}
    casia = [key for ending, key in _CASIA.items() if ending in endings]
    sources = [*casia, *recipe.credits, *credits.TEMPLATE_SOURCES * bool(corpus.templates)]
    inked = {*before.inked, *(char for char, has in zip(corpus.charset, corpus.inked, strict=True) if has)}
    writers = {*before.writers, *corpus.writers(corpus.train)}
    training = Provenance(
        files=before.files | {digest: Path(source.name).name for digest, source in inputs.train.items()},
        writers=sorted(writers),
        validation_writers=sorted({*before.validation_writers, *corpus.writers(corpus.validation)} - writers),
        inked="".join(sorted(inked)),
        samples_seen=before.samples_seen,
        recipe=asdict(replace(recipe, text=Path(recipe.text).name, font=Path(recipe.font).name)),
    )
    if casia or credits.CASIA_TERMS in card.terms:
        terms = credits.CASIA_TERMS
    elif training.files:
        terms = "The terms of the data that it was trained on apply."
    else:
        terms = "Trained on the bundled templates alone: no research-only terms apply."
    named = tuple(dict.fromkeys([*card.credits, *(credits.SOURCES.get(key, key) for key in sources)]))
    return replace(
        card, name=recipe.name, charset=corpus.charset, training=training, terms=terms, credits=named
    )


def _starting_model(card: ModelCard, recipe: Recipe, corpus: Corpus, parent: Model | None) -> Model:
    model = Model.untrained(card)
    if parent:
        weights = parent.network.state_dict()
        known = len(parent.card.charset)
        weights["classes"] = torch.cat([weights["classes"], model.network.classes.detach()[known:]])
        if (
            parent.card.features.channels != card.features.channels
        ):  # The first layer takes other maps, and starts afresh.
            name, first = next(model.network.body.named_parameters("body"))
            weights[name] = first.detach() * (weights[name].std() / first.std())
        own = model.network.state_dict()  # A CRNN has more weights than its parent, and one in another shape.
        model.network.load_state_dict(
            own | {name: weights[name].reshape(own[name].shape) for name in weights if name in own}
        )
        network = model.network
        if recipe.unfinished and not parent.card.network.get("unfinished"):  # It starts as the first head is.
            assert isinstance(network, Compact)
            network.unfinished = deepcopy(nn.Sequential(*[*network.body][network.branch :]))
    if parent and recipe.freeze:
        model.prior[:known] = parent.prior * torch.from_numpy(~corpus.inked[:known])
    else:
        model.prior -= recipe.rare_penalty * torch.tensor([*map(rarity, card.charset)])
    return model
