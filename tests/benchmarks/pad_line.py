"""Measure how long the pad takes to show a line's characters after each stroke.

    XIEZI_DATA=... python tests/benchmarks/pad_line.py [--compact]

Each line is ten characters by one writer. It needs a display, and Linux for the memory figure.
"""

import os
import resource
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from PySide6.QtCore import QEventLoop
from PySide6.QtWidgets import QApplication

from real_data import data_folder
from xiezi.data.sources import read_samples
from xiezi_desktop.app import open_window
from xiezi_desktop.services.ink.sheet import Point

sys.path.insert(0, str(Path(__file__).parents[1]))
from assembled_lines import assembled

TEXT = "明天我们一起去看电影"
WRITERS = 8


def lines():
    rng, found = np.random.default_rng(0), {}
    for sample in read_samples(data_folder() / "ink" / "olhwdb11-test.zip"):
        if sample.label in TEXT:
            own = found.setdefault(sample.writer, {})
            own[sample.label] = sample.ink.strokes()
            if len(own) == len(TEXT):
                line = assembled([own[char] for char in TEXT], rng)
                scale = 5.6 / np.concatenate(line)[:, 0].max()
                yield [[Point(*point) for point in (stroke * scale - (2.8, 0)).tolist()] for stroke in line]


def main() -> None:
    def run_until(done):
        while not done():
            app.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
        app.processEvents()  # The painting.

    chosen = [line for _, line in zip(range(WRITERS), lines(), strict=False)]
    app = QApplication([])
    window = open_window(None, "cpu", "--compact" in sys.argv)
    window.settings.change(line_mode=True)
    run_until(lambda: not window.recognition.loading)
    waits = []
    for line in chosen:
        for first, *rest in line:
            window.sheet.begin(first)
            for point in rest:
                window.sheet.extend(point)
            app.processEvents()
            lifted = np.array([time.perf_counter(), time.process_time()])
            window.sheet.end()
            run_until(lambda: window.recognition.fresh)
            waits.append(1000 * ((time.perf_counter(), time.process_time()) - lifted))
        print("".join(window.composer.line.chars))
        window.sheet.clear()
    window.close()
    print(f"{len(waits)} strokes, at load average {os.getloadavg()[0]:.1f}")
    for name, times in zip(("clock", "CPU"), np.transpose(waits), strict=True):
        median, most, worst = np.percentile(times, (50, 95, 100))
        print(f"{name} time: median {median:.0f} ms, 95th percentile {most:.0f} ms, worst {worst:.0f} ms")
    print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6:.0f} MB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["XIEZI_HOME"] = home
        main()
