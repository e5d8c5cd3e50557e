"""Ask where to save a file."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from xiezi_desktop.widgets.forms import QuestionDialog


class SaveDialog(QFileDialog):
    """Opens without blocking. `save` is given the path, and whether the user has agreed to replace a file.

    A name with none of the `suffixes` gets the first. The system's dialog would ask about replacing
    before that, so this one asks itself.
    """

    def __init__(
        self,
        parent: QWidget,
        offered: Path,
        suffixes: Sequence[str],
        save: Callable[[Path, bool], object],
        kind: str = "",
    ) -> None:
        patterns = " ".join(f"*{suffix}" for suffix in suffixes)
        super().__init__(parent, "", str(offered.parent), f"{kind} ({patterns})" if kind else patterns)
        self._owner, self._suffixes, self._save = parent, tuple(suffixes), save
        self.setWindowTitle(self.tr("Save as"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        self.setOption(QFileDialog.Option.DontConfirmOverwrite)
        self.selectFile(offered.name)
        self.fileSelected.connect(self._take)
        self.open()

    def _take(self, chosen: str) -> None:
        path = Path(chosen if chosen.lower().endswith(self._suffixes) else chosen + self._suffixes[0])
        if not path.exists():
            self._save(path, False)
            return
        title = self.tr("Replace {file}?").format(file=path.name)
        text = self.tr("What it holds now cannot be brought back.")
        answers = {self.tr("Replace"): partial(self._save, path, True)}
        QuestionDialog(self._owner, title, text, answers, cautious=True)
