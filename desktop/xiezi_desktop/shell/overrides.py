"""Keeps an error in an event handler from crashing the program, on Python 3.11.

There, an error that the interpreter itself raises, such as an IndexError, becomes an exception object only
when something catches it. PySide takes whatever leaves an override of a Qt method for such an object, and
ends in a segmentation fault if it is not one.
"""

import sys
from collections.abc import Callable
from functools import wraps
from types import FunctionType
from typing import Any

from PySide6.QtCore import QObject

ONE_WORD = ("data", "event", "flags", "paint")  # Qt's other names are in camel case, as none of ours is.


def guard_overrides() -> None:
    """Guard the pad's classes: those that exist, and those that its tabs define later."""
    if sys.version_info < (3, 12):
        QObject.__init_subclass__ = classmethod(_guard_new)  # type: ignore[assignment, method-assign]
        _guard(QObject)


def _guard_new(kind: Any, **options: Any) -> None:
    super(QObject, kind).__init_subclass__(**options)
    _guard(kind)


def _guard(kind: type) -> None:
    if kind.__module__.startswith("xiezi_desktop."):
        for name, method in list(vars(kind).items()):
            if isinstance(method, FunctionType) and (name != name.lower() or name in ONE_WORD):
                setattr(kind, name, _catching(method))
    subclasses: list[type] = kind.__subclasses__()
    for subclass in subclasses:
        _guard(subclass)


def _catching(method: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(method)
    def override(*arguments: Any, **options: Any) -> Any:
        try:
            return method(*arguments, **options)
        except BaseException:
            raise

    return override
