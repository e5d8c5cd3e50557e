"""Learning one person's hand. The store is free of torch, which loads with `PersonalRecognizer`."""

from typing import TYPE_CHECKING, Any

from xiezi.personal.store import PersonalStore, TaughtSample

if TYPE_CHECKING:
    from xiezi.personal.recognizer import PersonalRecognizer

__all__ = ["PersonalRecognizer", "PersonalStore", "TaughtSample"]


def __getattr__(name: str) -> Any:
    if name == "PersonalRecognizer":
        from xiezi.personal.recognizer import PersonalRecognizer

        return PersonalRecognizer
    raise AttributeError(f"module 'xiezi.personal' has no attribute {name!r}")
