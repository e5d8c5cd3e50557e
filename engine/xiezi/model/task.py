"""Which task a model file is for, from its header alone. Nothing here imports torch or numpy."""

import json
from pathlib import Path

from xiezi_resources import MODELS

_LONGEST_HEADER = 100_000_000  # as the safetensors format has it


def task_of_file(path: Path) -> str | None:
    """None if the file does not say. Loading it then tells what is wrong."""
    try:
        with path.open("rb") as file:
            size = int.from_bytes(file.read(8), "little")
            header = json.loads(file.read(size) if size <= _LONGEST_HEADER else b"")
        task = json.loads(header["__metadata__"]["header"])["task"]
        return task if task in MODELS else None
    except (OSError, ValueError, LookupError, TypeError, RecursionError):
        return None
