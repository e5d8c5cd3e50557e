"""What the Trainer tab shows in an app that was built without torch."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QVBoxLayout

from xiezi_desktop.widgets.forms import FormPage, centred_column, paragraph, title_label


class TrainerUnavailable(FormPage):
    def __init__(self) -> None:
        super().__init__()
        self.advice = paragraph(
            self.tr(
                "Get the full app, the one without “light” in its name, where you got this one. "
                "Or build it from Xiezi's source with: python3 run.py app"
            ),
            "heading",
        )
        self.advice.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        shared = self.tr(
            "Both apps share your samples and models, so a model that you train there can be used here."
        )
        column = centred_column(
            title_label(self.tr("Training needs the full app")), self.advice, paragraph(shared)
        )
        QVBoxLayout(self).addWidget(column)
