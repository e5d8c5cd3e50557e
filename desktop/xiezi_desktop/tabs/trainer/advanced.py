"""The settings of a run that most people leave alone, folded away."""

from PySide6.QtCore import QSignalBlocker, QTimer, Signal
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from xiezi.training.recipe import OPTIMIZERS
from xiezi_desktop.tabs.trainer.config import RunConfig
from xiezi_desktop.widgets.controls import Button, ButtonKind
from xiezi_desktop.widgets.forms import ComboBox, DecimalSpinBox, SpinBox, captioned

LAYOUT_MS = 50
NAMES = {"muon": "Muon", "sgd": "SGD", "adam": "Adam", "rmsprop": "RMSprop"}


class AdvancedSettings(QWidget):
    unfolded = Signal()  # Once the form has made room.

    def __init__(self, config: RunConfig) -> None:
        super().__init__()
        self._config = config
        self.fold = Button(self.tr("More settings"), "folded", ButtonKind.LINK)
        self.optimizer = ComboBox(self.tr("Optimiser"))
        self.learning_rate = DecimalSpinBox(self.tr("Learning rate"), 1e-7, 10)
        self.dropout = DecimalSpinBox(self.tr("Dropout"), 0, 0.9)
        self.rotation = DecimalSpinBox(self.tr("Rotation, in degrees"), 0, 180)
        self.batch = SpinBox(self.tr("Batch size"), 2, 65_536)
        self.learning_rate.setToolTip(
            self.tr("How far each step goes. Each optimiser has its own usual rate.")
        )
        self.dropout.setToolTip(
            self.tr("The share of units left out at each step, against learning by rote.")
        )
        self.rotation.setToolTip(self.tr("Samples are turned by up to this much."))
        self.batch.setToolTip(self.tr("Samples in each step. Lower it if memory runs out."))
        self._numbers: dict[str, SpinBox | DecimalSpinBox] = {
            "learning_rate": self.learning_rate,
            "dropout": self.dropout,
            "rotation": self.rotation,
            "batch": self.batch,
        }
        for name in OPTIMIZERS:
            self.optimizer.addItem(NAMES.get(name, name), name)
        self._fields = QWidget()
        fields = QHBoxLayout(self._fields)
        fields.setContentsMargins(0, 0, 0, 0)
        fields.setSpacing(10)
        for field in (self.optimizer, *self._numbers.values()):
            fields.addLayout(captioned(field), 1)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self.fold)
        layout.addWidget(self._fields)
        self.fold.padding = 6
        self.fold.setCheckable(True)
        self.fold.toggled.connect(self._unfold)
        self.optimizer.activated.connect(
            lambda: config.change(optimizer=self.optimizer.currentData(), learning_rate=None)
        )
        for name, number in self._numbers.items():
            number.valueChanged.connect(lambda value, name=name: config.change(**{name: value}))
        self._unfold(False)

    def refresh(self) -> None:
        self.optimizer.choose(self._config.setting("optimizer"))
        for name, number in self._numbers.items():
            if number.value() != (value := self._config.setting(name)):
                with QSignalBlocker(number):
                    number.setValue(value)

    def settle(self) -> None:
        """Take a number that is still being typed: a tap on a button leaves the caret where it is."""
        for number in self._numbers.values():
            if number.hasFocus():
                number.interpretText()

    def _unfold(self, shown: bool) -> None:
        self._fields.setVisible(shown)
        self.fold.icon_name = "unfolded" if shown else "folded"
        if shown:
            QTimer.singleShot(LAYOUT_MS, self, self.unfolded.emit)
