"""`xiezi evaluate`"""

from xiezi.analysis.scores import Scores
from xiezi.charsets import Charset
from xiezi.cli.options import Data, Device, Filter, Json, ModelPath, SkipBad, load_recognizer
from xiezi.cli.output import reading, say, show, show_json
from xiezi.data.sources import find_sources
from xiezi.errors import DataError


def evaluate(
    data: Data,
    charset: Filter = Charset.ALL,
    model: ModelPath = None,
    device: Device = "auto",
    skip_bad: SkipBad = False,
    as_json: Json = False,
) -> None:
    """Measure accuracy and calibration on labelled samples."""
    sources = find_sources(data)
    recognizer = load_recognizer(model, device)
    scores, unlabelled = Scores(recognizer.card.charset), 0
    with reading(sources, "Evaluating", skip_bad) as samples:
        for sample, candidates in recognizer.recognize_samples(samples, charset=charset):
            if sample.label is None:
                unlabelled += 1
            else:
                scores.add(sample.label, candidates)
    if not scores.samples:
        raise DataError("None of the samples has a label, so there is nothing to measure.")
    if unlabelled:
        say(f"Samples left out for having no label: {unlabelled:,}.")
    if as_json:
        show_json(scores.summary() | {"unlabelled": unlabelled})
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
