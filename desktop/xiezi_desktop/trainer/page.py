"""Arranges the Trainer tab: the runs on the left, and a run or the form for a new one on the right."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QHBoxLayout, QStackedLayout

from xiezi.home import home
from xiezi.training.watch import Watch
from xiezi_desktop.collect import SAMPLES
from xiezi_desktop.look.forms import FormPage
from xiezi_desktop.pad.page import GUTTER, MARGIN
from xiezi_desktop.state.runs import Runs
from xiezi_desktop.trainer.draft import Draft
from xiezi_desktop.trainer.monitor import Monitor
from xiezi_desktop.trainer.run_list import RunList
from xiezi_desktop.trainer.setup import Setup

if TYPE_CHECKING:
    from xiezi_desktop.window import MainWindow


def build(window: "MainWindow") -> "TrainerPage":
    page = TrainerPage(window.training.runs, home() / SAMPLES)

    def use(watch: Watch) -> None:
        window.models.adopt(watch.run.model, watch.name)
        window.tabs.open("write" if window.models.task_of(watch.run.model) == "ink" else "picture")

    page.monitor.chosen.connect(use)
    page.draft.refused.connect(window.status.mention)
    window.closing.connect(page.draft.close)
    return page


class TrainerPage(FormPage):
    def __init__(self, runs: Runs, samples: Path) -> None:
        super().__init__()
        self.runs = runs
        self.draft = Draft()
        self.list = RunList(runs)
        self.setup = Setup(self.draft, runs, samples)
        self.monitor = Monitor(runs)
        self._samples = samples
        self._stack = QStackedLayout()
        layout = QHBoxLayout(self)
        layout.setContentsMargins(MARGIN, 14, MARGIN, 2)
        layout.setSpacing(GUTTER + 4)
        layout.addWidget(self.list)
        layout.addLayout(self._stack, 1)
        self._stack.addWidget(self.setup)
        self._stack.addWidget(self.monitor)
        self.list.opened.connect(self.show_run)
        self.setup.started.connect(self.show_run)
        runs.changed.connect(self._leave_deleted_run)
        self.show_run(next(iter(runs.going or runs.all), None))

    def show_run(self, watch: Watch | None) -> None:
        """With None, show the form for a new run."""
        self._stack.setCurrentWidget(self.monitor if watch else self.setup)
        self.list.mark(watch)
        if watch:
            self.monitor.show_run(watch)
        if self.monitor.log.hasFocus():  # The stack hands the focus to the first control that it finds.
            self.monitor.setFocus()

    def propose_fine_tuning(self) -> None:
        """Fill in the form for fitting the shipped model to the collected samples."""
        self.draft.choose_recipe("finetune")
        self.draft.set_data([self._samples])
        self.show_run(None)

    def restyle(self) -> None:
        self.monitor.restyle()

    def _leave_deleted_run(self) -> None:
        if self._stack.currentWidget() is self.monitor and self.monitor.watch not in self.runs.all:
            self.show_run(next(iter(self.runs.all), None))
