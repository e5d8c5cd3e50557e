"""The question before a change of model, with the scores of both."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from xiezi_desktop.services.recognition.comparison import ModelComparison, is_worse
from xiezi_desktop.widgets.controls import plain_label, restyle
from xiezi_desktop.widgets.forms import QuestionDialog, paragraph, title_label


class ScoreTable(QWidget):
    """The accuracy of the current model and of the new one."""

    def __init__(self, comparison: ModelComparison) -> None:
        super().__init__()
        self._comparison = comparison
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 4, 0, 12)
        grid.setHorizontalSpacing(28)
        grid.setColumnStretch(0, 1)
        right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        for column, heading in enumerate((self.tr("Current"), self.tr("New")), 1):
            grid.addWidget(plain_label(heading, "muted"), 0, column, right)
        names = (
            self.tr("Short lines, neatly written")
            if comparison.task == "line"
            else self.tr("Everyday characters, neatly written"),
            self.tr("Your collected samples ({count})").format(count=comparison.own_count),
        )
        for row, (name, *shares) in enumerate(zip(names, comparison.current, comparison.new, strict=True), 1):
            if None not in shares:
                grid.addWidget(plain_label(name, "heading"), row, 0)
                for column, share in enumerate(shares, 1):
                    figure = title_label(f"{share:.1%}")
                    restyle(figure, "role", "caution" if column == 2 and is_worse(*shares) else "heading")
                    grid.addWidget(figure, row, column, right)
        if comparison.new.own is not None:
            note = self.tr("A model that was trained on your samples scores higher on them than on new ones.")
            grid.addWidget(paragraph(note), 3, 0, 1, 3)

    def ask(self, parent: QWidget, accept: Callable[[], object]) -> None:
        """Show the table in a dialog. Keeping the current model is the usual answer if the new is worse."""
        worse = self._comparison.worse
        title = self.tr("Switch to {name}?").format(name=self._comparison.name)
        if worse:
            text, answer = self.tr("It reads less well than the current model."), self.tr("Switch anyway")
        else:
            text, answer = self.tr("The arrow beside its name will take you back."), self.tr("Switch")
        dialog = QuestionDialog(parent, title, text, {answer: accept}, self, cautious=worse)
        dialog.cancel.setText(self.tr("Keep the current model"))
