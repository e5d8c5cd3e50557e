"""Measure the pad's start-up, memory and idle CPU, each run in a new process.

    python tests/benchmarks/pad_start.py [--runs 5] [--model FILE]

It needs a display (or QT_QPA_PLATFORM=offscreen), and Linux or macOS for the memory figure.
"""

import argparse
import json
import math
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path

IDLE_SECONDS = 5
CHARACTERS = 50


def measure(launched: float, model: Path | None) -> dict[str, float]:
    from PySide6.QtCore import QEventLoop, QTimer
    from PySide6.QtWidgets import QApplication

    from xiezi_desktop.app import open_window
    from xiezi_desktop.services.ink.sheet import Point

    def run_until(done):
        while not done():
            app.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
            if window.recognition.error:
                window.close()
                raise SystemExit(window.recognition.error)

    def rest(seconds):
        loop = QEventLoop()
        QTimer.singleShot(seconds * 1000, loop.quit)
        loop.exec()

    app = QApplication([])
    window = open_window(model, "cpu")
    run_until(lambda: window.painted)
    figures = {"window painted (s)": time.time() - launched, "CPU time until then (s)": time.process_time()}

    beats = [time.perf_counter()]
    heart = QTimer(interval=10)
    heart.timeout.connect(lambda: beats.append(time.perf_counter()))
    heart.start()
    run_until(lambda: window.recognition.model)
    heart.stop()
    figures["model ready (s)"] = time.time() - launched
    figures["longest pause while loading (s)"] = max(b - a for a, b in pairwise(beats))

    waits = []
    for character in range(CHARACTERS):
        for stroke in range(8):
            window.sheet.begin(Point(-0.3, stroke / 12 - 0.3))
            for step in range(40):
                window.sheet.extend(
                    Point(step / 60 - 0.3, stroke / 12 - 0.3 + math.sin(character + step) / 50)
                )
            lifted = time.perf_counter()
            window.sheet.end()
            run_until(lambda: window.recognition.fresh)
            waits.append(time.perf_counter() - lifted)
        window.recognition.choose_candidate(0)
    figures["pen-up to candidates (ms)"] = statistics.median(waits) * 1000

    rest(1)
    run_until(lambda: not window.pad.details.character.order.playing)
    before = time.process_time()
    rest(IDLE_SECONDS)
    figures["idle CPU (% of a core)"] = (time.process_time() - before) / IDLE_SECONDS * 100
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    figures["peak memory (MB)"] = peak * (1 if sys.platform == "darwin" else 1024) / 1e6
    window.close()
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the pad's start-up, memory and idle CPU.")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--model", type=Path)
    parser.add_argument("--launched", type=float, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.launched:
        print(json.dumps(measure(options.launched, options.model)))
        return

    runs = []
    with tempfile.TemporaryDirectory() as home:
        for _ in range(options.runs):
            command = [sys.executable, __file__, *sys.argv[1:], "--launched", str(time.time())]
            runs.append(json.loads(subprocess.check_output(command, env={**os.environ, "XIEZI_HOME": home})))
    print(f"{'':34}{'median':>9}{'worst':>9}")
    for name in runs[0]:
        values = [run[name] for run in runs]
        print(f"{name:34}{statistics.median(values):9.2f}{max(values):9.2f}")


if __name__ == "__main__":
    main()
