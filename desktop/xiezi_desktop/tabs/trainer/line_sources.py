"""What the lines of a line model's run say, and what they are written with."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QHBoxLayout, QWidget

from xiezi.training.recipe import BUNDLED_FONT
from xiezi_desktop.tabs.trainer.config import RunConfig
from xiezi_desktop.widgets.forms import ComboBox, captioned

BROWSE = "?"  # No path is this: they are absolute.


class LineSources(QWidget):
    def __init__(self, config: RunConfig) -> None:
        super().__init__()
        self._config = config
        self.text = ComboBox(self.tr("What the lines say"))
        self.font_choice = ComboBox(self.tr("Written with"))
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 8, 0, 0)
        layout.setSpacing(10)
        for field in (self.text, self.font_choice):
            layout.addLayout(captioned(field), 1)
        self.text.activated.connect(lambda: self._take("text", self.text, "*.txt;;*"))
        self.font_choice.activated.connect(lambda: self._take("font", self.font_choice, "*.ttf *.otf *.ttc"))

    def refresh(self) -> None:
        self.setVisible(self._config.task == "line")
        texts = {"": self.tr("Prose that Xiezi makes up")}
        fonts = {"": self.tr("Handwriting"), BUNDLED_FONT: self.tr("The bundled font")}
        for name, field, usual, other in (
            ("text", self.text, texts, self.tr("A text file of your own…")),
            ("font", self.font_choice, fonts, self.tr("A font file of your own…")),
        ):
            chosen = self._config.setting(name)
            field.offer({**usual, chosen: usual.get(chosen, Path(chosen).name), BROWSE: other})
            field.choose(chosen)

    def _take(self, name: str, field: ComboBox, patterns: str) -> None:
        chosen = field.currentData()
        if chosen == BROWSE:
            picked = QFileDialog.getOpenFileName(self, field.accessibleName(), filter=patterns)[0]
            chosen = picked or self._config.setting(name)
        self._config.change(**{name: chosen})
