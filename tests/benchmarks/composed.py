"""Check the composing of templates: train on composed ones alone, then read the true ones.

    python tests/benchmarks/composed.py FILE

FILE is what `resources/scripts/build_templates.py --hide 200` writes (see docs/characters.md).
"""

import argparse
import tempfile
from pathlib import Path
from unittest.mock import patch

from xiezi import Recognizer
from xiezi.templates import Templates
from xiezi.training.loop import train
from xiezi.training.recipe import load_recipe
from xiezi.training.run import Plan, Run

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("file", type=Path)
composed, true = Templates([parser.parse_args().file]), Templates()
with (
    tempfile.TemporaryDirectory() as folder,
    patch("xiezi.training.setup.Templates", lambda: composed),
):
    run = Run(Path(folder))
    train(Plan(load_recipe("quick").changed({"templates": "all", "steps": 200})), run)
    recognizer = Recognizer.load(run.model)
right = sum(recognizer.recognize(true[char][0].ink)[0].char == char for char in composed)
print(f"{right} of {len(composed)} true templates are recognised.")
