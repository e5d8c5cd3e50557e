"""Runs, sizes and times as translated text."""

from PySide6.QtCore import QObject

from xiezi.training.run import State
from xiezi.training.watch import Watch
from xiezi_desktop.services.language import engine_text


class RunTexts(QObject):
    def state(self, watch: Watch) -> str:
        if watch.stopping:
            return self.tr("Stopping")
        return {
            State.RUNNING: self.tr("Training"),
            State.FINISHED: self.tr("Finished"),
            State.STOPPED: self.tr("Stopped"),
            State.FAILED: self.tr("Failed"),
            State.CRASHED: self.tr("Crashed"),
        }[watch.state]

    def activity(self, watch: Watch) -> str:
        """What the run is doing, or what can be done with it."""
        last = watch.last
        if watch.stopping:
            return self.tr("Saving its work and stopping…")
        if watch.state is State.FINISHED:
            return self.tr("Finished. Press “Use in pad” to try this model.")
        if watch.going and last.get("event") == "stage":
            return f"{engine_text(last['stage'])}… " + (f"{last['done']:.0%}" if last["done"] else "")
        if watch.going and last.get("event") != "step":
            return self.tr("Getting ready…")
        if not watch.steps:
            return self.tr("{state} before the first step.").format(state=self.state(watch))
        if watch.going:
            text = self.tr("Learning: step {step:,} of {steps:,}.")
        else:
            text = self.tr("{state} at step {step:,} of {steps:,}. Resume goes on from its last save.")
        return text.format(
            state=self.state(watch), step=watch.steps[-1]["step"], steps=watch.steps[-1]["steps"]
        )

    def duration(self, seconds: float) -> str:
        minutes = round(seconds / 60)
        if seconds < 90:
            return self.tr("{seconds} s").format(seconds=round(seconds))
        if minutes < 90:
            return self.tr("{minutes} min").format(minutes=minutes)
        return self.tr("{hours} h {minutes} min").format(hours=minutes // 60, minutes=minutes % 60)

    def size(self, count: int) -> str:
        return self.tr("{size} GB").format(size=f"{count / 2**30:.1f}".removesuffix(".0"))
