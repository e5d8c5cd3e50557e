"""Saved state: a versioned JSON record, and an append-only log."""

from xiezi.storage.errors import Fault, StorageError
from xiezi.storage.log import Log
from xiezi.storage.record import Record

__all__ = ["Fault", "Log", "Record", "StorageError"]
