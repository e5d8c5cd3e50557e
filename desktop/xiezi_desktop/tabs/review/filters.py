"""The row of filters above the grid."""

import unicodedata

import numpy as np
from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QSizePolicy, QWidget

from xiezi.analysis.report.statistics import EDGES
from xiezi.analysis.review import Order, Verdict
from xiezi_desktop.tabs.review.session import Review
from xiezi_desktop.tabs.review.texts import ReviewTexts
from xiezi_desktop.widgets.controls import TARGET
from xiezi_desktop.widgets.forms import ComboBox, captioned

ALL, DOUBTFUL = "all", "doubtful"
VERDICTS = {ALL: [*Verdict], DOUBTFUL: [each for each in Verdict if each is not Verdict.OK]}


class Filters(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.verdict = ComboBox(self.tr("Verdict"))
        self.chars = QLineEdit()
        self.chars.setAccessibleName(self.tr("Class"))
        self.chars.setPlaceholderText(self.tr("All"))
        self.chars.setToolTip(self.tr("Type or paste one or more characters"))
        self.chars.setFixedHeight(TARGET)
        self.writer = ComboBox(self.tr("Writer"))
        self.least = ComboBox(self.tr("Confidence"))
        self.least.setAccessibleDescription(self.tr("The lowest confidence to show"))
        self.most = ComboBox(self.tr("up to"))
        self.most.setAccessibleDescription(self.tr("The highest confidence to show"))
        self.decided = ComboBox(self.tr("Decision"))
        self.order = ComboBox(self.tr("Order"))
        for edge in EDGES[:-1]:
            self.least.addItem(f"{100 * edge:g}%", edge)
        for edge in EDGES[:0:-1]:
            self.most.addItem(f"{100 * edge:g}%", edge)
        for text, decided in (
            (self.tr("All"), None),
            (self.tr("Undecided"), False),
            (self.tr("Decided"), True),
        ):
            self.decided.addItem(text, decided)
        for text, order in (
            (self.tr("Most suspect"), Order.SUSPICION),
            (self.tr("Least sure"), Order.LEAST_CONFIDENT),
            (self.tr("Most sure"), Order.MOST_CONFIDENT),
            (self.tr("File order"), Order.INPUT),
        ):
            self.order.addItem(text, order.value)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(8)
        self.choices = (self.verdict, self.writer, self.least, self.most, self.decided, self.order)
        for field in (self.verdict, self.chars, *self.choices[1:]):
            field.setMinimumWidth(2 * TARGET)
            if field in (self.chars, self.writer):  # Their text has no bound, so they take what is left.
                field.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
                layout.addLayout(captioned(field), 1)
            else:
                layout.addLayout(captioned(field))
        for choice in self.choices:
            choice.setSizeAdjustPolicy(ComboBox.SizeAdjustPolicy.AdjustToContents)
            choice.setMinimumContentsLength(0)
            choice.currentIndexChanged.connect(self.changed)
        self.chars.textChanged.connect(self.changed)

    def reset(self, review: Review | None) -> None:
        """Offer what this review holds, and begin with the samples that need a look."""
        counts = review.audit.verdicts() if review else dict.fromkeys(Verdict, 0)
        doubtful, texts = sum(counts[each] for each in VERDICTS[DOUBTFUL]), ReviewTexts()
        with QSignalBlocker(self):
            self.verdict.clear()
            self.verdict.addItem(f"{self.tr('All')} · {sum(counts.values()):,}", ALL)
            self.verdict.addItem(f"{self.tr('In doubt')} · {doubtful:,}", DOUBTFUL)
            for verdict in (*VERDICTS[DOUBTFUL], Verdict.OK):
                self.verdict.addItem(f"{texts.verdict(verdict)} · {counts[verdict]:,}", verdict.value)
            self.writer.clear()
            self.writer.addItem(self.tr("All"))
            self.writer.addItems([*review.audit.writers()] if review else [])
            self.writer.setEnabled(self.writer.count() > 1)
            names = self.writer.view()  # The list is wider than the field, so that names can be read.
            names.setMinimumWidth(min(names.sizeHintForColumn(0) + TARGET, 10 * TARGET))
            self.chars.clear()
            for choice in self.choices:
                choice.setCurrentIndex(0)
            self.verdict.choose(DOUBTFUL if doubtful else ALL)
        self.changed.emit()

    def select(self, review: Review) -> np.ndarray:
        verdict, text = self.verdict.currentData(), unicodedata.normalize("NFC", self.chars.text().strip())
        least, most = sorted((self.least.currentData(), self.most.currentData()))
        positions = review.audit.select(
            VERDICTS.get(verdict) or [Verdict(verdict)],
            {*text, *text.split()} or None,
            [self.writer.currentText()] if self.writer.currentIndex() else None,
            (least, most),
            Order(self.order.currentData()),
        )
        if (decided := self.decided.currentData()) is None:
            return positions
        return positions[np.isin(positions, [*review.decisions.current]) == decided]
