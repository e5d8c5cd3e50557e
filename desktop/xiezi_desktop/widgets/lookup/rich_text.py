"""Dictionary text, in which every word is a link. All that is put into it is escaped."""

import re
from html import escape
from typing import TYPE_CHECKING
from urllib.parse import quote, unquote

from PySide6.QtCore import QEvent, QRectF, Qt, QUrl, Signal
from PySide6.QtGui import QDesktopServices, QImage, QPainter, QShowEvent, QTextDocument
from PySide6.QtWidgets import QScroller, QSizePolicy, QTextBrowser

from xiezi.charsets import is_hanzi
from xiezi_desktop.services.lookup import Query
from xiezi_desktop.widgets.style.fonts import bundled_families
from xiezi_desktop.widgets.style.icons import draw_icon
from xiezi_desktop.widgets.style.theme import colours

if TYPE_CHECKING:
    from xiezi.lexicon import Pronunciation, Sense

GAP = " &nbsp; "
LONGEST_LINK = 12
_REMARK = re.compile(r"(\([^()]*\))")
_NOTE = re.compile(r"(?:^|; )((?:measure word:|(?:also|Taiwan) pr\.) [^;]*)")
_BOTH_SCRIPTS = re.compile(r"([^\x00-\x7f]+)\|([^\x00-\x7f]+)")
_WIDE_RUN = re.compile("([\u2e80-\u2fdf\u3400-\u9fff\U00020000-\U0003ffff]+)")


def in_one_script(meaning: str, traditional: bool = False) -> str:
    """CC-CEDICT mentions a word as 個|个."""
    return (
        _BOTH_SCRIPTS.sub(r"\1" if traditional else r"\2", meaning).replace("],", "], ").replace(",  ", ", ")
    )


def unbroken(text: str) -> str:
    """Put word joiners between hanzi, where a line may otherwise break."""
    return _WIDE_RUN.sub(lambda run: "\u2060".join(run[0]), text)


def gist(meaning: str, most: int = 44) -> str:
    """The first glosses of a meaning, without their remarks, in about `most` letters."""
    plain = [
        " ".join(gloss.split()) for gloss in _REMARK.sub("", _NOTE.sub("", in_one_script(meaning))).split(";")
    ]
    first, *rest = [*filter(None, plain)] or [meaning]
    for gloss in rest:
        if len(first) + len(gloss) > most:
            break
        first += f"; {gloss}"
    return first if len(first) < 2 * most else first[: 2 * most].rpartition(" ")[0] + "…"


class AnswerView(QTextBrowser):
    """A query's answer as text, set again when the theme or the print size changes."""

    opened = Signal(str)  # A word was tapped.
    said = Signal(str)  # A reading was.

    def __init__(self, name: str, query: Query) -> None:
        super().__init__()
        self.query = query
        self.setAccessibleName(name)
        self.setOpenLinks(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setTabChangesFocus(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        QScroller.grabGesture(self.viewport(), QScroller.ScrollerGestureType.TouchGesture)
        self.anchorClicked.connect(self._follow)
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

    def span(self, text: str, colour: str = "", scale: float = 1, kai: bool = False) -> str:
        face = f"; font-family: {', '.join(map(repr, bundled_families()))}" if kai else ""
        style = f"color: {colour or colours().ink}; font-size: {round(self.font().pixelSize() * scale)}px"
        return f'<span style="{style}{face}">{escape(text)}</span>'

    def muted(self, text: str) -> str:
        return self.span(text, colours().muted)

    def link(self, word: str, scale: float = 1.5, colour: str = "") -> str:
        return anchor(f"word:{quote(word)}", self.span(word, colour or colours().accent, scale, kai=True))

    def word_cell(self, word: str) -> str:
        return f'<td style="white-space: pre; padding-right: 12px">{self.link(word)}</td>'

    def reading(self, reading: "Pronunciation", can_speak: bool, scale: float) -> str:
        """Pinyin that speaks when it is tapped, then zhuyin and Jyutping."""
        pinyin = self.span(reading.pinyin, colours().accent, scale)
        if can_speak:
            pinyin = anchor(f"say:{quote(reading.pinyin)}", f"{pinyin}&nbsp;{self._loudspeaker()}")
        others = [self.muted(reading.zhuyin), *self.named((self.tr("Jyutping"), escape(reading.jyutping)))]
        return GAP.join([pinyin, *others] if reading.pinyin else others[1:])

    def meaning(self, sense: "Sense", traditional: bool) -> str:
        """A sense with its remarks muted, its notes on lines of their own, and the words in it as links."""
        meaning = in_one_script(sense.meaning, traditional)
        lines = [self._linked(_REMARK.split(_NOTE.sub("", meaning).lstrip("; ")))]
        lines += [self._linked(["", note]) for note in _NOTE.findall(meaning)]
        return "<br>".join(filter(None, lines))

    def _linked(self, texts: list[str]) -> str:
        """Every second text is muted."""
        pieces = []
        for place, text in enumerate(texts):
            for run in filter(None, _WIDE_RUN.split(text)):
                is_word = is_hanzi(run[0]) and len(run) <= LONGEST_LINK
                pieces.append(
                    self.link(run, 1.15) if is_word else self.muted(run) if place % 2 else escape(run)
                )
        return "".join(pieces)

    def named(self, *facts: tuple[str, str]) -> list[str]:
        """Each fact that has a value, which is markup, after its name."""
        return [f"{self.muted(unbroken(name))}&nbsp;{value}" for name, value in facts if value]

    def _loudspeaker(self) -> str:
        side, ratio = round(self.font().pixelSize() * 1.3), self.devicePixelRatioF()
        name = f"icon:sound-{side}-{ratio}-{colours().accent[1:]}"
        image = QImage(round(side * ratio), round(side * ratio), QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(Qt.GlobalColor.transparent)
        with QPainter(image) as painter:
            draw_icon(painter, "sound", QRectF(image.rect()), colours().accent)
        image.setDevicePixelRatio(ratio)
        self.document().addResource(QTextDocument.ResourceType.ImageResource, QUrl(name), image)
        return f'<img src="{name}" width="{side}" height="{side}" style="vertical-align: middle">'

    def _follow(self, url: QUrl) -> None:
        if url.scheme() == "https":  # Where a sentence's author is named.
            QDesktopServices.openUrl(url)
        else:
            text = unquote(bytes(url.toEncoded().data()).decode().partition(":")[2])
            (self.said if url.scheme() == "say" else self.opened).emit(text)


def anchor(address: str, markup: str) -> str:
    return f'<a href="{escape(address)}" style="text-decoration: none">{markup}</a>'


def block(markup: str, above: int = 0, below: int = 3) -> str:
    return f'<p style="margin: {above}px 0 {below}px 0">{markup}</p>' if markup else ""
