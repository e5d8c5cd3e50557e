"""A model's figures on labelled data, with training samples and duplicates kept out of the headline."""

from collections import defaultdict

from xiezi.analysis.audit.findings import SUBSETS, Finding, Subset
from xiezi.analysis.evaluation.scores import Scores
from xiezi.analysis.report.data_sets import data_sets
from xiezi.analysis.report.statistics import Statistics
from xiezi.data.output import Paths
from xiezi.errors import DataError


class Evaluation:
    """Gathers statistics for each subset of the labelled samples."""

    def __init__(self, inputs: Paths, illustrated: bool = True) -> None:
        self._data_set = data_sets(inputs)
        self._subsets: dict[Subset, Statistics] = defaultdict(lambda: Statistics(illustrated))

    def add(self, finding: Finding) -> None:
        if finding.sample.label is not None:
            self._subsets[finding.subset].add(finding, self._data_set(finding.sample.source))

    @property
    def labelled(self) -> int:
        return sum(each.overall.samples for each in self._subsets.values())

    @property
    def subset(self) -> Subset:
        """The subset of the headline figures: the held-out samples, if there are any."""
        return next((subset for subset in Subset if subset in self._subsets), Subset.HELD_OUT)

    @property
    def headline(self) -> Statistics:
        return self._subsets[self.subset]

    @property
    def apart(self) -> dict[Subset, Scores]:
        """The figures of the other subsets."""
        others = (subset for subset in Subset if subset in self._subsets and subset is not self.subset)
        return {subset: self._subsets[subset].overall for subset in others}

    def notices(self, samples: int) -> list[str]:
        """Say which of so many samples are not in the headline figures. Raises if none was measured."""
        texts = sum(each.texts for each in self._subsets.values())
        if not self.labelled:
            raise DataError("None of the samples has a label, so there is nothing to measure.")
        if texts == self.labelled:
            raise DataError(
                "The labelled samples are lines or pages, not single characters: use `xiezi read`."
            )
        counted = {
            "Samples left out for having no label": samples - self.labelled,
            "Lines and pages among the unknown labels, which count as wrong": texts,
        }
        notices = [f"{what}: {count:,}." for what, count in counted.items() if count]
        if self.subset is not Subset.HELD_OUT:
            notices.append(
                f"There are no held-out samples, so the figures are those of the {SUBSETS[self.subset]}, "
                "and may flatter the model."
            )
        return notices

    def apart_lines(self) -> list[str]:
        return [
            f"Counted apart, {SUBSETS[subset]}: {scores.samples:,}; "
            f"top-1 {scores.top(1):.2%}, top-10 {scores.top(10):.2%}."
            for subset, scores in self.apart.items()
        ]
