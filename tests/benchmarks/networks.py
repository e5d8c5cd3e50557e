"""Train each network briefly on real scans, and print the comparison in the training page.

XIEZI_DATA=... python tests/benchmarks/networks.py OUT    # runs that OUT holds are not repeated
"""

import sys
import time
from pathlib import Path

import numpy as np
import torch

from real_data import data_folder
from xiezi import Recognizer
from xiezi.data.sources import read_samples
from xiezi.devices import limit_threads
from xiezi.ink.tidy import tidy
from xiezi.training.loop import train
from xiezi.training.recipe import load_recipe
from xiezi.training.run import Plan, Run
from xiezi.training.synthesis.draw import as_bytes, draw
from xiezi.training.tensors import ink_batch

SIZE = {"most_classes": 30, "steps": 160, "batch": 32, "validation": 0.2}
RUNS = {
    "compact": {},
    "cnn, SGD": {"arch": "cnn", "optimizer": "sgd"},
    "cnn, RMSprop": {"arch": "cnn", "optimizer": "rmsprop"},
    "cnn, Adam": {"arch": "cnn", "optimizer": "adam"},
    "cnn, Adam, dropout 0.5, ±5°": {"arch": "cnn", "optimizer": "adam", "dropout": 0.5, "rotation": 5},
    "densenet121, Adam": {"arch": "densenet121", "optimizer": "adam"},
    "resnet50, SGD": {"arch": "resnet50", "optimizer": "sgd"},
    "vgg16, SGD": {"arch": "vgg16", "optimizer": "sgd"},
}


def unseen_writers(folder, charset):
    """The test writers' ink of these characters, drawn as tiles."""
    samples = [s for s in read_samples(folder / "ink" / "olhwdb11-test.zip") if s.label in charset]
    torch.manual_seed(0)
    tiles = draw(ink_batch([tidy(sample.ink) for sample in samples]))
    return list(as_bytes(tiles)), [sample.label for sample in samples]


def main():
    folder, out = data_folder(), Path(sys.argv[1])
    limit_threads(1)
    runs = {title: Run(out / str(number)) for number, title in enumerate(RUNS)}
    for title, run in runs.items():
        if not run.model.exists():
            plan = Plan(
                load_recipe("scans").changed(SIZE | RUNS[title]),
                [str(folder / "scans" / "hwdb11-100-classes.zip")],
            )
            train(plan, run, "cpu", resume=run.exists())

    models = {title: [run.model] for title, run in runs.items()}
    models["resnet50 and densenet121, averaged"] = models["resnet50, SGD"] + models["densenet121, Adam"]
    tiles, labels = unseen_writers(folder, Recognizer.load(models["compact"], "cpu").card.charset)
    print(f"| run | held-out scans | {len(tiles)} drawn, unseen writers | file | one answer |")
    print("|---|---:|---:|---:|---:|")
    for title, paths in models.items():
        recognizer = Recognizer.load(paths, "cpu")
        found = [best.char for (best,) in recognizer.recognize_many(tiles, top=1)]
        start = time.process_time()
        for tile in tiles[:20]:
            recognizer.examine(tile)
        seconds = (time.process_time() - start) / 20
        held_out = recognizer.card.training.validation.get("top1")
        cells = [
            title,
            "–" if held_out is None else f"{held_out:.1%}",
            f"{np.mean(np.equal(found, labels)):.1%}",
            f"{sum(path.stat().st_size for path in paths) / 1e6:.1f} MB",
            f"{1000 * seconds:.1f} ms",
        ]
        print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
