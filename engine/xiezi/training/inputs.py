"""What a plan names: its data, text, font and starting model, checked and known by their digests."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from xiezi.data.sources import Source, find_sources
from xiezi.errors import TrainingError
from xiezi.training.data.pack import Pack, pack
from xiezi.training.data.pack_file import PackedSource, PackFile, save_pack, split_packs
from xiezi.training.events import Event
from xiezi.training.line.texts import read_text
from xiezi.training.networks.model import Model
from xiezi.training.recipe import BUNDLED_FONT, Recipe
from xiezi.training.reporter import Reporter
from xiezi.training.run import Plan, Run
from xiezi.training.synthesis.font import BUNDLED, Font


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
    saved: PackFile | None = None
    """A pack that was made beforehand, from files that need not be here."""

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
        packs, files = split_packs([*map(Path, plan.data)])
        if len(packs) > 1:
            raise TrainingError("Give just one pack. Other files may go with it.")
        saved = PackFile(packs[0]) if packs else None
        packed = saved.sources if saved else {}
        validation = {source.digest(): source for source in find_sources(plan.validation, plan.encoding)}
        train = {source.digest(): source for source in find_sources(files, plan.encoding)}
        train = {
            digest: source
            for digest, source in train.items()
            if digest not in validation and digest not in packed
        }
        if not packed.keys().isdisjoint(validation):
            raise TrainingError(f"{packs[0]} holds a file that is also given with --val.")
        if plan.data and not (train or packed):
            raise TrainingError("All of the data is also given with --val, which leaves none to train on.")
        task = _task(plan, parent, [*packed.values(), *train.values(), *validation.values()])
        start = hashlib.sha256(Path(plan.parent).read_bytes()).hexdigest() if plan.parent else ""
        if (recipe.text or (recipe.font and not recipe.printed)) and task != "line":
            raise TrainingError(
                f"Only a line model is trained with a text or a font, and {recipe.name} is none."
            )
        if recipe.printed and not (recipe.font and task == "image"):
            raise TrainingError(
                f"The recipe {recipe.name} prints characters for an image model: give --font."
            )
        text = read_text(Path(recipe.text), plan.encoding) if recipe.text else ""
        font = Font(BUNDLED if recipe.font == BUNDLED_FONT else Path(recipe.font)) if recipe.font else None
        fingerprint = [*packed, *train, "validation", *validation, start]
        fingerprint += [hashlib.sha256(text.encode()).hexdigest()] if text else []
        fingerprint += [font.digest()] if font else []
        return cls(train, validation, parent, fingerprint, task, text, font, saved)

    @property
    def start(self) -> str:
        """The digest of the starting model's file, or nothing."""
        return self.fingerprint[self.fingerprint.index("validation") + 1 + len(self.validation)]

    @property
    def trained_on(self) -> dict[str, PackedSource]:
        """The training files by digest. Only endings are kept, since a file's name is often its writer's."""
        found = {digest: PackedSource(_ending(one.name), one.task) for digest, one in self.train.items()}
        return (self.saved.sources if self.saved else {}) | found

    def pack(self, folder: Path, skip_bad: bool, report: Reporter) -> Pack:
        sources = self.train | self.validation
        progress, total, done = report.stage("Reading the data"), sum(s.size for s in sources.values()), 0

        def advance(size: int) -> None:
            nonlocal done
            done += size
            progress(done / max(total, 1))

        packed = pack(sources, folder, advance, skip_bad, self.task == "line", self.saved)
        for problem in packed.damaged:
            report("note", message=f"Skipped {problem}")
        if packed.damaged:
            report("note", message=f"Damaged files skipped: {len(packed.damaged)}.")
        if packed.skipped:
            report("note", message=f"Samples left out for having no label or no ink: {packed.skipped:,}.")
        return packed


def pack_to_file(plan: Plan, out: Path, listener: Callable[[Event], None]) -> int:
    """Save the plan's data as a pack file, and return how many samples and lines it holds."""
    inputs = Inputs.of(plan)
    with TemporaryDirectory() as folder:
        run = Run(Path(folder))
        packed = inputs.pack(run.pack, plan.skip_bad, Reporter(run, listener))
        count = len(packed) + len(packed.lines)
        del packed  # Windows cannot delete files that are mapped.
        if not count:
            raise TrainingError("There is nothing to pack: the data has no labelled samples with ink.")
        save_pack(run.pack, inputs.trained_on, out)
    return count


def _ending(name: str) -> str:
    return "*" + Path(name.lower().removesuffix(".gz")).suffix


def _task(plan: Plan, parent: Model | None, sources: list[Source | PackedSource]) -> str:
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
    if parent and (parent.card.task == "page") != (plan.recipe.task == "page"):
        raise TrainingError(
            f"{plan.parent}: only a page model is trained further with --recipe page, and with no other."
        )
    if task in ("line", "page") and plan.recipe.freeze:
        raise TrainingError(f"A {task} model cannot be trained with freeze: use --recipe {task}.")
    if task in ("line", "page") and plan.recipe.backprop < 1:
        raise TrainingError(f"A {task} model cannot be trained with backprop: take it out of the recipe.")
    if task == "ink" and pictures:
        raise TrainingError(
            f"{pictures.name} holds pictures, and a model for pen ink cannot learn from them."
        )
    if parent and plan.recipe.freeze and parent.card.task != task:
        raise TrainingError(f"{plan.parent} is a model for the task {parent.card.task}, not {task}.")
    return task
