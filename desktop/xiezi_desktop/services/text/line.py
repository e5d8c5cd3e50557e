"""The line being written, with the writer's corrections."""

from PySide6.QtCore import QObject, Signal

from xiezi import Candidate
from xiezi.results import LineCharacter
from xiezi_desktop.services.ink.sheet import Stroke
from xiezi_desktop.services.recognition.live import Recognition

Strokes = tuple[Stroke, ...]


class LineDraft(QObject):
    """The characters read from a line of ink, with the user's corrections.

    A correction belongs to a group of strokes, so it holds while more is written around them.
    """

    changed = Signal()
    corrected = Signal()

    def __init__(self, recognition: Recognition) -> None:
        super().__init__()
        self.characters: list[LineCharacter] = []
        self.inks: list[Strokes] = []
        self.focus = 0
        """The character whose candidates are on show: the last, until another is tapped."""
        self.inspecting = False
        self._recognition = recognition
        self._corrections: dict[Strokes, str] = {}
        recognition.changed.connect(self._follow)

    @property
    def chars(self) -> list[str]:
        return [self._corrections.get(ink, c.char) for ink, c in zip(self.inks, self.characters, strict=True)]

    @property
    def doubts(self) -> list[bool]:
        pairs = zip(self.inks, self.characters, strict=True)
        return [character.unsure and ink not in self._corrections for ink, character in pairs]

    @property
    def corrections(self) -> list[tuple[Strokes, str]]:
        triples = zip(self.inks, self.chars, self.characters, strict=True)
        return [(ink, char) for ink, char, character in triples if char != character.char]

    @property
    def candidates(self) -> list[Candidate]:
        return self.characters[self.focus].candidates if self.characters else []

    def inspect(self, index: int) -> None:
        if 0 <= index < len(self.characters):
            self.focus, self.inspecting = index, True
            self.changed.emit()

    def correct(self, candidate: int) -> None:
        if candidate < len(self.candidates):
            self._corrections[self.inks[self.focus]] = self.candidates[candidate].char
            self.inspecting = False
            self.changed.emit()
            self.corrected.emit()

    def _follow(self) -> None:
        result = self._recognition.result
        characters = result.line.characters if result and result.line else []
        if characters == self.characters:
            return
        strokes = result.request.strokes if result else ()
        inks = [tuple(strokes[i] for i in character.strokes) for character in characters]
        if inks != self.inks:
            self.focus, self.inspecting = max(0, len(inks) - 1), False
        if inks:  # Undo may bring a cleared line back, so its corrections last until other ink is read.
            self._corrections = {ink: char for ink, char in self._corrections.items() if ink[0] in strokes}
        self.characters, self.inks = characters, inks
        self.changed.emit()
