"""The compact pad's icon in the system tray."""

from PySide6.QtWidgets import QMenu, QSystemTrayIcon, QWidget

from xiezi_desktop.widgets.style.icons import application_icon


class Tray(QSystemTrayIcon):
    def __init__(self, pad: QWidget) -> None:
        super().__init__(application_icon(), pad)
        self._pad = pad
        self.menu = QMenu(pad)
        self.menu.setAccessibleName(self.tr("Menu"))
        self.toggle = self.menu.addAction(self.tr("Show or hide the pad"))
        self.expand = self.menu.addAction(self.tr("Full window"))
        self.quit = self.menu.addAction(self.tr("Quit"))
        self.setToolTip(self.tr("Xiezi 写字"))
        self.setContextMenu(self.menu)
        self.toggle.triggered.connect(self._toggle)
        self.activated.connect(self._take_click)

    def _take_click(self, reason: QSystemTrayIcon.ActivationReason) -> None:
        if reason == QSystemTrayIcon.ActivationReason.Trigger:
            self._toggle()

    def _toggle(self) -> None:
        if self._pad.isVisible() and not self._pad.isMinimized():
            self._pad.hide()
        else:
            self._pad.showNormal()
