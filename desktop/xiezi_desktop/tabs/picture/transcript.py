"""The text that was read from a page, with the user's corrections."""

from PySide6.QtCore import QObject, Signal

from xiezi import Candidate
from xiezi.results import Box, Line, LineCharacter

REMOVED = ""
"""The correction of a character that is none, such as a hole in the paper."""


class Transcript(QObject):
    """The characters of a page, numbered through it, with the user's corrections.

    A correction belongs to a place on the picture, so it holds under another filter or model.
    """

    changed = Signal()
    rewritten = Signal()  # Before `changed`, when it is more than the focus that has changed.

    corrected = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.characters: list[LineCharacter] = []
        self.rows: list[range] = []
        self.focus = 0
        self.inspecting = False
        """Whether the user has moved the focus."""
        self._corrections: dict[Box, str] = {}
        self._corrected: dict[int, str] = {}
        self._before_removal: dict[int, str | None] = {}

    def char(self, index: int) -> str:
        return self._corrected.get(index, self.characters[index].char)

    @property
    def text(self) -> str:
        """Without removed characters, and the lines that had no others."""
        return "\n".join(filter(None, ("".join(map(self.char, row)) for row in self.rows)))

    @property
    def removed(self) -> list[int]:
        return [index for index, char in self._corrected.items() if char == REMOVED]

    @property
    def doubts(self) -> list[int]:
        return [
            i for i, character in enumerate(self.characters) if character.unsure and i not in self._corrected
        ]

    @property
    def candidates(self) -> list[Candidate]:
        return self.characters[self.focus].candidates if self.characters else []

    @property
    def selected_char(self) -> str | None:
        return self.char(self.focus) if self.characters else None

    def begin(self, corrections: dict[Box, str]) -> None:
        """Start empty. Further corrections go into the same dictionary."""
        self.characters, self.rows, self.focus, self.inspecting = [], [], 0, False
        self._corrections, self._corrected, self._before_removal = corrections, {}, {}
        self._announce()

    def add(self, line: Line) -> None:
        row = range(len(self.characters), len(self.characters) + len(line.characters))
        self.characters += line.characters
        self.rows.append(row)
        for box, char in self._corrections.items():
            self._corrected |= {i: char for i in row if _same_place(box, self.characters[i].box)}
        if not self.inspecting:
            self.focus = next(iter(self.doubts), 0)
        self._announce()

    def inspect(self, index: int) -> None:
        if 0 <= index < len(self.characters):
            self.focus, self.inspecting = index, True
            self.changed.emit()

    def step_row(self, step: int) -> None:
        """Go to the nearest character in the line above or below."""
        place = next((n + step for n, row in enumerate(self.rows) if self.focus in row), -1)
        if 0 <= place < len(self.rows):
            x = self.characters[self.focus].box.left
            self.inspect(min(self.rows[place], key=lambda i: abs(self.characters[i].box.left - x)))

    def next_doubt(self) -> None:
        if doubts := self.doubts:
            self.inspect(next((index for index in doubts if index > self.focus), doubts[0]))

    def choose(self, index: int) -> None:
        """Put a candidate in the place of the character in focus, or confirm the one that is there."""
        if index < len(self.candidates):
            self._correct(self.candidates[index].char)

    def toggle_removal(self) -> None:
        """Remove the character in focus, or put it back as it was."""
        if self.selected_char == REMOVED:
            self._correct(self._before_removal.pop(self.focus, None))
        elif self.characters:
            self._before_removal[self.focus] = self._corrected.get(self.focus)
            self._correct(REMOVED)

    def _correct(self, char: str | None) -> None:
        """None leaves the character in focus as it was read."""
        box = self.characters[self.focus].box
        for earlier in [other for other in self._corrections if _same_place(other, box)]:
            del self._corrections[earlier]
        if char is None:
            del self._corrected[self.focus]
        else:
            self._corrections[box] = self._corrected[self.focus] = char
        self.inspecting = True
        self.corrected.emit()
        self._announce()

    def _announce(self) -> None:
        self.rewritten.emit()
        self.changed.emit()


def _same_place(one: Box, other: Box) -> bool:
    """Whether the boxes share most of their width and of their height."""
    across = min(one.right, other.right) - max(one.left, other.left)
    down = min(one.bottom, other.bottom) - max(one.top, other.top)
    width = max(one.right - one.left, other.right - other.left)
    height = max(one.bottom - one.top, other.bottom - other.top)
    return across >= 0.7 * width and down >= 0.7 * height
