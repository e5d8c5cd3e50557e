"""Where the benchmarks find real handwriting."""

import os
from pathlib import Path


def data_folder():
    if not os.environ.get("XIEZI_DATA"):
        raise SystemExit(
            "Set XIEZI_DATA to the folder of real handwriting; docs/model-card.md lists its files."
        )
    return Path(os.environ["XIEZI_DATA"])
