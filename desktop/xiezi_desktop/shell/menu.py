"""The menu of settings, behind the window's top right button."""

from PySide6.QtCore import QUrl
from PySide6.QtGui import QAction, QDesktopServices, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from xiezi_desktop.services.recognition.models import Models
from xiezi_desktop.services.settings import Settings, Theme
from xiezi_desktop.shell.error_dialogs import LogViewer
from xiezi_desktop.shell.language_menu import LanguageMenu
from xiezi_desktop.shell.model_menu import ModelMenu
from xiezi_desktop.widgets.controls import add_options
from xiezi_desktop.widgets.text.keys import WritingOptions
from xiezi_resources import LICENCES


class MainMenu(QMenu):
    def __init__(self, settings: Settings, models: Models, parent: QWidget) -> None:
        super().__init__(parent)
        self._settings = settings
        self._switches: dict[str, QAction] = {}
        self.setAccessibleName(self.tr("Menu"))
        self.picture = self.addAction(self.tr("Open a picture…"))
        self.picture.setShortcut(QKeySequence("Ctrl+O"))
        self.addSeparator()
        themes = {
            Theme.SYSTEM: self.tr("Follow the system's theme"),
            Theme.LIGHT: self.tr("Light"),
            Theme.DARK: self.tr("Dark"),
        }
        self.themes = add_options(self, themes, lambda theme: settings.change(theme=theme))
        self.addSeparator()
        self.language = LanguageMenu(settings, parent)
        self.addMenu(self.language)
        self.large_print = self.add_switch("large_print", self.tr("Large print"))
        self.left_handed = self.add_switch("left_handed", self.tr("Left-handed layout"))
        self.pen_as_mouse = self.add_switch("pen_as_mouse", self.tr("Treat the pen as a mouse"))
        self.addSeparator()
        self.writing = WritingOptions(settings, self)
        self.addSeparator()
        self.learn = self.add_switch("learn", self.tr("Learn my handwriting"))
        self.model = ModelMenu(models, parent)
        self.addMenu(self.model)
        self.addSeparator()
        self.help = self.addMenu(self.tr("Help"))
        self.error_log = self.help.addAction(self.tr("Error log"))
        self.error_log.triggered.connect(lambda: LogViewer(parent).open())
        self.licences = self.help.addAction(self.tr("Licences"))
        self.licences.triggered.connect(lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(LICENCES)))
        self.about = self.addAction(self.tr("About Xiezi"))
        self.about.setShortcut(QKeySequence("F1"))
        self.quit = self.addAction(self.tr("Quit"))
        self.quit.setShortcut(QKeySequence("Ctrl+Q"))
        settings.changed.connect(self._refresh)
        self._refresh()

    def add_switch(self, name: str, text: str) -> QAction:
        """Add an item that turns the setting of that name on and off."""
        action = self._switches[name] = self.addAction(text)
        action.setCheckable(True)
        action.setChecked(getattr(self._settings.choices, name))
        action.triggered.connect(lambda checked: self._settings.change(**{name: checked}))
        return action

    def _refresh(self) -> None:
        self.themes[self._settings.choices.theme].setChecked(True)
        for name, action in self._switches.items():
            action.setChecked(getattr(self._settings.choices, name))
