"""The status bar: passing messages on the left, device and latency on the right."""

import html

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QSizePolicy, QStatusBar

from xiezi_desktop.services.recognition.live import Recognition
from xiezi_desktop.widgets.controls import ElidedLabel, plain_label, restyle

MESSAGE_MS = 4000
GAP = 12


class StatusBar(QStatusBar):
    def __init__(self, recognition: Recognition) -> None:
        super().__init__()
        self._recognition = recognition
        self._warnings: list[str] = []
        self._device_notice: str | None = None
        self._milliseconds: float | None = None
        self.message = ElidedLabel("caution", Qt.TextElideMode.ElideRight)
        self.message.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.device = plain_label()
        self._expiry = QTimer(self, singleShot=True, interval=MESSAGE_MS)
        self._expiry.timeout.connect(self._show_warnings)
        self.device.setContentsMargins(GAP, 0, 0, 0)  # A long message ends short of it.
        self.setSizeGripEnabled(False)
        self.setContentsMargins(18, 0, 18, 2)
        self.addWidget(self.message, 1)
        self.addPermanentWidget(self.device)
        recognition.changed.connect(self._refresh)
        recognition.refused.connect(self.flash)
        self._refresh()

    def flash(self, text: str) -> None:
        """Show `text` for a few seconds."""
        self._show(text)
        self._expiry.start()

    def confirm(self, text: str) -> None:
        """Like `flash`, for something that went well."""
        self._show(text, "muted")
        self._expiry.start()

    def show_progress(self, text: str) -> None:
        """Show what is being done, until the next message."""
        self._expiry.stop()
        self._show(text, "muted")

    def warn(self, text: str) -> None:
        """Show `text`, ahead of earlier warnings, until it is retracted."""
        self._warnings = [*dict.fromkeys([text, *self._warnings])]
        self._show_warnings()

    def retract(self, text: str) -> None:
        self._warnings = [warning for warning in self._warnings if warning != text]
        self._show_warnings()

    def _show_warnings(self) -> None:
        text = " ".join(self._warnings)
        self.message.setToolTip(f"<p>{html.escape(text)}</p>" if text else "")  # It may not fit.
        self._show(text)

    def _show(self, text: str, role: str = "caution") -> None:
        self.message.setText(text)
        restyle(self.message, "role", role)

    def _refresh(self) -> None:
        model, result = self._recognition.model, self._recognition.result
        if model is None:
            self.device.setText(self.tr("Loading…") if self._recognition.loading else self.tr("No model"))
            return
        if model.notice and model.notice != self._device_notice:
            self._device_notice = model.notice
            self.warn(model.notice)
        if result:
            self._milliseconds = result.seconds * 1000
        if self._milliseconds is None:
            self.device.setText(self.tr("{device} · ready").format(device=model.device_name))
        else:
            text = self.tr("{device} · {time} ms")
            self.device.setText(text.format(device=model.device_name, time=f"{self._milliseconds:.0f}"))
