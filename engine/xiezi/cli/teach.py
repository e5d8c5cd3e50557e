"""`xiezi teach`"""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated

import typer

from xiezi.analysis.evaluation.scoring import tasks_in
from xiezi.cli.options import Encoding, Json, SkipBad
from xiezi.cli.output import reading, say, show, show_json
from xiezi.data.sources import find_sources
from xiezi.errors import DataError, XieziError
from xiezi.ink import Ink, Sample
from xiezi.personal import PersonalStore
from xiezi.personal.samples import teachable


def teach(
    data: Annotated[
        list[Path] | None, typer.Argument(metavar="[DATA...]", help="Labelled ink files, folders and zips.")
    ] = None,
    listing: Annotated[bool, typer.Option("--list", help="List the samples that were taught.")] = False,
    forget: Annotated[
        list[str] | None,
        typer.Option(metavar="CHARS|ID", help="Delete the samples of these characters, or one by its id."),
    ] = None,
    forget_all: Annotated[bool, typer.Option("--forget-all", help="Delete every sample.")] = False,
    encoding: Encoding = None,
    skip_bad: SkipBad = False,
    as_json: Json = False,
) -> None:
    """Keep samples of your own hand, for the pad and for `recognize --personal`."""
    if sum(map(bool, (data, listing, forget, forget_all))) != 1:
        raise XieziError("Give one of DATA, --list, --forget and --forget-all.")
    store = PersonalStore()
    if listing:
        _list(store, as_json)
        return
    if data:
        left_out: Counter[str] = Counter()
        sources = find_sources(data, encoding)
        if tasks_in(sources) == ["image"]:
            raise DataError(
                "Only pen ink can be taught, and these are pictures. "
                "`xiezi train --from` adapts the model for pictures to a hand."
            )
        with reading(sources, "Learning", skip_bad) as samples:
            changes = {"added": len(store.add_many(_usable(samples, left_out)))}
        for reason, count in left_out.items():
            say(f"Samples left out, with {reason}: {count:,}.")
    else:
        changes = {"deleted": store.delete(_chosen(store, forget)) if forget else store.clear()}
    stored = store.lessons()
    totals = changes | {"samples": len(stored), "characters": len({taught.label for taught in stored})}
    if as_json:
        show_json(totals | {"path": str(store.path)})
    else:
        show(*(f"{name:<12}{value:,}" for name, value in totals.items()), f"{'file':<12}{store.path}")


def _usable(samples: Iterable[Sample], left_out: Counter[str]) -> Iterator[tuple[Ink, str]]:
    count = 0
    for sample in samples:
        if sample.picture:
            left_out["a picture in place of pen strokes"] += 1
        elif sample.label is None:
            left_out["no label"] += 1
        elif not teachable(sample.label):
            left_out["a label that is not one character"] += 1
        elif not len(sample.ink):
            left_out["no ink"] += 1
        else:
            count += 1
            yield sample.ink, sample.label
    if not count:
        raise DataError(f"There is nothing to learn: the samples have {' or '.join(left_out) or 'no ink'}.")


def _chosen(store: PersonalStore, wanted: list[str]) -> list[str]:
    labels = {taught.id: taught.label for taught in store.lessons()}
    ids = []
    for item in (unicodedata.normalize("NFC", "".join(item.split())) for item in wanted):
        if item.lower() in labels:
            ids.append(item.lower())
        elif len(item) > 5 and item.isascii() and item.isalnum() and not item.isalpha():
            # A mistyped id must not be taken for the letters and digits in it.
            raise XieziError(f"No sample has the id {item}; `xiezi teach --list` shows them.")
        elif unknown := [char for char in item if char not in labels.values()]:
            raise XieziError(f"Nothing was taught for {' '.join(unknown)}, so nothing was deleted.")
        else:
            ids += [id_ for id_, label in labels.items() if label in item]
    return ids


def _list(store: PersonalStore, as_json: bool) -> None:
    if not store.lessons():
        say("Nothing has been taught yet.")
    for taught in store.lessons():
        if as_json:
            show_json({"id": taught.id, "label": taught.label, "added": taught.added.isoformat()})
        else:
            show(f"{taught.id}  {taught.added.astimezone():%Y-%m-%d %H:%M}  {taught.label}")
