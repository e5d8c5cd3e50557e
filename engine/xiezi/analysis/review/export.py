"""The data as corrected, and the model's accuracy on it."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from xiezi.analysis.labelling import without_marks
from xiezi.analysis.review.audit import Audit
from xiezi.analysis.review.decisions import Action, Decision, Decisions
from xiezi.charsets import narrow
from xiezi.data.output import write_samples
from xiezi.errors import XieziError
from xiezi.ink import Sample


@dataclass(frozen=True)
class Outcome:
    samples: int
    """In the corrected copy."""
    accepted: int
    relabelled: int
    dropped: int
    accuracy_before: float | None
    """Top-1 over the samples that have a label; None if none has."""
    accuracy_after: float | None


class _Cancelled(Exception):
    pass


def outcome(audit: Audit, decisions: Decisions) -> Outcome:
    """What an export would give now. It reads no ink."""
    before = audit.readings()
    after = before.copy()
    for position, decision in decisions.current.items():
        predicted = audit.predicted(position)
        after[audit.label(position), predicted] -= 1
        after[decision.label, predicted] += 1
    actions = [decision.action for decision in decisions.current.values()]
    accepted, relabelled, dropped = map(actions.count, (Action.ACCEPT, Action.RELABEL, Action.DROP))
    return Outcome(len(audit) - dropped, accepted, relabelled, dropped, _accuracy(before), _accuracy(after))


def export(
    audit: Audit,
    decisions: Decisions,
    path: Path,
    progress: Callable[[float], None] = lambda share: None,
    cancelled: Callable[[], bool] = lambda: False,
) -> Outcome | None:
    """Write the corrected copy, never over an input. If cancelled, it writes nothing and returns None."""
    if not audit.complete:
        raise XieziError("The audit was cancelled, so a copy would lack samples. Open the data again first.")
    decided, result = dict(decisions.current), outcome(audit, decisions)
    if not result.samples:
        raise XieziError("No sample is left to export.")

    def corrected() -> Iterator[Sample]:
        for position in range(len(audit)):
            if cancelled():
                raise _Cancelled
            if position % 256 == 0:
                progress(position / len(audit))
            decision = decided.get(position)
            if decision is None:
                yield audit[position].sample
            elif decision.action is not Action.DROP:
                yield _reviewed(audit[position].sample, decision)

    try:
        write_samples(path, corrected(), audit.inputs)
    except _Cancelled:
        return None
    progress(1)
    return result


def _reviewed(sample: Sample, decision: Decision) -> Sample:
    if decision.label == sample.label:
        return replace(sample, extra={**sample.extra, "reviewed": True})
    extra = without_marks(sample) | {"reviewed": True, "previous_label": sample.label}
    return replace(sample, label=decision.label, extra=extra)


def _accuracy(readings: Mapping[tuple[str | None, str | None], int]) -> float | None:
    labelled = [(narrow(label) == narrow(read or ""), n) for (label, read), n in readings.items() if label]
    total = sum(n for _, n in labelled)
    return sum(n for right, n in labelled if right) / total if total else None
