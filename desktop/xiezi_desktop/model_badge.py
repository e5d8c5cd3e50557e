"""Says that the pad writes with one of the user's own models, and leads back to the shipped one."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QWidget

from xiezi_desktop.look.controls import Button, Kind, plain_label
from xiezi_desktop.state.models import Models

LONGEST_NAME = 180


class ModelBadge(QWidget):
    def __init__(self, models: Models) -> None:
        super().__init__()
        self._models = models
        self.label = plain_label(role="muted")
        self.back = Button(self.tr("Back to the shipped model"), kind=Kind.LINK)
        self.back.clicked.connect(lambda: models.use(None))
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(2)
        layout.addWidget(self.label)
        layout.addWidget(self.back)
        models.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        path = self._models.current
        for widget in (self.label, self.back):
            widget.setVisible(path is not None)
        if path:
            name = self.fontMetrics().elidedText(path.stem, Qt.TextElideMode.ElideMiddle, LONGEST_NAME)
            self.label.setText(self.tr("Writing with {name}").format(name=name))
