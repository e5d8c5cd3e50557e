"""Training speed with `shipped` and `refine`, beside another checkout's `shipped`, and of one loader process.

    XIEZI_DATA=... python tests/benchmarks/training.py [--against CHECKOUT] [--device cuda]

Each checkout runs its own `xiezi train` on the same part of the training ink, with the default network.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import islice
from pathlib import Path

import torch

from real_data import data_folder
from xiezi.training.data.batches import CharacterBatches
from xiezi.training.inputs import Inputs
from xiezi.training.recipe import load_recipe
from xiezi.training.reporter import Reporter
from xiezi.training.run import Plan
from xiezi.training.setup import Setup

REPORTS = 14  # of speed, the first of which are for warming up


def step_rate(checkout, recipe, data, out, options):
    """The median samples a second. The batch is each checkout's own, unless one is given."""
    path = os.pathsep.join(str(checkout / folder) for folder in ("engine", "resources"))
    command = [sys.executable, "-m", "xiezi", "train", data, "--recipe", recipe, "--out", out, "--json"]
    command += ["--device", options.device, *(["--batch", options.batch] if options.batch else [])]
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=os.environ | {"PYTHONPATH": path}) as process:
        rates = [json.loads(line)["samples_per_second"] for line in islice(process.stdout, REPORTS)]
        process.kill()
    return statistics.median(rates[4:])


def loader_rates(data, folder):
    """Samples a second of processor time: at first, and once every template has been met."""
    plan, quiet = Plan(load_recipe("gpu"), [str(data)]), Reporter(None)
    inputs = Inputs.of(plan)
    setup = Setup.of(plan.recipe, inputs, inputs.pack(folder, False, quiet), quiet)
    batches, rates = CharacterBatches(setup.corpus, setup.splicer, setup.recipe), []
    for number in range(60):
        start = time.process_time()
        rates.append(len(batches[number].classes) / (time.process_time() - start))
    return statistics.median(rates[:5]), statistics.median(rates[-10:])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", type=Path, help="another checkout of Xiezi")
    parser.add_argument("--device", default="auto")
    parser.add_argument("--batch")
    options = parser.parse_args()
    data = min((data_folder() / "ink" / "olhwdb11-train").iterdir(), key=lambda path: path.stat().st_size)
    print(f"{torch.get_num_threads()} threads")
    with tempfile.TemporaryDirectory() as folder:
        runs = [(Path(__file__).parents[2], recipe) for recipe in ("shipped", "refine")]
        for number, (checkout, recipe) in enumerate(
            runs + [(options.against, "shipped")] * bool(options.against)
        ):
            rate = step_rate(checkout.resolve(), recipe, data, Path(folder, str(number)), options)
            print(f"{checkout}, {recipe}: {rate:,.0f} samples/s", flush=True)
        first, later = loader_rates(data, Path(folder, "pack"))
    print(f"One loader process: {first:,.0f} samples/s at first, then {later:,.0f}.")


if __name__ == "__main__":
    main()
