"""Recipes: short TOML files that say what to train and how. Nothing here imports torch."""

import math
import tomllib
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, fields, replace
from pathlib import Path
from typing import Any

from xiezi.errors import TrainingError

_FOLDER = Path(__file__).with_name("recipes")
DEFAULT_RECIPE = "quick"
ARCHITECTURES = ("compact", "deepcnet", "cnn", "vgg16", "resnet50", "densenet121", "crnn")
BUNDLED_FONT = "bundled"
TASKS = ("ink", "image", "line")
OPTIMIZERS = {"muon": 0.02, "sgd": 0.01, "adam": 0.001, "rmsprop": 0.0003}
"""Each with the learning rate that it has unless one is given."""

_PRIOR_PER_PENALTY = 0.5
_RANGES = {
    "steps": (1, 10**9),
    "batch": (2, 65_536),
    "seed": (0, 2**32 - 1),
    "learning_rate": (0, math.inf),
    "dropout": (0, 0.9),
    "rotation": (0, 180),
    "augment": (0, 3),
    "wild": (0, 1),
    "emphasis": (1, 20),
    "synthetic": (0, 1),
    "random": (0, 1),
    "scribbles": (0, 0.5),
    "validation": (0, 0.5),
    "kept_out": (0, math.inf),
    "most_classes": (0, math.inf),
    "inherit": (0, math.inf),
    "unfinished": (0, 0.5),
    "taps": (0, 1),
    "all_rivals": (0, 1),
    "backprop": (0.05, 1),
    "prior": (0, 2),
    "common": (1, 20),
    "printed": (0, 0.5),
    "photographed": (0, 1),
    "hurried": (0, 1),
}
_CHOICES = {
    "arch": (*ARCHITECTURES, "unet"),
    "task": ("auto", *TASKS, "page"),
    "start": ("none", *TASKS),
    "optimizer": (*OPTIMIZERS,),
    "data": ("optional", "required", "none"),
}


@dataclass(frozen=True)
class Recipe:
    """docs/training.md explains each setting."""

    name: str = ""
    about: str = ""
    task: str = "auto"
    data: str = "optional"
    templates: str = ""
    arch: str = "compact"
    start: str = "none"
    network: dict[str, Any] = field(default_factory=dict)
    features: dict[str, Any] = field(default_factory=dict)
    steps: int = 1000
    batch: int = 256
    seed: int = 0
    optimizer: str = "muon"
    learning_rate: float = 0.02
    dropout: float = 0.0
    rotation: float = 0.0
    augment: float = 1.0
    wild: float = 0.0
    emphasis: int = 1
    common: int = 1
    synthetic: float = 0.5
    printed: float = 0.0
    photographed: float = 0.0
    hurried: float = 0.0
    splice: bool = False
    scribbles: float = 0.01
    unfinished: float = 0.0
    taps: float = 0.0
    all_rivals: float = 0.0
    backprop: float = 1.0
    text: str = ""
    font: str = ""
    random: float = 0.5
    freeze: bool = False
    validation: float = 0.04
    kept_out: int = 0
    most_classes: int = 0
    inherit: int = 0
    prior: float = 0.0
    credits: list[str] = field(default_factory=list)

    def changed(self, settings: Mapping[str, Any], origin: str = "") -> "Recipe":
        """A copy with other settings, each one checked."""
        values = asdict(self)
        settings = {key.lower().replace("-", "_"): value for key, value in settings.items()}
        if isinstance(penalty := settings.pop("rare_penalty", None), int | float):  # as stored runs have it
            settings.setdefault("prior", min(penalty * _PRIOR_PER_PENALTY, 2))
        if settings.get("arch", self.arch) != self.arch:
            values["network"] = {}  # Those options were for the other network.
        for key, value in settings.items():
            try:
                values[key] = _checked(key, value)
            except ValueError as error:
                raise TrainingError(f"{origin}{': ' if origin else ''}{error}.") from None
        if values["optimizer"] != self.optimizer and "learning_rate" not in settings:
            values["learning_rate"] = OPTIMIZERS[values["optimizer"]]
        if values["arch"] == "crnn" and (values["task"] == "auto" or "task" not in settings):
            values["task"] = "line"
        if values["task"] == "line" and values["arch"] == Recipe.arch and "arch" not in settings:
            values["arch"] = "crnn"
        if values["arch"] not in ("compact", "crnn") and "start" not in settings:
            values["start"] = "none"  # The shipped models are compact.
        if (values["task"] == "line") != (values["arch"] == "crnn"):
            raise TrainingError("The network crnn and the task line go only with each other.")
        if (values["task"] == "page") != (values["arch"] == "unet"):
            raise TrainingError(
                "The network unet and the task page go only with each other: use --recipe page."
            )
        return Recipe(**values)

    def anchored(self, folder: Path) -> "Recipe":
        """A copy whose text and font, if they are relative paths, are taken to lie in this folder."""
        text = self.text and str((folder / self.text).absolute())
        bundled = self.font.lower() in ("", BUNDLED_FONT)
        return replace(
            self, text=text, font=self.font.lower() if bundled else str((folder / self.font).absolute())
        )


def _checked(key: str, value: Any) -> Any:
    names = [setting.name for setting in fields(Recipe)]
    if key not in names:
        raise ValueError(f"there is no setting called {key!r}; the settings are {', '.join(names)}")
    kind = type(getattr(Recipe(), key))
    if type(value) is not kind and (kind, type(value)) != (float, int):
        words = {
            int: "a whole number",
            float: "a number",
            str: "text",
            bool: "true or false",
            dict: "a table",
        }
        raise ValueError(f"{key} must be {words.get(kind, 'a list')}, not {value!r}")
    if key in _RANGES and not _RANGES[key][0] <= value <= _RANGES[key][1]:
        low, high = _RANGES[key]
        raise ValueError(
            f"{key} must be from {low} {'up' if high == math.inf else f'to {high:,}'}, not {value}"
        )
    if key in _CHOICES:
        value = value.lower().replace("-", "")
        if value not in _CHOICES[key]:
            raise ValueError(f"{key} must be one of {', '.join(_CHOICES[key])}, not {value!r}")
    return kind(value)


def recipe_names() -> list[str]:
    """The bundled recipes, the default first."""
    return sorted((path.stem for path in _FOLDER.glob("*.toml")), key=lambda n: (n != DEFAULT_RECIPE, n))


def default_recipe(pictures: bool, has_parent: bool, lines: bool = False) -> str:
    if lines:
        return "line"
    return "finetune" if has_parent else "scans" if pictures else DEFAULT_RECIPE


def load_recipe(name: str = DEFAULT_RECIPE) -> Recipe:
    """A bundled recipe by its name, or a TOML file by its path."""
    path = _FOLDER / f"{name.lower()}.toml" if name.lower() in recipe_names() else Path(name)
    if not path.is_file():
        raise TrainingError(
            f"{name}: no such recipe. Give a TOML file or one of {', '.join(recipe_names())}."
        )
    try:
        settings = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except (OSError, ValueError) as error:
        raise TrainingError(f"{path}: cannot be read as TOML in UTF-8 ({error}).") from None
    return Recipe(name=path.stem).changed(settings, str(path)).anchored(path.parent)
