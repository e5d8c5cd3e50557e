"""Safetensors files with a versioned JSON header and a checksum: models and checkpoints."""

import json
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import save
from torch import Tensor

from xiezi.errors import ModelError
from xiezi.files import atomic_write


def write_container(path: Path, kind: str, version: int, header: Any, tensors: Mapping[str, Tensor]) -> None:
    plain = {name: tensor.detach().cpu().contiguous() for name, tensor in tensors.items()}
    text = json.dumps(header, ensure_ascii=False, separators=(",", ":"))
    metadata = {"format": f"xiezi-{kind}", "format_version": str(version), "header": text}
    with atomic_write(path) as file:
        file.write(save(plain, metadata | {"crc32": _checksum(text, plain)}))


def read_container(path: Path, kind: str, version: int) -> tuple[Any, dict[str, Tensor]]:
    if not path.is_file():
        raise ModelError(f"{path}: {f'this is a folder, not a {kind}' if path.is_dir() else 'no such'} file.")
    try:
        with safe_open(path, "pt") as file:
            metadata = file.metadata() or {}
            if metadata.get("format") != f"xiezi-{kind}":
                raise ModelError(f"{path}: this is a safetensors file, but not a Xiezi {kind}.")
            if int(metadata["format_version"]) > version:
                raise ModelError(f"{path}: this {kind} needs a newer release of Xiezi.")
            # Copies, so that the file can be replaced or deleted while its contents are in use.
            tensors = {name: file.get_tensor(name).clone() for name in file.keys()}  # noqa: SIM118
        if _checksum(metadata["header"], tensors) != metadata["crc32"]:
            raise ModelError(f"{path}: the {kind} is damaged (its checksum does not match).")
        return json.loads(metadata["header"]), tensors
    except OSError as error:
        raise ModelError(f"{path}: cannot be read ({error.strerror or error}).") from None
    except (SafetensorError, ValueError, KeyError) as error:
        raise ModelError(f"{path}: the file is damaged, cut short or not a Xiezi {kind} ({error}).") from None


def _checksum(header: str, tensors: Mapping[str, Tensor]) -> str:
    crc = zlib.crc32(header.encode())
    for name in sorted(tensors):
        crc = zlib.crc32(tensors[name].reshape(-1).view(torch.uint8).numpy().data, crc)
    return f"{crc:08x}"
