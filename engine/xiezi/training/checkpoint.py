"""A run's checkpoint, and what resuming from it requires."""

from dataclasses import asdict, replace
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor

from xiezi.errors import TrainingError
from xiezi.model.container import read_container, write_container
from xiezi.training.inputs import Inputs
from xiezi.training.networks.model import Model
from xiezi.training.run import Plan, Run
from xiezi_resources import MODELS

FORMAT_VERSION = 2
"""Format 1 lacks only the look-alikes, which are found again."""


class Checkpoint(NamedTuple):
    step: int
    loss: float
    fingerprint: list[str]
    processes: int
    charset: str
    tensors: dict[str, Tensor]

    @classmethod
    def load(cls, path: Path) -> "Checkpoint":
        header, tensors = read_container(path, "checkpoint", FORMAT_VERSION)
        return cls(**header, tensors={name: torch.as_tensor(one) for name, one in tensors.items()})

    def save(self, path: Path) -> None:
        header = self._asdict()
        write_container(path, "checkpoint", FORMAT_VERSION, header, header.pop("tensors"))


def check_unchanged(plan: Plan, inputs: Inputs, run: Run, processes: int) -> None:
    """Raise unless the run can go on with this plan. An upgrade may have replaced a shipped model."""
    before, now = asdict(run.plan().recipe), asdict(plan.recipe)
    if changed := [key for key in before if before[key] != now[key] and key not in ("name", "about")]:
        what = ", ".join(f"{key} was {before[key]!r:.40}" for key in changed)
        raise TrainingError(f"{run.folder}: cannot resume with a changed recipe ({what}).")
    if not run.checkpoint.exists():
        return
    saved = Checkpoint.load(run.checkpoint)
    is_shipped = plan.parent == run.plan().parent and Path(plan.parent or "") in MODELS.values()
    excused = {inputs.start} if is_shipped else set()
    same_length = len(saved.fingerprint) == len(inputs.fingerprint)
    pairs = zip(saved.fingerprint, inputs.fingerprint, strict=False)
    if not same_length or any(old != new and new not in excused for old, new in pairs):
        raise TrainingError(
            f"{run.folder}: cannot resume, because the data or the starting model has changed. "
            "Put them back as they were, or start a new run."
        )
    if saved.processes != processes:
        raise TrainingError(f"{run.folder}: resume with {saved.processes} processes, as the run began.")


def resumed_inputs(inputs: Inputs, saved: Checkpoint) -> Inputs:
    """Return the inputs to go on with. The checkpoint stands in for a shipped model that was replaced."""
    parent = inputs.parent
    if parent is None or inputs.start in saved.fingerprint:
        return inputs
    weights = {k.removeprefix("network."): v for k, v in saved.tensors.items() if k.startswith("network.")}
    known = set(saved.charset)
    card = replace(
        parent.card,
        charset=tuple(saved.charset),
        network=parent.card.network | {"unfinished": True},
        partners={
            char: [partner for partner in found if partner[0] in known]
            for char, found in parent.card.partners.items()
            if char in known
        },
    )
    if not any(name.startswith("unfinished.") for name in weights):
        del card.network["unfinished"]
    model, priors = Model.untrained(card), dict(zip(parent.card.charset, parent.prior.tolist(), strict=True))
    model.prior.copy_(torch.tensor([priors.get(char, 0.0) for char in saved.charset]))
    own = model.network.state_dict()
    model.network.load_state_dict(
        {k: v for k, v in weights.items() if k in own and v.shape == own[k].shape}, False
    )
    return replace(inputs, parent=model, fingerprint=saved.fingerprint)
