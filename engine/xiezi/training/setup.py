"""Everything between a plan and the first step: the data, the characters and the starting model."""

from collections import Counter
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import asdict, dataclass, replace
from pathlib import Path

import torch
from torch import nn

from xiezi import credits
from xiezi.charsets import usage
from xiezi.errors import TrainingError
from xiezi.features.settings import SETTINGS
from xiezi.model.card import Calibration, ModelCard, Provenance
from xiezi.model.writers import writer_digest
from xiezi.recognition.recognizer import Recognizer
from xiezi.templates import Templates
from xiezi.training.data.corpus import Corpus, gather
from xiezi.training.data.donors import find_donors
from xiezi.training.data.pack import Pack
from xiezi.training.inputs import Inputs
from xiezi.training.line.batches import is_settled
from xiezi.training.networks.compact import Compact
from xiezi.training.networks.model import Model
from xiezi.training.recipe import Recipe
from xiezi.training.reporter import Reporter
from xiezi.training.synthesis.font import Font
from xiezi.training.synthesis.splice import Splicer

_CASIA = {"*.pot": "casia", "*.gnt": "casia-scans"}
_OFTEN = 1e-4  # of running text. The prior hardly tells apart characters that are used more than this.


@dataclass(frozen=True)
class Setup:
    recipe: Recipe
    corpus: Corpus
    splicer: Splicer
    model: Model
    """As it starts."""
    parent: Model | None
    """The model that it goes on from."""
    text: str
    font: Font | None

    @property
    def inherited(self) -> int:
        """How many of the classes come from the parent."""
        return len(self.parent.card.charset) if self.parent else 0

    @classmethod
    def of(cls, recipe: Recipe, inputs: Inputs, packed: Pack, report: Reporter, resumed: str = "") -> "Setup":
        """`resumed` is the characters of the run's checkpoint, if it has one."""
        parent, recipe = inputs.parent, replace(recipe, task=inputs.task)
        if recipe.task != "ink":
            recipe = replace(recipe, unfinished=0.0, taps=0.0)
        templates = Templates() if recipe.templates else Templates([])
        if parent and 0 < recipe.inherit < len(parent.card.charset):
            parent = _with_commonest(parent, recipe.inherit)
            inputs, templates = (
                replace(inputs, parent=parent),
                templates.of(filter(templates.__contains__, parent.card.charset)),
            )
        inherited = parent.card.charset if parent else ()
        font = inputs.font
        printed = [char for char in sorted(set(inputs.text)) if font and font.tile(char) is not None]
        corpus = gather(recipe, packed, templates, inherited, len(inputs.validation), printed, resumed)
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
        aligned = find_donors(corpus, report.stage("Finding components")) if recipe.splice else {}
        return cls(recipe, corpus, Splicer(corpus.templates, aligned), model, parent, inputs.text, font)


def _with_commonest(model: Model, count: int) -> Model:
    """The model with just so many classes: its signs, and the hanzi that are used most."""
    charset = model.card.charset
    ranks = torch.tensor(
        [share + (not is_settled(char)) for char, share in zip(charset, usage(charset), strict=True)]
    )
    kept = ranks.argsort(descending=True, stable=True)[:count].sort().values
    network = deepcopy(model.network)
    network.classes = nn.Parameter(network.classes.detach()[kept])
    card = replace(model.card, charset=tuple(charset[i] for i in kept.tolist()), partners={})
    return Model(card, network, model.prior[kept])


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
    return replace(corpus, templates=corpus.templates.of(filter(near.__contains__, corpus.templates)))


def _card(recipe: Recipe, inputs: Inputs, corpus: Corpus) -> ModelCard:
    card = inputs.parent.card if inputs.parent else ModelCard("", (), recipe.arch, recipe.network, task="")
    if card.task != recipe.task:  # What one task's model found confusing says nothing about another's.
        features = SETTINGS[recipe.task](**recipe.features)
        card = replace(card, task=recipe.task, features=features, partners={}, calibration=Calibration())
    if recipe.task == "line":  # Its parent may be the compact network.
        card = replace(card, arch=recipe.arch)
    if not (recipe.unfinished or recipe.freeze):  # An untrained head would fall behind the layers below it.
        card = replace(card, network={k: v for k, v in card.network.items() if k != "unfinished"})
    if recipe.unfinished:
        if card.arch != "compact" or recipe.freeze:
            raise TrainingError("Only the compact network learns unfinished ink, and not with freeze.")
        card = replace(card, network=card.network | {"unfinished": True})
    if recipe.dropout:
        card = replace(card, network=card.network | {"dropout": recipe.dropout})
    before = card.training
    files = {digest: source.name for digest, source in inputs.trained_on.items()}
    casia = [key for ending, key in _CASIA.items() if ending in files.values()]
    sources = [*casia, *recipe.credits, *credits.TEMPLATE_SOURCES * bool(corpus.templates)]
    inked = {*before.inked, *(char for char, has in zip(corpus.charset, corpus.inked, strict=True) if has)}
    writers = {*map(writer_digest, [*before.writers, *corpus.writers(corpus.train)])}
    held = {*map(writer_digest, [*before.validation_writers, *corpus.writers(corpus.validation)])}
    training = Provenance(
        files=dict.fromkeys(before.files, "*") | files,
        writers=sorted(writers),
        validation_writers=sorted(held - writers),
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
        card,
        name=recipe.name,
        charset=() if recipe.task == "page" else corpus.charset,
        training=training,
        terms=terms,
        credits=named,
    )


def _starting_model(card: ModelCard, recipe: Recipe, corpus: Corpus, parent: Model | None) -> Model:
    model = Model.untrained(card)
    if parent:
        weights = parent.network.state_dict()
        known = len(parent.card.charset)
        weights["classes"] = torch.cat([weights["classes"], model.network.classes.detach()[known:]])
        if parent.card.features.channels != card.features.channels:  # The first layer starts afresh.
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
        model.prior += prior_of(card.charset, recipe.prior)
    return model


def prior_of(charset: Sequence[str], strength: float) -> torch.Tensor:
    """Return what each class's logit is given for how often it is used: about 0 if often, and else less."""
    return -strength * (_OFTEN / torch.tensor(usage(charset))).log1p()
