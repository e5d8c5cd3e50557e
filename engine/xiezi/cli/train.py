"""`xiezi train`"""

import sys
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.progress import Progress

from xiezi.cli.options import Device, Json, SkipBad
from xiezi.cli.output import progress_bar, say, show_json
from xiezi.errors import TrainingError
from xiezi.training.events import describe_event
from xiezi.training.recipe import ARCHITECTURES, DEFAULT_RECIPE, load_recipe, recipe_names
from xiezi.training.run import Plan, Run
from xiezi_resources import INK_MODEL


def train(
    out: Annotated[
        Path, typer.Option(help="The run's folder. The model is left there as model.safetensors.")
    ],
    data: Annotated[list[Path] | None, typer.Argument(metavar="[DATA]...", help="Labelled ink.")] = None,
    recipe: Annotated[
        str | None,
        typer.Option(help=f"A TOML file, or one of {', '.join(recipe_names())}. Default: the first."),
    ] = None,
    arch: Annotated[str | None, typer.Option(help=f"The network: {' or '.join(ARCHITECTURES)}.")] = None,
    steps: Annotated[int | None, typer.Option(help="The run's length, instead of the recipe's.")] = None,
    batch: Annotated[int | None, typer.Option(help="Samples a step, instead of the recipe's.")] = None,
    seed: Annotated[int | None, typer.Option(help="The random seed, instead of the recipe's.")] = None,
    minutes: Annotated[
        float | None, typer.Option(help="Save and stop after this long; --resume goes on.")
    ] = None,
    val: Annotated[list[Path] | None, typer.Option(help="Ink to validate on. May be repeated.")] = None,
    parent: Annotated[
        Path | None, typer.Option("--from", help="A model to train further. The recipe defaults to finetune.")
    ] = None,
    resume: Annotated[bool, typer.Option("--resume", help="Go on with the run in --out.")] = False,
    device: Device = "auto",
    skip_bad: SkipBad = False,
    as_json: Json = False,
) -> None:
    """Train a model."""
    if minutes is not None and not minutes > 0:
        raise TrainingError("--minutes must be more than 0.")
    run = Run(out)
    plan = run.plan() if resume else Plan(load_recipe("finetune" if parent else DEFAULT_RECIPE))
    overrides = {"arch": arch, "steps": steps, "batch": batch, "seed": seed}
    chosen = load_recipe(recipe) if recipe else plan.recipe
    plan = replace(
        plan,
        recipe=chosen.changed({key: value for key, value in overrides.items() if value is not None}),
        data=_absolute(data) or plan.data,
        validation=_absolute(val) or plan.validation,
        parent=str(parent.absolute())
        if parent
        else plan.parent or (str(INK_MODEL) if chosen.freeze else None),
        skip_bad=skip_bad or plan.skip_bad,
    )

    from xiezi.training import loop

    with progress_bar(hidden=as_json and sys.stdout.isatty()) as bar:
        loop.train(plan, run, device, resume, minutes, _Display(bar, as_json))


def _absolute(paths: list[Path] | None) -> list[str]:
    return [str(path.absolute()) for path in paths or []]


class _Display:
    """Shows a run's events as they come."""

    def __init__(self, bar: Progress, as_json: bool) -> None:
        self._bar, self._as_json = bar, as_json
        self._task = bar.add_task("Starting", total=1)

    def __call__(self, event: dict[str, Any]) -> None:
        if self._as_json and "step" in event:
            show_json(event)
            sys.stdout.flush()
        if event["event"] == "stage" and not event["done"]:
            self._bar.reset(self._task, description=event["stage"])
        elif event["event"] == "stage":
            self._bar.update(self._task, completed=event["done"])
        elif event["event"] == "step":
            title = f"Training: loss {event['loss']:.3f}, {event['samples_per_second']:,.0f} samples/s"
            self._bar.update(self._task, description=title, completed=event["step"] / event["steps"])
        if event["event"] != "failed" and (line := describe_event(event)):
            say(line)
