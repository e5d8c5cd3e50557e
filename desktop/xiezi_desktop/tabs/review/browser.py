"""The grid of samples with its filters, the selected sample, and the buttons that decide on it."""

from collections.abc import Callable

import numpy as np
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from xiezi.analysis.review import Decisions, outcome
from xiezi_desktop.tabs.review.detail import KEYS, SampleDetail
from xiezi_desktop.tabs.review.filters import Filters
from xiezi_desktop.tabs.review.grid import SampleGrid
from xiezi_desktop.tabs.review.session import ReviewSession
from xiezi_desktop.widgets.controls import Button, plain_label
from xiezi_desktop.widgets.forms import row

Key = Qt.Key
COUNT_AFTER_MS = 150  # Counting passes over all the samples, so it waits for a pause.


class SampleBrowser(QWidget):
    def __init__(self, session: ReviewSession) -> None:
        super().__init__()
        self._session = session
        self.filters = Filters()
        self.grid = SampleGrid()
        self.detail = SampleDetail()
        self.accept = Button(self.tr("Accept label (A)"), "done")
        self.relabel = Button(self.tr("Relabel (R)"), "redo")
        self.drop = Button(self.tr("Drop (D)"), "bin")
        self.undo = Button(self.tr("Undo (U)"), "undo")
        self.accept.setToolTip(self.tr("Keep the label as it is"))
        self.relabel.setToolTip(self.tr("Take the model's first candidate"))
        self.drop.setToolTip(self.tr("Leave the sample out of the corrected copy"))
        self.count = plain_label(role="muted")  # The page places it.
        self.tally = plain_label(role="muted")
        self.accuracy = plain_label(role="heading")
        self._recount = QTimer(self, singleShot=True, interval=COUNT_AFTER_MS)
        self._arrange()
        self.setFocusProxy(self.grid)

        self.accept.clicked.connect(lambda: self._decide(Decisions.accept))
        self.relabel.clicked.connect(lambda: self._decide(Decisions.relabel))
        self.drop.clicked.connect(lambda: self._decide(Decisions.drop))
        self.undo.clicked.connect(self._undo)
        self.detail.labelled.connect(self._label_as)
        self.filters.changed.connect(self._filter)
        for choice in self.filters.choices:
            choice.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # After a tap, the keys still go to the grid.
        self.filters.chars.returnPressed.connect(self.grid.setFocus)
        self.grid.selectionModel().selectionChanged.connect(self._refresh)
        self.grid.selectionModel().currentChanged.connect(self._refresh)
        self._recount.timeout.connect(self._count)
        session.replaced.connect(self._take_review)
        session.decided.connect(self._refresh)
        session.decided.connect(self.grid.viewport().update)
        session.decided.connect(self._recount.start)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        keys: dict[int, Callable[[], object]] = {
            Key.Key_A: self.accept.click,
            Key.Key_R: self.relabel.click,
            Key.Key_D: self.drop.click,
            Key.Key_Delete: self.drop.click,
            Key.Key_U: self.undo.click,
            Key.Key_L: self.detail.typed.setFocus,
            Key.Key_Space: self.detail.replay.play,
            Key.Key_Escape: self.grid.setFocus,
            **{ord(key): tile.click for key, tile in zip(KEYS, self.detail.tiles, strict=True)},
        }
        held = Qt.KeyboardModifier
        commanding = event.modifiers() & (held.ControlModifier | held.AltModifier | held.MetaModifier)
        if event.matches(QKeySequence.StandardKey.Undo):
            self.undo.click()
        elif commanding or event.key() not in keys:
            event.ignore()
        elif not event.isAutoRepeat():  # A key that is held down must not decide on samples unseen.
            keys[event.key()]()

    def _arrange(self) -> None:
        self.tally.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.tally.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        samples = QVBoxLayout()
        samples.setSpacing(6)
        samples.addWidget(self.grid, 1)
        samples.addLayout(row(self.accept, self.relabel, self.drop, None, self.undo, spacing=0))
        sides = QHBoxLayout()
        sides.setSpacing(12)
        sides.addLayout(samples, 1)
        sides.addWidget(self.detail)
        totals = row(self.accuracy)
        totals.addWidget(self.tally, 1)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(10)
        layout.addWidget(self.filters)
        layout.addLayout(sides, 1)
        layout.addLayout(totals)

    def _take_review(self) -> None:
        self.filters.reset(self._session.review)
        self._count()

    def _filter(self) -> None:
        review = self._session.review
        self.detail.show_sample(None, None)
        self.grid.shown.show_samples(review, self.filters.select(review) if review else ())
        self.grid.choose(range(len(self.grid.shown.positions))[:1])
        self._refresh()

    def _decide(self, step: Callable[[Decisions, list[int]], list[int]]) -> bool:
        """Decide on the selection, and go on to the sample after it."""
        rows, positions = self.grid.rows(), self.grid.shown.positions
        if not self._session.decide(lambda decisions: step(decisions, positions[rows].tolist())):
            return False
        self.grid.choose([min(rows[-1] + 1, len(positions) - 1)])
        self.grid.setFocus()
        return True

    def _label_as(self, label: str) -> None:
        if label.strip() and self._decide(lambda decisions, positions: decisions.relabel(positions, label)):
            self.detail.typed.clear()

    def _undo(self) -> None:
        if undone := self._session.decide(Decisions.undo):
            rows = np.flatnonzero(np.isin(self.grid.shown.positions, undone))
            self.grid.choose(rows)
            if len(rows) < len(undone):
                text = self.tr("The undo also changed samples that the filters hide: {count:,}.")
                self._session.tell(text.format(count=len(undone) - len(rows)))

    def _refresh(self) -> None:
        review, shown, rows = self._session.review, self.grid.shown, self.grid.rows()
        if len(rows):
            current = self.grid.currentIndex().row()
            self.detail.show_sample(*shown.at(current if current in rows else rows[0]))
        else:
            self.detail.show_sample(None, None)
        for button in (self.accept, self.relabel, self.drop):
            button.setEnabled(bool(len(rows)))
        self.undo.setEnabled(review is not None and review.decisions.can_undo)
        if len(rows) == 1:
            text = self.tr("{place:,} of {shown:,}").format(place=rows[0] + 1, shown=len(shown.positions))
        else:
            text = self.tr("{count:,} of {shown:,} selected").format(
                count=len(rows), shown=len(shown.positions)
            )
        self.count.setText(text if len(shown.positions) else "")

    def _count(self) -> None:
        if review := self._session.review:
            result, texts = outcome(review.audit, review.decisions), self.grid.shown.texts
            self.accuracy.setText(texts.accuracy(result))
            self.tally.setText(texts.tally(result))
