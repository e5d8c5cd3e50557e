"""`xiezi convert`"""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from xiezi.cli.options import AllowOutside, Data, Encoding, Force, Json, SkipBad
from xiezi.cli.output import reading, say, show_json
from xiezi.data.output import FITTED_SIDE, WRITTEN, check_output, fitted, write_samples
from xiezi.data.sources import find_sources
from xiezi.errors import XieziError
from xiezi.ink import Sample


def convert(
    data: Data,
    out: Annotated[
        Path,
        typer.Option(
            help=f"A file ({', '.join(WRITTEN)}, plain, .gz or .bz2), or a new folder or .zip for pictures."
        ),
    ],
    fit: Annotated[
        bool,
        typer.Option("--fit", help=f"Scale each sample to whole numbers in a box of {FITTED_SIDE}."),
    ] = False,
    force: Force = False,
    encoding: Encoding = None,
    allow_outside: AllowOutside = False,
    skip_bad: SkipBad = False,
    as_json: Json = False,
) -> None:
    """Gather ink or pictures into one file or folder, in the format that its name gives."""
    target = check_output(out, data, force)
    if fit and target.task == "image":
        raise XieziError("--fit scales pen ink; pictures are written as they are.")
    sources = find_sources(data, encoding, allow_outside)
    left_out: dict[str, None] = {}

    def samples() -> Iterator[Sample]:
        # Reading ends inside the write, so that whatever it raises leaves `out` as it was.
        with reading(sources, "Converting", skip_bad) as stream:
            for sample in stream:
                left_out.update(dict.fromkeys(target.leaves_out(sample)))
                yield fitted(sample) if fit else sample

    count = write_samples(out, samples(), data, force)
    if left_out:
        say(f"Left out, since {target.name} has no place for them: {', '.join([*left_out][:20])}.")
    if as_json:
        show_json({"out": str(out), "samples": count, "left_out": [*left_out]})
    else:
        say(f"Wrote {count:,} sample{'s' * (count != 1)} to {out}.")
