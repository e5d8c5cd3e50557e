"""Tell the samples that measure a model fairly from those that would flatter it."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from xiezi.analysis.audit.findings import Finding, Subset
from xiezi.analysis.content import content_key
from xiezi.analysis.overlap import Overlap
from xiezi.ink import Sample

if TYPE_CHECKING:
    from xiezi.analysis.audit.auditor import Auditor


def findings_by_subset(
    auditor: "Auditor", overlap: Overlap, samples: Iterable[Sample], labelled_only: bool = False
) -> Iterator[Finding]:
    """Yield the auditor's findings, each with its `subset`."""
    subsets: deque[Subset] = deque()

    def classified() -> Iterator[Sample]:
        seen: set[int] = set()
        trained = overlap.trained
        for sample in overlap.watch(samples):
            was_trained_on, trained = overlap.trained > trained, overlap.trained
            if sample.label is None and labelled_only:
                continue
            content = hash(content_key(sample))
            if was_trained_on:
                subsets.append(Subset.TRAINING)
            elif content in seen:
                subsets.append(Subset.DUPLICATES)
            elif sample.extra.get("model_labelled") is True and not sample.extra.get("reviewed"):
                subsets.append(Subset.MODEL_LABELLED)
            else:
                subsets.append(Subset.HELD_OUT)
            if sample.label is not None and (sample.picture or len(sample.ink)):
                seen.add(content)
            yield sample

    return (replace(finding, subset=subsets.popleft()) for finding in auditor.findings(classified()))
