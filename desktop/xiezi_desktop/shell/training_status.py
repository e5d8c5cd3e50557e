"""What the rest of the window shows of training: a note on the tab, messages, and the question on closing."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from xiezi.training.run import State
from xiezi.training.watch import Watch
from xiezi_desktop.services.runs import Runs
from xiezi_desktop.shell.tab_stack import TabStack
from xiezi_desktop.widgets.forms import QuestionDialog


class TrainingStatus(QObject):
    """Shows the progress of runs on the tab. It needs neither the Trainer page nor its plots."""

    def __init__(self, folder: Path, tabs: TabStack, flash: Callable[[str], None]) -> None:
        super().__init__(tabs)
        self.runs = Runs(folder, self)
        self._tabs = tabs
        self._flash = flash
        self.runs.changed.connect(self._annotate)
        self.runs.ended.connect(self._announce)
        self.runs.refused.connect(flash)
        self._annotate()
        if self.runs.going:
            flash(
                self.tr("{name} is still training. See the Trainer tab.").format(name=self.runs.going[0].name)
            )

    def ask_before_closing(self, parent: QWidget, close: Callable[[], object]) -> bool:
        """If a run is going, ask what to do with it and return True. Either answer then calls `close`."""
        self.runs.refresh()
        if all(watch.stopping for watch in self.runs.going):
            return False

        def stop_and_close() -> None:
            for watch in self.runs.going:
                self.runs.stop(watch)
            close()

        text = self.tr(
            "A model is still being trained. It can go on after this window closes, or save its work and "
            "stop. Either way, you will find it in the Trainer tab next time."
        )
        answers = {self.tr("Stop it"): stop_and_close, self.tr("Keep training"): close}
        QuestionDialog(parent, self.tr("Stop training?"), text, answers)
        return True

    def _annotate(self) -> None:
        going = self.runs.going
        self._tabs.annotate("trainer", f"{going[0].progress:.0%}" if going else "")

    def _announce(self, watch: Watch) -> None:
        if self._tabs.current == "trainer" or watch.state is State.STOPPED:
            return
        if watch.state is State.FINISHED:
            text = self.tr("{name} has finished training. Try it from the Trainer tab.")
        else:
            text = self.tr("{name} did not finish training. The Trainer tab says why.")
        self._flash(text.format(name=watch.name))
