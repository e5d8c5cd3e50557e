"""Says that the pad uses one of the user's own models, and leads back to the one before."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QWidget

from xiezi_desktop.services.recognition.models import Models
from xiezi_desktop.widgets.controls import Button, ButtonKind, ElidedLabel

LONGEST_NAME = 100


class ModelBadge(QWidget):
    """Names the user's model for ink or, on the Picture tab, those for pictures and lines."""

    def __init__(self, models: Models) -> None:
        super().__init__()
        self._models = models
        self._pictures = False
        self.label = ElidedLabel("muted", Qt.TextElideMode.ElideLeft)  # It gives way to the tabs, name last.
        self.back = Button(self.tr("Back to the shipped model"), "undo", ButtonKind.LINK, labelled=False)
        self.back.clicked.connect(self._go_back)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(2)
        layout.addWidget(self.label)
        layout.addWidget(self.back)
        models.changed.connect(self._refresh)
        self._refresh()

    def follow_tab(self, key: str) -> None:
        self._pictures = key == "picture"
        self._refresh()

    def _own(self) -> dict[str, str]:
        chosen = self._models.chosen.items()
        return {task: path.stem for task, path in chosen if path and (task != "ink") == self._pictures}

    def _go_back(self) -> None:
        for task in self._own():
            self._models.go_back(task)

    def _refresh(self) -> None:
        names = ", ".join(self._own().values())
        for widget in (self.label, self.back):
            widget.setVisible(bool(names))
        before = [path.stem for task in self._own() if (path := self._models.previous[task])]
        back = self.tr("Back to {name}") if before else self.tr("Back to the shipped model")
        self.back.setText(back.format(name=", ".join(before)))
        self.back.setToolTip(self.back.text())
        if names:
            name = self.fontMetrics().elidedText(names, Qt.TextElideMode.ElideMiddle, LONGEST_NAME)
            text = self.tr("Reading with {name}") if self._pictures else self.tr("Writing with {name}")
            self.label.setText(text.format(name=name))
