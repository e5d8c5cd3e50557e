"""The picture's side of the tab: the picture with its zoom or its cleaned form, or how to open one."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from xiezi_desktop.tabs.picture.session import PictureSession
from xiezi_desktop.tabs.picture.viewer import STEP, Viewer
from xiezi_desktop.widgets.controls import Button, ButtonKind, draw_card, plain_label
from xiezi_desktop.widgets.forms import alert, paragraph, row, set_or_hide, title_label
from xiezi_desktop.widgets.style.drawing import draw_density
from xiezi_desktop.widgets.style.theme import colours
from xiezi_desktop.widgets.toolbars import with_keys

if TYPE_CHECKING:
    import numpy as np

SIDE = 116


class CleanedView(QWidget):
    """The tile that the network gets."""

    def __init__(self) -> None:
        super().__init__()
        self.tile: np.ndarray | None = None
        self.setAccessibleName(self.tr("The cleaned picture"))
        self.setFixedSize(SIDE, SIDE)

    def paintEvent(self, event: QPaintEvent) -> None:
        scheme, box = colours(), QRectF(self.rect())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.tile is None:
                draw_card(painter, box, scheme.well, None)
            else:
                draw_card(painter, box, scheme.paper, scheme.line)
                draw_density(painter, box.adjusted(8, 8, -8, -8), self.tile)


class PicturePane(QWidget):
    def __init__(self, session: PictureSession) -> None:
        super().__init__()
        self._session = session
        self.problem = alert()
        self.viewer = Viewer(session.transcript)
        self.browse = Button(self.tr("Open a picture…"), "picture", ButtonKind.PRIMARY)
        self.cleaned = CleanedView()
        self.name = plain_label(role="muted")
        self.name.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.smaller = Button(self.tr("Zoom out"), "minus", labelled=False)
        self.larger = Button(self.tr("Zoom in"), "plus", labelled=False)
        self.whole = Button(self.tr("Show the whole picture"), "fit", labelled=False)
        for button, keys, action in (
            (self.smaller, "Ctrl+-", lambda: self.viewer.magnify(1 / STEP)),
            (self.larger, "Ctrl++", lambda: self.viewer.magnify(STEP)),
            (self.whole, "Ctrl+0", self.viewer.fit),
        ):
            button.setShortcut(QKeySequence(keys))
            button.setToolTip(with_keys(button.text(), keys))
            button.clicked.connect(action)
        self._empty = self._empty_state()
        self._cleaning = QWidget()
        self._arrange()
        session.changed.connect(self._refresh)
        self._refresh()

    def _empty_state(self) -> QWidget:
        invitation = QWidget()
        layout = QVBoxLayout(invitation)
        layout.setSpacing(10)
        layout.addStretch()
        for label in (
            title_label(self.tr("Read a photo or a scan")),
            paragraph(self.tr("One character, a line or a page. Drop it here, or paste it.")),
        ):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            layout.addWidget(label)
        layout.addSpacing(6)
        layout.addWidget(self.browse, 0, Qt.AlignmentFlag.AlignHCenter)
        layout.addStretch()
        QVBoxLayout(self.viewer).addWidget(invitation)
        return invitation

    def _arrange(self) -> None:
        words = QVBoxLayout()
        words.setSpacing(2)
        words.addStretch()
        words.addWidget(plain_label(self.tr("Cleaned"), "heading"))
        words.addWidget(
            paragraph(self.tr("What the network sees, without the paper, shadows and ruled lines."))
        )
        words.addStretch()
        cleaning = QHBoxLayout(self._cleaning)
        cleaning.setContentsMargins(0, 0, 0, 0)
        cleaning.setSpacing(14)
        cleaning.addWidget(self.cleaned)
        cleaning.addLayout(words, 1)
        footer = row(self.name, self.smaller, self.larger, self.whole, spacing=0)
        footer.setStretch(0, 1)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(6)
        layout.addWidget(self.problem)
        layout.addWidget(self.viewer, 1)
        layout.addLayout(footer)
        layout.addWidget(self._cleaning)

    def _refresh(self) -> None:
        session, document = self._session, self._session.document
        set_or_hide(self.problem, session.problem)
        self.viewer.show_document(document)
        self._empty.setVisible(document is None)
        self._cleaning.setVisible(session.as_page is False)
        self.cleaned.tile = session.tile
        self.cleaned.update()
        for widget in (self.name, self.smaller, self.larger, self.whole):
            widget.setVisible(document is not None)
        if document:
            self.name.setText("{}  ·  {} × {}".format(document.name, *document.picture.size))
