"""`xiezi evaluate`"""

from pathlib import Path
from typing import Annotated

import typer

from xiezi.analysis.audit.findings import WRITINGS, shortened
from xiezi.analysis.evaluation.scoring import tasks_in
from xiezi.analysis.outputs import check_report
from xiezi.analysis.overlap import Overlap
from xiezi.analysis.report.data_sets import data_sets
from xiezi.analysis.report.statistics import Statistics
from xiezi.charsets import Charset
from xiezi.cli.models import load_for
from xiezi.cli.options import Data, Device, Filter, Json, ModelPath, SkipBad
from xiezi.cli.output import reading, say, show, show_json
from xiezi.data.sources import find_sources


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
        check_report(report, data)
    recognizer = load_for(tasks_in(sources), model, device)

    from xiezi.analysis.audit.auditor import Auditor

    study, overlap = Statistics(illustrated=bool(report)), Overlap(recognizer, sources)
    auditor, data_set = Auditor(recognizer, charset, reasons=bool(report)), data_sets(data)
    with reading(sources, "Evaluating", skip_bad) as samples:
        labelled = (sample for sample in overlap.watch(samples) if sample.label is not None)
        for finding in auditor.findings(labelled):
            study.add(finding, data_set(finding.sample.source))
    scores = study.overall
    notices = overlap.notices() + study.coverage(overlap.samples)
    for notice in notices:
        say(notice)
    if report:
        from xiezi.analysis.report.page import write_report

        filtered = [] if charset is Charset.ALL else [f"Candidates were limited to the set “{charset}”."]
        skipped = [f"Skipped as damaged: {', '.join(names)}."] if (names := overlap.unread()) else []
        write_report(report, study, auditor.cards, skipped + notices + filtered)
        say(f"Wrote {report}.")
    if as_json:
        unlabelled = overlap.samples - scores.samples
        tasks = {task: each.summary() for task, each in study.tasks.items()}
        counts = {"unlabelled": unlabelled, "in_training_set": overlap.trained}
        show_json(scores.summary() | counts | ({"tasks": tasks} if len(tasks) > 1 else {}))
        return
    show(
        f"Samples            {scores.samples:,}",
        f"Top-1              {scores.top(1):.2%}",
        f"Top-10             {scores.top(10):.2%}",
        f"Calibration error  {scores.ece:.2%}",
    )
    if len(study.tasks) > 1:
        for task, each in study.tasks.items():
            show(f"{WRITINGS[task].capitalize():<19}{each.top(1):.2%} top-1 of {each.samples:,}")
    if scores.unknown:
        labels = " ".join(shortened(label) for label, _ in scores.unknown.most_common(20))
        show(f"Unknown labels     {scores.unknown.total():,}, counted as wrong: {labels}")
