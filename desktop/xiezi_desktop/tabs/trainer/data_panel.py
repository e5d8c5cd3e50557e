"""The handwriting that a run will learn from."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QVBoxLayout, QWidget

from xiezi_desktop.tabs.trainer.config import RunConfig
from xiezi_desktop.tabs.trainer.previews import Previews
from xiezi_desktop.widgets.controls import Button, ButtonKind, plain_label
from xiezi_desktop.widgets.forms import paragraph, row

MOST_NAMES = 3


class DataPanel(QWidget):
    def __init__(self, config: RunConfig, samples: Path) -> None:
        super().__init__()
        self._config = config
        self._samples = samples
        self.mine = Button(self.tr("Add my samples"), kind=ButtonKind.LINK)
        self.files = Button(self.tr("Add files…"), kind=ButtonKind.LINK)
        self.folder = Button(self.tr("Add a folder…"), kind=ButtonKind.LINK)
        self.clear = Button(self.tr("Remove all"))
        self.summary = paragraph()
        self.previews = Previews()
        self.mine.setToolTip(self.tr("What you wrote in the Collect tab"))
        self.mine.clicked.connect(lambda: config.add_data([samples]))
        self.files.clicked.connect(self._pick_files)
        self.folder.clicked.connect(self._pick_folder)
        self.clear.clicked.connect(lambda: config.set_data([]))
        self.previews.clicked.connect(config.shuffle)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(4)
        caption = plain_label(self.tr("Handwriting to learn from"), "muted")
        layout.addLayout(row(caption, None, self.clear, self.mine, self.files, self.folder, spacing=0))
        layout.addWidget(self.previews)
        layout.addWidget(self.summary)
        config.changed.connect(self.refresh)

    def refresh(self) -> None:
        config = self._config
        for button in (self.mine, self.files, self.folder):
            button.setEnabled(config.recipe.data != "none")
        self.mine.setVisible(
            any(self._samples.glob("*.jsonl")) and str(self._samples) not in config.order.data
        )
        self.clear.setVisible(bool(config.order.data))
        self.previews.show_examples(
            config.previews if config.order.data or config.recipe.data != "required" else ()
        )
        self.summary.setText(self._of_data() if config.order.data else self._of_templates())

    def _of_templates(self) -> str:
        if self._config.recipe.data == "required":
            return self.tr(
                "Add or drop files, folders or zips of ink or pictures. The Collect tab makes your own."
            )
        if self._config.template_count is None:
            return self.tr("No files are needed: Xiezi writes its own practice samples.")
        text = self.tr(
            "No files are needed: Xiezi writes practice samples like these, of {count:,} characters."
        )
        return text.format(count=self._config.template_count)

    def _of_data(self) -> str:
        data, survey = self._config.order.data, self._config.survey
        names = ", ".join(Path(path).name for path in data[:MOST_NAMES]) + ", …" * (len(data) > MOST_NAMES)
        if survey is None:
            return names if self._config.data_error else self.tr("Reading {names}…").format(names=names)
        parts = [
            self.tr("From {names}").format(names=names),
            self.tr("samples: {count:,}").format(count=survey.samples),
            self.tr("characters: {count:,}").format(count=len({*"".join(survey.labels)})),
            self.tr("writers: {count}").format(count=len(survey.writers) or self.tr("not named")),
        ]
        if survey.pictures:
            start = 1 if survey.pictures == survey.samples else 2
            parts[start:2] = [self.tr("pictures: {count:,}").format(count=survey.pictures)]
        if survey.unusable:
            parts.append(self.tr("without label or ink: {count:,}").format(count=survey.unusable))
        if survey.damaged:
            parts.append(self.tr("damaged files: {count:,}").format(count=len(survey.damaged)))
        if survey.done < 1:
            parts.append(self.tr("still counting ({share:.0%})").format(share=survey.done))
        return "\n".join(["  ·  ".join(parts), *self._config.data_warnings[:MOST_NAMES]])

    def _pick_files(self) -> None:
        if paths := QFileDialog.getOpenFileNames(self, self.tr("Ink, pictures and zips"))[0]:
            self._config.add_data(paths)

    def _pick_folder(self) -> None:
        if path := QFileDialog.getExistingDirectory(self, self.tr("A folder of handwriting")):
            self._config.add_data([path])
