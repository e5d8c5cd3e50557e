"""The data as corrected, and the model's accuracy on it."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from xiezi.analysis.audit.findings import Finding
from xiezi.analysis.audit.labelling import without_marks
from xiezi.analysis.outputs import one_task
from xiezi.analysis.review.audit import Audit
from xiezi.analysis.review.decisions import Action, Decision, Decisions
from xiezi.charsets import narrow
from xiezi.data.output import write_samples
from xiezi.errors import XieziError
from xiezi.ink import Sample


@dataclass(frozen=True)
class Outcome:
    """The counts and accuracy of a corrected copy."""

    samples: int
    """In the corrected copy."""
    accepted: int
    relabelled: int
    dropped: int
    accuracy_before: float | None
    """Top-1 over the samples that have a label; None if none has."""
    accuracy_after: float | None


class Cancelled(Exception):
    """Raised when a pass over an audit is cancelled, so that the file being written is given up."""


@dataclass(frozen=True)
class Progress:
    """Reports how far a pass over an audit has come, and can cancel it."""

    progress: Callable[[float], None] = lambda share: None
    cancelled: Callable[[], bool] = lambda: False

    def over(self, audit: Audit, whole: bool = False) -> Iterator[Finding]:
        """Yield every finding. Pictures are at their full size only if `whole`."""
        if not audit.complete:
            raise XieziError(
                "The audit was cancelled, so a copy would lack samples. Open the data again first."
            )
        for position in range(len(audit)):
            if self.cancelled():
                raise Cancelled
            if position % 256 == 0 or "image" in audit.tasks:
                self.progress(position / len(audit))
            yield audit.finding(position, whole)


def outcome(audit: Audit, decisions: Decisions) -> Outcome:
    """Work out what an export would give now, without reading any sample."""
    before = audit.readings()
    after = before.copy()
    for position, decision in decisions.current.items():
        predicted = audit.predicted(position)
        after[audit.label(position), predicted] -= 1
        after[decision.label, predicted] += 1
    actions = [
        Action.ACCEPT if label and label == audit.label(position) else action
        for position, (action, label) in decisions.current.items()
    ]
    accepted, relabelled, dropped = map(actions.count, (Action.ACCEPT, Action.RELABEL, Action.DROP))
    return Outcome(len(audit) - dropped, accepted, relabelled, dropped, _accuracy(before), _accuracy(after))


def export(
    audit: Audit,
    decisions: Decisions,
    path: Path,
    progress: Callable[[float], None] = lambda share: None,
    cancelled: Callable[[], bool] = lambda: False,
    force: bool = False,
) -> Outcome | None:
    """Write the corrected copy, or nothing if cancelled. `force` replaces a file, but never an input."""
    one_task(audit.tasks)
    result = outcome(audit, decisions)
    try:
        findings = corrected(audit, decisions, Progress(progress, cancelled))
        write_samples(path, (finding.sample for finding in findings), audit.inputs, force)
    except Cancelled:
        return None
    progress(1)
    return result


def corrected(audit: Audit, decisions: Decisions, progress: Progress) -> Iterator[Finding]:
    """Yield the findings that were not dropped, each with its sample as decided."""
    decided = dict(decisions.current)
    if audit.complete and sum(each.action is Action.DROP for each in decided.values()) == len(audit):
        raise XieziError("No sample is left to export.")
    for position, finding in enumerate(progress.over(audit, whole=True)):
        decision = decided.get(position)
        if decision is None:
            yield finding
        elif decision.action is not Action.DROP:
            yield replace(finding, sample=_reviewed(finding.sample, decision))


def _reviewed(sample: Sample, decision: Decision) -> Sample:
    if decision.label == sample.label:
        return replace(sample, extra={**sample.extra, "reviewed": True})
    extra = without_marks(sample) | {"reviewed": True, "previous_label": sample.label}
    return replace(sample, label=decision.label, extra=extra)


def _accuracy(readings: Mapping[tuple[str | None, str | None], int]) -> float | None:
    labelled = [(narrow(label) == narrow(read or ""), n) for (label, read), n in readings.items() if label]
    total = sum(n for _, n in labelled)
    return sum(n for right, n in labelled if right) / total if total else None
