"""The report, auto-labels and similar pairs of a finished audit, with no second pass of the network."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from xiezi.analysis.labelling import marked
from xiezi.analysis.partners import PartnerMiner
from xiezi.analysis.report.study import Study
from xiezi.analysis.review.audit import Audit
from xiezi.analysis.review.decisions import Decisions
from xiezi.analysis.review.export import Walk, corrected
from xiezi.analysis.tables import check_table, write_table
from xiezi.data.output import refuse_input, write_samples
from xiezi.errors import DataError
from xiezi.ink import Sample

if TYPE_CHECKING:
    from xiezi.model.card import ModelCard


def save_report(audit: Audit, card: "ModelCard", path: Path, walk: Walk) -> None:
    """The page that `xiezi evaluate --report` writes, on the labels as given."""
    from xiezi.analysis.report.page import write_report

    refuse_input(path, audit.inputs)
    if path.suffix.lower() not in (".html", ".htm"):
        raise DataError(f"{path}: the report's name must end in .html.")
    study, inputs = Study(card.charset), [*map(Path, audit.inputs)]
    data_set = cache(lambda source: _data_set(Path(source), inputs))
    for finding in walk.through(audit):
        study.add(finding, data_set(finding.sample.source))
    if not study.overall.samples:
        raise DataError("None of the samples has a label, so there is nothing to measure.")
    unlabelled = len(audit) - study.overall.samples
    left_out = [f"Samples left out for having no label: {unlabelled:,}."] if unlabelled else []
    write_report(path, study, card, audit.notices + left_out)


def save_labelled(
    audit: Audit, decisions: Decisions, above: float, model: str, path: Path, walk: Walk
) -> tuple[int, int]:
    """The corrected copy, with what is still unlabelled model-labelled or queued. Returns both counts."""
    if not path.name.lower().removesuffix(".gz").endswith((".jsonl", ".ndjson")):
        raise DataError(f"{path}: the name must end in .jsonl or .jsonl.gz, which can mark a model's labels.")
    labelled: Counter[bool] = Counter()

    def samples() -> Iterator[Sample]:
        for finding in corrected(audit, decisions, walk):
            sample = finding.sample
            if sample.label is None:
                sample = marked(sample, finding.candidates, above, model)
                labelled[sample.label is not None] += 1
            yield sample

    write_samples(path, samples(), audit.inputs)
    return labelled[True], labelled[False]


def save_pairs(audit: Audit, path: Path, walk: Walk) -> int:
    """The table that `xiezi similar --data --out` writes. Returns how many pairs it has."""
    check_table(path, audit.inputs)
    miner = PartnerMiner()
    for finding in walk.through(audit):
        miner.add(finding.candidates)
    table = miner.table()
    pairs = [
        {"char": char, "partner": partner.char, "rank": rank, "score": partner.score}
        for char in miner.most_confused()
        for rank, partner in enumerate(table[char], 1)
    ]
    write_table(path, pairs, audit.inputs)
    return len(pairs)


def _data_set(source: Path, inputs: Sequence[Path]) -> str:
    """The input that holds a source, or the entry that does in a lone folder."""
    source = source.absolute()
    holder = next((given for given in inputs if source.is_relative_to(given)), source)
    if len(inputs) == 1 and holder.is_dir():
        return source.relative_to(holder).parts[0]
    return holder.name if len({given.name for given in inputs}) == len(inputs) else str(holder)
