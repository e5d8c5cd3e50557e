"""The choices for the next run, and what is known about them."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Signal

from xiezi import XieziError
from xiezi.training.launch import Order
from xiezi.training.recipe import Recipe, load_recipe
from xiezi_desktop.state.errand import Errand

if TYPE_CHECKING:
    from xiezi.ink import Ink
    from xiezi.training.survey import Hardware, Survey

PREVIEWS = 12


class Draft(QObject):
    """Anything that needs torch is looked up in the background, and is None or empty until then."""

    changed = Signal()
    refused = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.choices = Order()
        self.recipe = load_recipe(self.choices.recipe)
        self.survey: Survey | None = None
        self.data_error = ""
        self.previews: list[Ink] = []
        self.template_count: int | None = None
        self.hardware: list[Hardware] = []
        self.why_no_gpu: str | None = None
        self._errands = self._surveyor, self._previewer, prober = Errand(self), Errand(self), Errand(self)
        self._surveyor.yielded.connect(self._take_survey)
        self._surveyor.failed.connect(self._take_data_error)
        self._previewer.yielded.connect(self._take_previews)
        prober.yielded.connect(self._take_hardware)
        prober.start(_probe)
        self.shuffle()

    @property
    def order(self) -> Order:
        """The choices, without the data if the recipe takes none."""
        return replace(self.choices, data=[]) if self.recipe.data == "none" else self.choices

    @property
    def obstacle(self) -> str:
        """Why the run cannot start yet."""
        if not self.order.data:
            needed = self.recipe.data == "required"
            return self.tr("This recipe learns from handwriting: add some first.") if needed else ""
        if self.data_error:
            return self.data_error
        if self.survey and self.survey.damaged and not self.choices.skip_bad:
            return " ".join(self.survey.damaged)
        if self.survey and self.survey.done == 1 and not self.survey.samples:
            return self.tr("There is nothing to learn from: no sample has both a label and ink.")
        if words := [label for label in (self.survey.labels if self.survey else ()) if len(label) > 1]:
            return self.tr("Each label must be one character, which “{label}” is not.").format(
                label=min(words)
            )
        return ""

    def choose_recipe(self, name: str) -> None:
        """Network, length and batch size go back to the recipe's own."""
        try:
            self.recipe = load_recipe(name)
        except XieziError as error:
            self.refused.emit(str(error))
        else:
            self.choices = replace(self.choices, recipe=name, arch=None, steps=None, batch=None)
            self.template_count = None
            self.shuffle()
        self.changed.emit()

    def change(self, **values: Any) -> None:
        """A value that is the recipe's own is left to the recipe, which keeps the command line short."""
        for key in ("arch", "steps", "batch"):
            if values.get(key) == getattr(self.recipe, key):
                values[key] = None
        self.choices = replace(self.choices, **values)
        self.changed.emit()

    def add_data(self, paths: Iterable[str | Path]) -> None:
        self.set_data([*self.choices.data, *paths])

    def set_data(self, paths: Iterable[str | Path]) -> None:
        data = [*dict.fromkeys(str(Path(path).absolute()) for path in paths)]
        self.choices = replace(self.choices, data=data, skip_bad=False)
        self.survey, self.data_error, self.previews = None, "", []
        self._previewer.cancel()
        if data:
            self._surveyor.start(lambda: _survey(data))
        else:
            self._surveyor.cancel()
            self.shuffle()
        self.changed.emit()

    def shuffle(self) -> None:
        """Draw new previews."""
        recipe, examples = self.recipe, self.survey.examples if self.survey and self.order.data else ()
        self._previewer.start(lambda: _preview(recipe, examples))

    def close(self) -> None:
        for errand in self._errands:
            errand.stop()

    def _take_survey(self, survey: "Survey") -> None:
        had_examples = self.survey and self.survey.examples
        self.survey = survey
        if survey.done == 1 or (survey.examples and not had_examples):
            self.shuffle()
        self.changed.emit()

    def _take_data_error(self, message: str) -> None:
        self.data_error = message
        self.changed.emit()

    def _take_previews(self, found: tuple[list["Ink"], int]) -> None:
        self.previews, self.template_count = found
        self.changed.emit()

    def _take_hardware(self, found: tuple[list["Hardware"], str | None]) -> None:
        self.hardware, self.why_no_gpu = found
        self.changed.emit()


def _probe() -> Iterator[object]:
    from xiezi.training.survey import hardware

    yield hardware()


def _survey(paths: list[str]) -> Iterator[object]:
    from xiezi.training.survey import survey

    yield from survey(paths)


def _preview(recipe: Recipe, examples: tuple["Ink", ...]) -> Iterator[object]:
    from xiezi.training.survey import preview, template_characters

    yield preview(recipe, examples, PREVIEWS), len(template_characters(recipe))
