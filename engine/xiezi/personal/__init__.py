"""Adapt recognition to one person's handwriting, from the samples that they teach."""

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
