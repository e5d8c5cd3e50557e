"""Safetensors files with a versioned JSON header and a checksum: models and checkpoints."""

import json
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal

import numpy as np
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save

from xiezi.errors import ModelError
from xiezi.files import atomic_write


def write_container(path: Path, kind: str, version: int, header: Any, tensors: Mapping[str, Any]) -> None:
    """Write numpy arrays, or torch tensors of any type that numpy has."""
    arrays = {name: as_array(tensor) for name, tensor in tensors.items()}
    text = json.dumps(header, ensure_ascii=False, separators=(",", ":"))
    metadata = {"format": f"xiezi-{kind}", "format_version": str(version), "header": text}
    with atomic_write(path) as file:
        file.write(save(arrays, metadata | {"crc32": _checksum(text, arrays)}))


def read_container(
    path: Path, kind: str, version: int, framework: Literal["pt", "np"] = "pt"
) -> tuple[Any, dict[str, Any]]:
    """Return the header, and the tensors as torch's (`pt`) or numpy's (`np`)."""
    if not path.is_file():
        raise ModelError(f"{path}: {f'this is a folder, not a {kind}' if path.is_dir() else 'no such'} file.")
    try:
        with safe_open(path, framework) as file:
            metadata = file.metadata() or {}
            if metadata.get("format") != f"xiezi-{kind}":
                raise ModelError(f"{path}: this is a safetensors file, but not a Xiezi {kind}.")
            if int(metadata["format_version"]) > version:
                raise ModelError(f"{path}: this {kind} needs a newer release of Xiezi.")
            tensors = {name: file.get_tensor(name) for name in file.keys()}  # noqa: SIM118
        if framework == "pt":  # Torch's tensors map the file, which may be replaced while they are in use.
            tensors = {name: tensor.clone() for name, tensor in tensors.items()}
        if _checksum(metadata["header"], tensors) != metadata["crc32"]:
            raise ModelError(f"{path}: the {kind} is damaged (its checksum does not match).")
        return json.loads(metadata["header"]), tensors
    except OSError as error:
        raise ModelError(f"{path}: cannot be read ({error.strerror or error}).") from None
    except (SafetensorError, ValueError, TypeError, KeyError) as error:
        raise ModelError(f"{path}: the file is damaged, cut short or not a Xiezi {kind} ({error}).") from None


def as_array(tensor: Any) -> np.ndarray:
    """Return a numpy array or a torch tensor as a contiguous numpy array."""
    return np.asarray(tensor.detach().cpu() if hasattr(tensor, "detach") else tensor, order="C")


def _checksum(header: str, tensors: Mapping[str, Any]) -> str:
    crc = zlib.crc32(header.encode())
    for name in sorted(tensors):
        crc = zlib.crc32(as_array(tensors[name]).reshape(-1).view(np.uint8).data, crc)
    return f"{crc:08x}"
