"""Arranges the Trainer tab: the runs on the left, and a run or the form for a new one on the right."""

from pathlib import Path

from PySide6.QtWidgets import QHBoxLayout, QStackedLayout

from xiezi.training.watch import Watch
from xiezi_desktop.services.recognition.models import Models
from xiezi_desktop.services.runs import Runs
from xiezi_desktop.tabs.trainer.config import RunConfig
from xiezi_desktop.tabs.trainer.monitor import RunMonitor
from xiezi_desktop.tabs.trainer.run_list import RunList
from xiezi_desktop.tabs.trainer.setup import SetupForm
from xiezi_desktop.widgets.forms import FormPage
from xiezi_desktop.widgets.style.theme import GUTTER, MARGIN


class TrainerPage(FormPage):
    def __init__(self, runs: Runs, models: Models, samples: Path) -> None:
        super().__init__()
        self.runs = runs
        self.config = RunConfig()
        self.config.setParent(self)
        self.list = RunList(runs)
        self.setup = SetupForm(self.config, runs, samples)
        self.monitor = RunMonitor(runs)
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
        self.monitor.chosen.connect(lambda watch: models.compare(watch.run.model, watch.name))
        runs.changed.connect(self._leave_deleted_run)
        self.show_run(next(iter(runs.going or runs.all), None))

    def show_run(self, watch: Watch | None) -> None:
        """Show a run or, with None, the form for a new one."""
        self._stack.setCurrentWidget(self.monitor if watch else self.setup)
        self.list.mark(watch)
        if watch:
            self.monitor.show_run(watch)
        if self.monitor.log.hasFocus():  # The stack hands the focus to the first control that it finds.
            self.monitor.setFocus()

    def propose_fine_tuning(self) -> None:
        """Fill in the form for fitting the shipped model to the collected samples."""
        self.config.choose_recipe("finetune")
        self.config.set_data([self._samples])
        self.show_run(None)

    def restyle(self) -> None:
        self.monitor.restyle()

    def _leave_deleted_run(self) -> None:
        if self._stack.currentWidget() is self.monitor and self.monitor.watch not in self.runs.all:
            self.show_run(next(iter(self.runs.all), None))
