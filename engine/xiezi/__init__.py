"""Recognise handwritten Chinese characters.

    from xiezi import Recognizer
    Recognizer.load().recognize(strokes, top=10)

Importing this package is quick: numpy and the runtime load only when `Recognizer` is first asked for.
"""

from typing import TYPE_CHECKING, Any

from xiezi.errors import XieziError
from xiezi.results import Candidate, Line, LineCharacter, Partner, Reading

if TYPE_CHECKING:
    from xiezi.recognition.recognizer import Recognizer

__version__ = "0.1.0"
__all__ = [
    "Candidate",
    "Line",
    "LineCharacter",
    "Partner",
    "Reading",
    "Recognizer",
    "XieziError",
    "__version__",
]


def __getattr__(name: str) -> Any:
    if name == "Recognizer":
        from xiezi.recognition.recognizer import Recognizer

        return Recognizer
    raise AttributeError(f"module 'xiezi' has no attribute {name!r}")
