"""What a character means, and what the words of the text mean."""

from html import escape
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QTextBrowser, QWidget

from xiezi_desktop.services.lookup import Query
from xiezi_desktop.services.recognition.selection import Selection
from xiezi_desktop.widgets.lookup.figures import StrokeOrder
from xiezi_desktop.widgets.lookup.lists import draw_placeholder
from xiezi_desktop.widgets.style.theme import colours

if TYPE_CHECKING:
    from xiezi.lexicon import Entry, Word

MOST_SENSES = 3


class AnswerView(QTextBrowser):
    """A query's answer as text, set again when the theme or the print size changes."""

    def __init__(self, name: str, query: Query) -> None:
        super().__init__()
        self.query = query
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setTabChangesFocus(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        query.answered.connect(self.refresh)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() in (QEvent.Type.FontChange, QEvent.Type.StyleChange) and self.isVisible():
            self.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.refresh()

    def refresh(self) -> None:
        raise NotImplementedError

    def span(self, text: str, colour: str, scale: float = 1) -> str:
        size = round(self.font().pixelSize() * scale)
        return f'<span style="color: {colour}; font-size: {size}px">{escape(text)}</span>'


class CharacterFacts(AnswerView):
    def refresh(self) -> None:
        self.setHtml(self._describe(self.query.answer[0]) if self.query.answer else "")

    def _describe(self, entry: "Entry") -> str:
        scheme = colours()
        readings = [self.span(", ".join(entry.pinyin), scheme.accent, 1.4)] if entry.pinyin else []
        readings += self._named((self.tr("Jyutping"), ", ".join(entry.jyutping)))
        facts = self._named(
            (self.tr("Radical"), entry.radical or ""),
            (self.tr("Strokes"), str(entry.stroke_count or "")),
            (self.tr("Simplified"), " ".join(entry.simplified)),
            (self.tr("Traditional"), " ".join(entry.traditional)),
        )
        facts.append(self.span(entry.code_point, scheme.muted))
        lines = (" &nbsp; ".join(readings), escape(entry.meaning or ""), " &nbsp; ".join(facts))
        return "".join(f'<p style="margin: 0 0 3px 0">{line}</p>' for line in lines if line)

    def _named(self, *facts: tuple[str, str]) -> list[str]:
        return [f"{self.span(name, colours().muted)}&nbsp;{escape(value)}" for name, value in facts if value]


class WordList(AnswerView):
    def refresh(self) -> None:
        words, current = self.query.answer or ([], 0)
        self.setPlaceholderText(self.tr("The words of your text appear here, with their meanings."))
        rows = "".join(self._row(index, word) for index, word in enumerate(words))
        self.setHtml(f'<table cellspacing="0" cellpadding="2">{rows}</table>' if rows else "")
        self.scrollToAnchor(str(max(0, current - 1)))

    def _row(self, index: int, word: "Word") -> str:
        scheme = colours()
        lines: list[tuple[str, str]] = []
        for *_, pinyin, meaning in word.senses:  # Variant spellings repeat a sense.
            if not any(pinyin == read and meant.startswith(meaning) for read, meant in lines):
                lines.append((pinyin, meaning))
        senses = "<br>".join(
            f"{self.span(pinyin, scheme.accent)} &nbsp;{escape(meaning)}"
            for pinyin, meaning in lines[:MOST_SENSES]
        )
        head = f'<a name="{index}">{self.span(word.text, scheme.ink, 1.5)}</a>'
        return (
            f'<tr><td style="white-space: pre; padding-right: 12px">{head}</td>'
            f'<td valign="middle">{senses}</td></tr>'
        )


class CharacterView(QWidget):
    """A character's stroke order and facts, or an empty slot until there is one."""

    def __init__(self, query: Query, selection: Selection) -> None:
        super().__init__()
        self._query = query
        self.order = StrokeOrder()
        self.facts = CharacterFacts(self.tr("About the character"), query)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(8)
        layout.addWidget(self.order)
        layout.addWidget(self.facts, 1)
        query.answered.connect(self._refresh)
        selection.pen_moved.connect(self.order.animation.stop)
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.order.fit(min(self.height(), self.width() * 2 // 5))

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._query.answer:
            draw_placeholder(self, "")

    def _refresh(self) -> None:
        answer = self._query.answer
        for widget in (self.order, self.facts):
            widget.setVisible(answer is not None)
        if answer:
            self.order.show_order(answer[0].char, answer[1])
        self.update()
