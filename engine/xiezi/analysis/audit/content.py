"""Identify a sample by a digest of its content, whatever file it is in."""

import hashlib

import numpy as np

from xiezi.ink import Sample


def content_key(sample: Sample, label: str | None = None) -> bytes:
    """Hash the ink or the pixels, and the label if one is given. Saved decisions hold these keys."""
    digest, ink = hashlib.sha256(), sample.ink
    if sample.picture is None:
        digest.update(b"%d %b%b" % (len(ink), ink.points.astype("<f8").tobytes(), ink.down.tobytes()))
    else:
        digest.update(f"picture {sample.picture.pixels.shape}".encode())
        digest.update(np.ascontiguousarray(sample.picture.pixels).data)
    digest.update((label or "").encode(errors="backslashreplace"))
    return digest.digest()[:16]
