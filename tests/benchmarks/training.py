"""Training speed of each network, the share of a step spent on input, and memory on a large data set.

    python tests/benchmarks/training.py [--device cuda] [--batch N] [--samples 4000000]

The data is the bundled templates, packed as real ink is and repeated up to the number of samples.
"""

import argparse
import resource
import shutil
import sys
import tempfile
import time
from itertools import islice
from pathlib import Path

import numpy as np
import torch

from xiezi.runtime.gpu.devices import describe, parse_device
from xiezi.training.data import loader
from xiezi.training.data.pack import Pack
from xiezi.training.recipe import Recipe, load_recipe
from xiezi.training.reporter import Reporter
from xiezi.training.run import Plan
from xiezi.training.setup import Inputs, Setup
from xiezi.training.tasks import parts_for
from xiezi_resources import TEMPLATES


def repeated_pack(inputs, folder, samples):
    small = inputs.pack(folder / "small", False, Reporter(None))
    points = (small.folder / "points").read_bytes()
    rows = np.array(small.rows)
    with (folder / "points").open("wb") as point_file, (folder / "rows").open("wb") as row_file:
        for _ in range(-(-samples // len(rows))):
            point_file.write(points)
            row_file.write(rows.tobytes())
            rows["start"] += int(rows["length"].sum())
    shutil.copy(small.folder / "index.json", folder)
    return Pack(folder)


def timed(work, device):
    start = time.perf_counter()
    work()
    if device.type == "cuda":
        torch.cuda.synchronize()
    return time.perf_counter() - start


def measure(recipe, inputs, packed, device, steps):
    setup = Setup.of(recipe, inputs, packed, Reporter(None))
    batches, trainer, _ = parts_for(setup, device, Reporter(None))
    load_batches = iter(loader.load_batches(batches, range(3 * steps), device))
    timed(lambda: [trainer.step(batch, 0) for batch in islice(load_batches, steps // 2)], device)
    whole = timed(lambda: [trainer.step(batch, 0) for batch in islice(load_batches, steps)], device)
    feeding = timed(lambda: [trainer.maps(batch) for batch in islice(load_batches, steps)], device)
    return len(setup.corpus.charset), steps * recipe.batch / whole, feeding / whole


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--device", default="auto")
    parser.add_argument("--batch", type=int, help="default: 4096 on CUDA, else 256 (64 for DeepCNet)")
    parser.add_argument("--samples", type=int, default=4_000_000)
    options = parser.parse_args()
    device = parse_device(options.device)
    on_card = device.type == "cuda"
    torch.backends.cudnn.benchmark = on_card
    recipes = {
        "compact, as in `quick`": Recipe(network=load_recipe("quick").network),
        "compact, as shipped": Recipe(templates="all", synthetic=0.0),
        "DeepCNet": Recipe(arch="deepcnet", batch=64),
    }
    print(f"{describe(device)}, {torch.get_num_threads()} threads\n")
    print("| network | classes | batch | samples/s | share on input |\n|---|---:|---:|---:|---:|")
    with tempfile.TemporaryDirectory() as folder:
        inputs = Inputs.of(Plan(Recipe(), [str(TEMPLATES)]))
        packed = repeated_pack(inputs, Path(folder), options.samples)
        for name, recipe in recipes.items():
            recipe = recipe.changed({"batch": options.batch or (4096 if on_card else recipe.batch)})
            classes, rate, share = measure(recipe, inputs, packed, device, 60 if on_card else 6)
            print(f"| {name} | {classes:,} | {recipe.batch} | {rate:,.0f} | {share:.0%} |", flush=True)
        size = (Path(folder) / "points").stat().st_size
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    print(f"\nPeak memory with {options.samples:,} samples: {peak / 1e9:.2f} GB.")
    print(f"Their pack on disk: {size / 1e9:.2f} GB.")


if __name__ == "__main__":
    main()
