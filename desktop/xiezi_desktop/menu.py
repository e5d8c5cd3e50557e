"""The menu of settings, behind the window's top right button."""

from pathlib import Path

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QFileDialog, QMenu, QWidget

from xiezi_desktop.state.models import SUFFIX, Models
from xiezi_desktop.state.settings import Settings, Theme


class MainMenu(QMenu):
    def __init__(self, settings: Settings, models: Models, parent: QWidget) -> None:
        super().__init__(parent)
        self._settings = settings
        self._models = models
        self.themes: dict[Theme, QAction] = {}
        group = QActionGroup(self)
        for theme, text in (
            (Theme.SYSTEM, self.tr("Follow the system's theme")),
            (Theme.LIGHT, self.tr("Light")),
            (Theme.DARK, self.tr("Dark")),
        ):
            action = self.themes[theme] = self.addAction(text)
            action.setCheckable(True)
            action.setActionGroup(group)
            action.triggered.connect(lambda _=False, theme=theme: settings.change(theme=theme))
        self.addSeparator()
        self.pen_as_mouse = self.addAction(self.tr("Treat the pen as a mouse"))
        self.pen_as_mouse.setCheckable(True)
        self.pen_as_mouse.triggered.connect(lambda checked: settings.change(pen_as_mouse=checked))
        self.model = self.addMenu(self.tr("Model"))
        self.model.aboutToShow.connect(self._list_models)
        self.addSeparator()
        self.about = self.addAction(self.tr("About Xiezi"))
        self.about.setShortcut(QKeySequence("F1"))
        self.quit = self.addAction(self.tr("Quit"))
        self.quit.setShortcut(QKeySequence("Ctrl+Q"))
        settings.changed.connect(self._refresh)
        self._refresh()

    def _list_models(self) -> None:
        self.model.clear()
        for path in (None, *self._models.own()):
            action = self.model.addAction(
                path.stem.replace("&", "&&") if path else self.tr("The shipped model")
            )
            action.setCheckable(True)
            action.setChecked(path == self._models.current)
            action.triggered.connect(lambda _=False, path=path: self._models.use(path))
        self.model.addSeparator()
        self.model.addAction(self.tr("Add a model file…")).triggered.connect(self._add_model)

    def _add_model(self) -> None:
        name, _ = QFileDialog.getOpenFileName(self.parentWidget(), self.tr("A model"), filter=f"*{SUFFIX}")
        if name:
            path = Path(name)
            self._models.adopt(path, path.parent.name if path.stem == "model" else path.stem)

    def _refresh(self) -> None:
        self.themes[self._settings.choices.theme].setChecked(True)
        self.pen_as_mouse.setChecked(self._settings.choices.pen_as_mouse)
