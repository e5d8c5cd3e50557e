"""The report, auto-labels and similar pairs of a finished audit, with no second pass of the network."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from xiezi.analysis.audit.labelling import marked
from xiezi.analysis.outputs import check_labelled, check_report, check_table, one_task
from xiezi.analysis.partners import PartnerMiner, pair_records
from xiezi.analysis.report.evaluation import Evaluation
from xiezi.analysis.review.audit import Audit
from xiezi.analysis.review.decisions import Decisions
from xiezi.analysis.review.export import Progress, corrected
from xiezi.analysis.tables import write_table
from xiezi.data.output import write_samples
from xiezi.ink import Sample


def save_report(audit: Audit, path: Path, progress: Progress, force: bool = False) -> None:
    """Write the page of `xiezi evaluate --report`, on the labels as given."""
    from xiezi.analysis.report.page import write_report

    check_report(path, audit.inputs, force)
    evaluation = Evaluation(audit.inputs)
    for finding in progress.over(audit):
        evaluation.add(finding)
    notices = audit.notices + evaluation.notices(len(audit)) + evaluation.apart_lines()
    write_report(path, evaluation.headline, audit.cards, notices)


def save_labelled(
    audit: Audit,
    decisions: Decisions,
    above: float,
    model: str,
    path: Path,
    progress: Progress,
    force: bool = False,
) -> tuple[int, int]:
    """Write the corrected copy with unlabelled samples model-labelled or queued. Returns both counts."""
    check_labelled(path, audit.inputs, one_task(audit.tasks), force)
    labelled: Counter[bool] = Counter()

    def samples() -> Iterator[Sample]:
        for finding in corrected(audit, decisions, progress):
            sample = finding.sample
            if sample.label is None:
                sample = marked(sample, finding.candidates, above, model)
                labelled[sample.label is not None] += 1
            yield sample

    write_samples(path, samples(), audit.inputs, force)
    return labelled[True], labelled[False]


def save_pairs(audit: Audit, path: Path, progress: Progress, force: bool = False) -> int:
    """Write the table of `xiezi similar --data --out`, and return how many pairs it has."""
    check_table(path, audit.inputs, force)
    miner = PartnerMiner()
    for finding in progress.over(audit):
        miner.add(finding.candidates)
    pairs = pair_records(miner.ranked().items())
    write_table(path, pairs, audit.inputs, force)
    return len(pairs)
