"""Short names that tell look-alikes apart: 0 O o 〇 。, 一 - —, 口 □."""

import unicodedata

from PySide6.QtCore import QObject


class Captions(QObject):
    def __init__(self) -> None:
        super().__init__()
        self._names = {
            "〇": self.tr("zero"),
            "囗": self.tr("radical"),
            "○": self.tr("circle"),
            "□": self.tr("square"),
            "々": self.tr("repeat mark"),
            "。": self.tr("full stop"),
            "、": self.tr("list comma"),
            "·": self.tr("middle dot"),
            ".": self.tr("period"),
            ",": self.tr("comma"),
            "'": self.tr("apostrophe"),
            "`": self.tr("backtick"),
            "-": self.tr("hyphen"),
            "—": self.tr("dash"),
            "_": self.tr("underscore"),
            "|": self.tr("bar"),
            "/": self.tr("slash"),
            "\\": self.tr("backslash"),
            "+": self.tr("plus"),
            "=": self.tr("equals"),
            "×": self.tr("times"),
            **dict.fromkeys("‘“", self.tr("open quote")),
            **dict.fromkeys("’”", self.tr("close quote")),
        }

    def caption(self, char: str) -> str:
        """Return a word or two for anything but a hanzi, which gets none."""
        name = unicodedata.name(char[0], "")
        if char in self._names:
            return self._names[char]
        if "RADICAL" in name:
            return self.tr("radical")
        if name.startswith("CJK") or not name:
            return ""
        if name.startswith("GREEK"):
            return self.tr("Greek")
        if char.isdigit():
            return self.tr("digit")
        if char.isalpha():
            return self.tr("capital") if char.isupper() else self.tr("small")
        if char.isascii():
            return self.tr("ASCII")
        wide = unicodedata.east_asian_width(char[0]) in "WF"
        return self.tr("full width") if wide else self.tr("symbol")
