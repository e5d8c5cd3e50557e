"""`xiezi evaluate`"""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from xiezi.analysis.overlap import Overlap
from xiezi.analysis.report.study import Study
from xiezi.charsets import Charset
from xiezi.cli.options import Data, Device, Filter, Json, ModelPath, SkipBad, load_recognizer
from xiezi.cli.output import reading, say, show, show_json
from xiezi.data.output import refuse_input
from xiezi.data.sources import Source, find_sources
from xiezi.errors import DataError


def evaluate(
    data: Data,
    report: Annotated[
        Path | None, typer.Option(metavar="FILE.html", help="Also write the whole study as one page.")
    ] = None,
    charset: Filter = Charset.ALL,
    model: ModelPath = None,
    device: Device = "auto",
    skip_bad: SkipBad = False,
    as_json: Json = False,
) -> None:
    """Measure accuracy and calibration on labelled samples."""
    sources = find_sources(data)
    if report:
        _check_report(report, data)
    recognizer = load_recognizer(model, device)

    from xiezi.analysis.judge import Judge

    study, overlap = Study(recognizer.card.charset), Overlap(recognizer.card.training, sources)
    data_sets = _data_sets(data, sources)
    with reading(sources, "Evaluating", skip_bad) as samples:
        labelled = (sample for sample in overlap.watch(samples) if sample.label is not None)
        for finding in Judge(recognizer, charset, reasons=False).findings(labelled):
            study.add(finding, data_sets[finding.sample.source])
    scores = study.overall
    if not scores.samples:
        raise DataError("None of the samples has a label, so there is nothing to measure.")
    notices, unlabelled = overlap.notices(), overlap.samples - scores.samples
    if unlabelled:
        notices.append(f"Samples left out for having no label: {unlabelled:,}.")
    for notice in notices:
        say(notice)
    if report:
        from xiezi.analysis.report.page import write_report

        filtered = [] if charset is Charset.ALL else [f"Candidates were limited to the set “{charset}”."]
        write_report(report, study, recognizer.card, notices + filtered)
        say(f"Wrote {report}.")
    if as_json:
        show_json(scores.summary() | {"unlabelled": unlabelled, "in_training_set": overlap.trained})
        return
    show(
        f"Samples            {scores.samples:,}",
        f"Top-1              {scores.top(1):.2%}",
        f"Top-10             {scores.top(10):.2%}",
        f"Calibration error  {scores.ece:.2%}",
    )
    if scores.unknown:
        labels = " ".join(label for label, _ in scores.unknown.most_common(20))
        show(f"Unknown labels     {scores.unknown.total():,}, counted as wrong: {labels}")


def _check_report(report: Path, data: Sequence[Path]) -> None:
    """Refuse a name that cannot serve before the work is done, not after."""
    refuse_input(report, data)
    if report.suffix.lower() not in (".html", ".htm"):
        raise DataError(f"{report}: the report's name must end in .html.")
    if not report.parent.is_dir():
        raise DataError(f"{report}: cannot be written (no such folder).")


def _data_sets(data: Sequence[Path], sources: Sequence[Source]) -> dict[str, str]:
    """Each source's data set: the argument that it came from, or its entry in a lone folder."""
    sets = sorted(data[0].iterdir()) if len(data) == 1 and data[0].is_dir() else data
    short = len({path.name for path in sets} - {"", ".."}) == len(sets)
    names = {path: path.name if short else str(path) for path in sets}
    places = {source.name: (Path(source.name), *Path(source.name).parents) for source in sources}
    return {name: next((names[p] for p in above if p in names), name) for name, above in places.items()}
