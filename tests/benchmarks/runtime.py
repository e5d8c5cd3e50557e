"""What int8 costs in accuracy, and the time and memory of `xiezi recognize`, on one CPU thread.

XIEZI_DATA=... python tests/benchmarks/runtime.py [--samples N] [--model FILE] [--before CHECKOUT]

`--before` names another checkout, whose rate in batches is measured in turn with this one's.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np

from real_data import data_folder
from xiezi.data.sources import read_samples
from xiezi.ink.tidy import tidy
from xiezi.model.choice import load_given, models_for
from xiezi.pictures.cleaning import character_tile
from xiezi.runtime.cpu.backend import OnnxBackend

SETS = {"ink": "ink/olhwdb11-test.zip", "image": "scans/hwdb11-test.zip"}
RATE = """
import json, sys, time
from xiezi import Recognizer
inks = [json.loads(line)["strokes"] for line in open(sys.argv[1], encoding="utf-8")]
recognizer = Recognizer.load(sys.argv[2:], "cpu", "ink")
list(recognizer.recognize_many(inks[:64]))
start = time.process_time()
list(recognizer.recognize_many(inks))
print(len(inks) / (time.process_time() - start))
"""
# A child's peak memory starts from its parent's, so a small process in between does the measuring.
COST = """
import resource, subprocess, sys
subprocess.run([sys.executable, *sys.argv[1:]], stdout=subprocess.DEVNULL, check=True)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(used.ru_utime + used.ru_stime, used.ru_maxrss * 1024 / 1e6)
"""


def printed(script, *arguments, **variables):
    environment = os.environ | {"OMP_NUM_THREADS": "1"} | variables
    output = subprocess.check_output([sys.executable, "-c", script, *arguments], env=environment)
    return [*map(float, output.split())]


def top1(backend, card, writings, labels):
    columns = []
    for start in range(0, len(writings), 32):
        embeddings = backend.embed(writings[start : start + 32], False)
        columns += backend.classify(embeddings, card.calibration.temperature).argmax(1).tolist()
    return np.mean([card.charset[column] == label for column, label in zip(columns, labels, strict=True)])


def write_inks(path, samples):
    lines = (json.dumps({"strokes": sample.ink.as_lists()}) + "\n" for sample in samples)
    path.write_text("".join(lines), encoding="utf-8")
    return str(path)


def main():
    from xiezi.runtime.gpu.backend import TorchBackend

    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--samples", type=int, default=10_000)
    parser.add_argument("--model", action="append", default=[])
    parser.add_argument("--before", type=Path)
    options = parser.parse_args()
    given, chosen = load_given(options.model), {}
    for task, name in SETS.items():
        samples = list(read_samples(data_folder() / name))
        chosen[task] = samples = samples[:: max(len(samples) // options.samples, 1)]
        writings = [tidy(s.ink) if task == "ink" else character_tile(s.picture) for s in samples]
        (model,), labels = models_for(task, given), [sample.label for sample in samples]
        backends = TorchBackend(model, "cpu"), OnnxBackend(model)
        exact, rounded = (top1(backend, model.card, writings, labels) for backend in backends)
        print(f"{name}, {len(samples):,} samples: top-1 {exact:.2%} in float torch, {rounded:.2%} in int8")

    with tempfile.TemporaryDirectory() as folder:
        one = write_inks(Path(folder, "one.jsonl"), chosen["ink"][:1])
        many = write_inks(Path(folder, "many.jsonl"), chosen["ink"][:1024])
        models = [word for path in options.model for word in ("--model", path)]
        commands = ("-m", "xiezi", "recognize", one, "--device", "cpu", *models), ("-c", "import torch")
        (ours, memory), (torch, _) = np.median([[printed(COST, *c) for c in commands] for _ in range(3)], 0)
        print(f"xiezi recognize: {ours:.2f} s, {ours / torch:.2f} of `import torch`; {memory:.0f} MB")
        rates = []
        for _ in range(3):
            rates.append(printed(RATE, many, *options.model))
            if options.before:
                path = os.pathsep.join(str(options.before / part) for part in ("engine", "resources"))
                rates[-1] += printed(RATE, many, PYTHONPATH=path)
        now, *before = np.median(rates, axis=0)
        print(f"batches: {now:,.0f} samples/s", *(f"({now / rate:.2f} of {rate:,.0f})" for rate in before))


if __name__ == "__main__":
    main()
