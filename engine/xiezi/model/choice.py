"""Which models do each task: those that the user gave, or else the shipped one."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path

from xiezi.model.stored import StoredModel
from xiezi_resources import MODELS

ModelPaths = str | os.PathLike[str] | Sequence[str | os.PathLike[str]] | None
Given = Mapping[str, Sequence[StoredModel]]


def load_given(paths: ModelPaths) -> dict[str, list[StoredModel]]:
    """The models in these files, by task."""
    given: dict[str, list[StoredModel]] = {}
    for path in [paths] if isinstance(paths, str | os.PathLike) else paths or []:
        model = StoredModel.load(Path(path))
        given.setdefault(model.card.task, []).append(model)
    return given


def models_for(task: str, given: Given) -> Sequence[StoredModel]:
    return given.get(task) or [StoredModel.load(MODELS[task])]
