"""Where entered text goes."""

from PySide6.QtCore import QObject, Signal

CONTEXT = 64  # characters


class Destination(QObject):
    moved = Signal()  # The caret, or the text around it, has changed by some other hand.
    erasing = Signal()  # That hand is about to delete the character before the caret.

    def before(self) -> str:
        """The text just before the caret, as far as it is known."""
        raise NotImplementedError

    def insert(self, text: str) -> bool:
        """Insert text at the caret, and return whether it went in or is about to."""
        raise NotImplementedError

    def delete_previous(self) -> None:
        raise NotImplementedError

    def replace(self, old: str, new: str) -> bool:
        """Exchange text that was just inserted, unless the caret may no longer be right behind it."""
        raise NotImplementedError
