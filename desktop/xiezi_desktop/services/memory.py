"""Frees memory that libraries hold and the pad has no use for."""

import builtins
import ctypes
import platform

_GLIBC = ctypes.CDLL(None) if platform.system() == "Linux" and platform.libc_ver()[0] == "glibc" else None


def unhook_imports() -> None:
    """Remove PySide's import hook, which keeps the source of every module imported after it.

    The hook serves `from __feature__ import ...`, which the pad does not use.
    """
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)


def release_memory() -> None:
    """Give the system the free pages between blocks that are in use."""
    if _GLIBC:
        _GLIBC.malloc_trim(0)
