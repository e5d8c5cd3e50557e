"""The column of runs."""

from PySide6.QtCore import QDateTime, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QScrollArea, QSizePolicy, QVBoxLayout, QWidget

from xiezi.training.watch import Watch
from xiezi_desktop.services.runs import Runs
from xiezi_desktop.tabs.trainer.texts import RunTexts
from xiezi_desktop.widgets.controls import Pressable, draw_card
from xiezi_desktop.widgets.forms import paragraph
from xiezi_desktop.widgets.style.theme import colours

WIDTH = 220
INSET = 12


class RunEntry(Pressable):
    """A name and a figure, over a line of detail."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.figure = self.detail = ""
        self.troubled = False
        self.setText(name)
        self.setCheckable(True)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def nextCheckState(self) -> None:
        """Do nothing: the list checks the entry that is open."""

    def describe(self, detail: str, figure: str = "", troubled: bool = False) -> None:
        self.detail, self.figure, self.troubled = detail, figure, troubled
        self.setAccessibleDescription(f"{detail} {figure}")
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(WIDTH // 2, 2 * self.fontMetrics().height() + 22)

    def paintEvent(self, event: QPaintEvent) -> None:
        scheme, metrics, align = colours(), self.fontMetrics(), Qt.AlignmentFlag
        fill = scheme.tint if self.isChecked() else scheme.well if self.underMouse() else None
        box = self.rect().adjusted(INSET, 9, -INSET, -9)
        room = box.width() - metrics.horizontalAdvance(self.figure + " ")
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_card(painter, QRectF(self.rect()), fill, scheme.accent if self.hasFocus() else None, 2)
            painter.setPen(QColor(scheme.ink))
            painter.drawText(
                box, align.AlignTop, metrics.elidedText(self.text(), Qt.TextElideMode.ElideMiddle, room)
            )
            painter.drawText(box, align.AlignTop | align.AlignRight, self.figure)
            painter.setPen(QColor(scheme.caution if self.troubled else scheme.muted))
            painter.drawText(
                box,
                align.AlignBottom,
                metrics.elidedText(self.detail, Qt.TextElideMode.ElideRight, box.width()),
            )


class RunList(QScrollArea):
    opened = Signal(object)  # A Watch, or None for the form that starts a new run.

    def __init__(self, runs: Runs) -> None:
        super().__init__(widgetResizable=True)
        self.entries: dict[Watch, RunEntry] = {}
        self._runs = runs
        self._texts = RunTexts(self)
        self.new = RunEntry(self.tr("New run"))
        self.new.describe(self.tr("Choose and start"))
        self.new.clicked.connect(lambda: self.opened.emit(None))
        self._hint = paragraph(self.tr("Your runs will be listed here."))
        self._hint.setContentsMargins(INSET, 8, INSET, 0)
        body = QWidget()
        self._column = QVBoxLayout(body)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(2)
        self._column.addWidget(self.new)
        self._column.addWidget(self._hint)
        self._column.addStretch()
        self.setWidget(body)
        body.setAutoFillBackground(False)
        self.setAccessibleName(self.tr("Runs"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setFixedWidth(WIDTH)
        runs.changed.connect(self._refresh)
        self._refresh()

    def mark(self, shown: Watch | None) -> None:
        self.new.setChecked(shown is None)
        for watch, entry in self.entries.items():
            entry.setChecked(watch is shown)

    def _refresh(self) -> None:
        watches = self._runs.all
        for gone in self.entries.keys() - watches:
            self.entries.pop(gone).deleteLater()
        for place, watch in enumerate(watches, 1):
            if watch not in self.entries:
                self.entries[watch] = RunEntry(watch.name)
                self.entries[watch].clicked.connect(lambda _=False, watch=watch: self.opened.emit(watch))
            entry = self.entries[watch]
            if self._column.indexOf(entry) != place:
                self._column.insertWidget(place, entry)
            when = QDateTime.fromSecsSinceEpoch(int(watch.touched)).toString(self.tr("d MMM, HH:mm"))
            detail = f"{self._texts.state(watch)} · {f'{watch.progress:.0%}' if watch.going else when}"
            entry.describe(detail, f"{watch.scores['top1']:.1%}" if watch.scores else "", bool(watch.reason))
        self._hint.setVisible(not watches)
