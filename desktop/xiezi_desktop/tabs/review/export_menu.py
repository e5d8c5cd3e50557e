"""The files that a review can make."""

from collections.abc import Callable
from itertools import count
from pathlib import Path

from PySide6.QtWidgets import QMenu, QWidget

from xiezi.analysis.review import Cancelled, Progress, export
from xiezi.analysis.review.saving import save_labelled, save_pairs, save_report
from xiezi_desktop.tabs.review.session import Review, ReviewSession
from xiezi_desktop.tabs.review.texts import ReviewTexts
from xiezi_desktop.widgets.save_dialog import SaveDialog

Writer = Callable[[Review, Path, Progress, bool], str]  # The last says whether to replace a file.


class ExportMenu(QMenu):
    """Asks where to save a corrected copy, a report or pairs, and writes them off the UI thread."""

    def __init__(self, session: ReviewSession, parent: QWidget) -> None:
        super().__init__(parent)
        self._session = session
        self._page = parent
        self._texts = ReviewTexts(self)
        self.setAccessibleName(self.tr("Tools"))
        self.report = self.addAction(self.tr("Save the HTML report…"))
        self.label = self.addAction(self.tr("Auto-label the unlabelled samples…"))
        self.pairs = self.addAction(self.tr("Export similar pairs…"))
        self.report.triggered.connect(lambda: self._ask(self._report, "report", ".html"))
        self.label.triggered.connect(lambda: self._ask_for_copy(self._label, "labelled"))
        self.pairs.triggered.connect(lambda: self._ask(self._pairs, "pairs", ".csv", ".jsonl"))
        session.replaced.connect(self._enable)

    def export(self) -> None:
        self._ask_for_copy(self._export, "corrected")

    def _enable(self) -> None:
        if review := self._session.review:
            labelled = sum(review.audit.labels().values())
            self.report.setEnabled(labelled > 0)
            self.label.setEnabled(labelled < len(review.audit) and bool(review.marks))

    def _ask_for_copy(self, write: Writer, stem: str) -> None:
        tasks = self._session.review.audit.tasks if self._session.review else set()
        if len(tasks) > 1:
            text = self.tr(
                "One copy cannot hold both ink and pictures. Open and export each apart: "
                "your decisions follow the samples."
            )
            self._session.refuse(text)
        elif "image" in tasks:
            self._ask(write, stem, ".zip")
        else:
            self._ask(write, stem, ".jsonl", ".jsonl.gz")

    def _ask(self, write: Writer, name: str, *suffixes: str) -> None:
        def save(path: Path, force: bool) -> None:
            report = path if write == self._report else None
            self._session.save(lambda review, progress: write(review, path, progress, force), report)

        source = Path(self._session.paths[0]).absolute()
        offered = source.parent / f"{source.name.partition('.')[0]}-{name}{suffixes[0]}"
        SaveDialog(self._page, _free(offered), suffixes, save)

    def _export(self, review: Review, path: Path, progress: Progress, force: bool) -> str:
        result = export(review.audit, review.decisions, path, progress.progress, progress.cancelled, force)
        if result is None:
            raise Cancelled
        text = self.tr("Saved {file}. Samples: {count:,}. {accuracy}.")
        return text.format(file=path.name, count=result.samples, accuracy=self._texts.accuracy(result))

    def _report(self, review: Review, path: Path, progress: Progress, force: bool) -> str:
        save_report(review.audit, path, progress, force)
        return self.tr("Saved {file}, on the labels as given.").format(file=path.name)

    def _pairs(self, review: Review, path: Path, progress: Progress, force: bool) -> str:
        pairs = save_pairs(review.audit, path, progress, force)
        return self.tr("Saved {file}. Pairs: {count:,}.").format(file=path.name, count=pairs)

    def _label(self, review: Review, path: Path, progress: Progress, force: bool) -> str:
        ((task, card),) = review.audit.cards.items()
        above, mark = card.calibration.label_above, review.marks[task]
        labelled, queued = save_labelled(review.audit, review.decisions, above, mark, path, progress, force)
        text = self.tr(
            "Saved {file}. Model-labelled above {above:g}% confidence: {labelled:,}. "
            "Queued for review: {queued:,}."
        )
        if not card.calibration.measured_on:
            text += " " + self.tr("This model's threshold is a default: its precision was not measured.")
        return text.format(file=path.name, above=100 * above, labelled=labelled, queued=queued)


def _free(path: Path) -> Path:
    names = (path.with_stem(f"{path.stem}-{number}") if number > 1 else path for number in count(1))
    return next(name for name in names if not name.exists())
