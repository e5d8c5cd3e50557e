"""The form that starts a run. Its defaults work untouched."""

from pathlib import Path

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QHBoxLayout, QScrollArea, QVBoxLayout, QWidget

from xiezi.training.recipe import ARCHITECTURES, recipe_names
from xiezi_desktop.language import engine_text
from xiezi_desktop.look.controls import Button, Kind
from xiezi_desktop.look.forms import Choice, Number, alert, captioned, paragraph, row, tell, title_label
from xiezi_desktop.state.runs import Runs
from xiezi_desktop.trainer.data_panel import DataPanel
from xiezi_desktop.trainer.draft import Draft
from xiezi_desktop.trainer.words import Words

WIDEST = 900
COPIED_MS = 1500


class Setup(QWidget):
    started = Signal(object)  # The new run's Watch.

    def __init__(self, draft: Draft, runs: Runs, samples: Path) -> None:
        super().__init__()
        self._draft = draft
        self._runs = runs
        self._words = Words(self)
        self.recipe = Choice(self.tr("Recipe"))
        self.about = paragraph()
        self.data = DataPanel(draft, samples)
        self.network = Choice(self.tr("Network"))
        self.device = Choice(self.tr("Device"))
        self.steps = Number(self.tr("Length, in steps"), 1, 10**9)
        self.batch = Number(self.tr("Batch size"), 2, 65_536)
        self.device_note = paragraph()
        self.problem = alert()
        self.start = Button(self.tr("Start"), kind=Kind.PRIMARY)
        self.skip_bad = Button(self.tr("Leave out the damaged files"), kind=Kind.LINK)
        self.copy = Button(self.tr("Copy as a command"), "copy")
        self.start.padding = 40
        self.steps.setToolTip(self.tr("More steps take longer, and give a better model."))
        self.batch.setToolTip(self.tr("Samples in each step. Lower it if memory runs out."))
        self._fill()
        self._arrange()
        self._connect()
        self.setAcceptDrops(True)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if self._draft.recipe.data != "none" and any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self._draft.add_data(url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile())

    def _fill(self) -> None:
        titles = {
            "quick": self.tr("Quick: a small model, for a first try"),
            "finetune": self.tr("Fine-tune: fit the shipped model to your hand"),
            "open": self.tr("Open: every character, free of research-only data"),
            "paper": self.tr("Paper: the published DeepCNet"),
            "shipped": self.tr("Shipped: make the shipped model again"),
            "compact": self.tr("Compact"),
            "deepcnet": self.tr("DeepCNet"),
        }
        for name in recipe_names():
            self.recipe.addItem(titles.get(name, name), name)
        self.recipe.addItem(self.tr("A recipe file of your own…"))
        for name in ARCHITECTURES:
            self.network.addItem(titles.get(name, name), name)
        self.device.addItem(self.tr("The best one"))

    def _arrange(self) -> None:
        details = QHBoxLayout()
        details.setSpacing(10)
        for field, stretch in ((self.network, 3), (self.device, 5), (self.steps, 3), (self.batch, 3)):
            details.addLayout(captioned(field), stretch)
        body = QWidget()
        form = QVBoxLayout(body)
        form.setContentsMargins(0, 0, 0, 0)
        form.setSpacing(4)
        form.addWidget(title_label(self.tr("Train a model of your own")))
        form.addWidget(paragraph(self.tr("Press Start and watch it learn. You can go on writing meanwhile.")))
        form.addSpacing(12)
        form.addLayout(captioned(self.recipe))
        form.addWidget(self.about)
        form.addSpacing(4)
        form.addWidget(self.data)
        form.addSpacing(14)
        form.addLayout(details)
        form.addWidget(self.device_note)
        form.addStretch()
        scroll = QScrollArea(widgetResizable=True)
        scroll.setAccessibleName(self.tr("Settings for the run"))
        scroll.setWidget(body)
        body.setAutoFillBackground(False)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(scroll, 1)
        layout.addWidget(self.problem)
        layout.addLayout(row(self.start, self.skip_bad, None, self.copy))
        self.setMaximumWidth(WIDEST)

    def _connect(self) -> None:
        draft = self._draft
        self.recipe.activated.connect(self._take_recipe)
        self.network.activated.connect(lambda: draft.change(arch=self.network.currentData()))
        self.device.activated.connect(lambda: draft.change(device=self.device.currentData()))
        self.steps.valueChanged.connect(lambda value: draft.change(steps=value))
        self.batch.valueChanged.connect(lambda value: draft.change(batch=value))
        self.skip_bad.clicked.connect(lambda: draft.change(skip_bad=True))
        self.start.clicked.connect(self._start)
        self.copy.clicked.connect(self._copy)
        draft.changed.connect(self._refresh)

    def _refresh(self) -> None:
        draft = self._draft
        order, recipe = draft.order, draft.recipe
        if self.recipe.findData(order.recipe) < 0:
            self.recipe.insertItem(self.recipe.count() - 1, Path(order.recipe).name, order.recipe)
        self.recipe.choose(order.recipe)
        tell(self.about, engine_text(recipe.about))
        self.network.choose(order.arch or recipe.arch)
        self.network.setEnabled(not recipe.freeze)
        for field, value in (
            (self.steps, order.steps or recipe.steps),
            (self.batch, order.batch or recipe.batch),
        ):
            if field.value() != value:
                field.setValue(value)
        self._show_hardware()
        self.data.refresh()
        tell(self.problem, draft.obstacle)
        self.start.setEnabled(not draft.obstacle)
        self.skip_bad.setVisible(
            bool(order.data and draft.survey and draft.survey.damaged) and not order.skip_bad
        )

    def _show_hardware(self) -> None:
        draft = self._draft
        if draft.hardware and self.device.itemData(0) is None:
            self.device.clear()
            for found in draft.hardware:
                memory = f", {self._words.size(found.memory)}" if found.memory else ""
                self.device.addItem(found.name + memory, found.device)
        text = self.tr("Training will use the CPU. A graphics card (CUDA) is much faster, but {reason}.")
        tell(self.device_note, text.format(reason=engine_text(draft.why_no_gpu)) if draft.why_no_gpu else "")

    def _take_recipe(self) -> None:
        name = self.recipe.currentData()
        if name is None:
            name = QFileDialog.getOpenFileName(self, self.tr("A recipe"), filter="TOML (*.toml)")[0]
        self._draft.choose_recipe(name) if name else self._refresh()

    def _start(self) -> None:
        if watch := self._runs.start(self._draft.order):
            self.started.emit(watch)

    def _copy(self) -> None:
        QApplication.clipboard().setText(self._runs.command_line(self._draft.order))
        self._show_copy_icon("done")
        QTimer.singleShot(COPIED_MS, self, lambda: self._show_copy_icon("copy"))

    def _show_copy_icon(self, name: str) -> None:
        self.copy.icon_name = name
        self.copy.update()
