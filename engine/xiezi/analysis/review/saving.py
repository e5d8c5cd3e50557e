"""The report, auto-labels and similar pairs of a finished audit, with no second pass of the network."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from xiezi.analysis.audit.labelling import marked
from xiezi.analysis.outputs import check_labelled, check_report, check_table, one_task
from xiezi.analysis.partners import PartnerMiner, pair_records
from xiezi.analysis.report.data_sets import data_sets
from xiezi.analysis.report.statistics import Statistics
from xiezi.analysis.review.audit import Audit
from xiezi.analysis.review.decisions import Decisions
from xiezi.analysis.review.export import Progress, corrected
from xiezi.analysis.tables import write_table
from xiezi.data.output import write_samples
from xiezi.ink import Sample


def save_report(audit: Audit, path: Path, walk: Progress) -> None:
    """The page that `xiezi evaluate --report` writes, on the labels as given."""
    from xiezi.analysis.report.page import write_report

    check_report(path, audit.inputs)
    study, data_set = Statistics(), data_sets(audit.inputs)
    for finding in walk.through(audit):
        study.add(finding, data_set(finding.sample.source))
    write_report(path, study, audit.cards, audit.notices + study.coverage(len(audit)))


def save_labelled(
    audit: Audit, decisions: Decisions, above: float, model: str, path: Path, walk: Progress
) -> tuple[int, int]:
    """The corrected copy, with what is still unlabelled model-labelled or queued. Returns both counts."""
    check_labelled(path, audit.inputs, one_task(audit.tasks))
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


def save_pairs(audit: Audit, path: Path, walk: Progress) -> int:
    """The table that `xiezi similar --data --out` writes. Returns how many pairs it has."""
    check_table(path, audit.inputs)
    miner = PartnerMiner()
    for finding in walk.through(audit):
        miner.add(finding.candidates)
    pairs = pair_records(miner.ranked().items())
    write_table(path, pairs, audit.inputs)
    return len(pairs)
