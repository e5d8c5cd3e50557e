"""Measure how soon the built app shows its window, each time with a new home.

    python tests/benchmarks/app_start.py dist/xiezi [--runs 5]

It needs Linux and an X display. The CPU time is the figure to trust on a busy machine.
"""

import argparse
import os
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from Xlib import X
from Xlib.display import Display


def measure(app: Path) -> tuple[float, float]:
    display = Display()
    display.screen().root.change_attributes(event_mask=X.SubstructureNotifyMask)
    display.sync()
    with tempfile.TemporaryDirectory() as home:
        launched = time.perf_counter()
        with subprocess.Popen([app / "xiezi-pad"], env={**os.environ, "XIEZI_HOME": home}) as pad:
            while display.next_event().type != X.MapNotify:
                pass
            seconds = time.perf_counter() - launched
            nanoseconds = Path(f"/proc/{pad.pid}/schedstat").read_text().split()[0]
            pad.kill()
    display.close()
    return seconds, int(nanoseconds) / 1e9


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Measure how soon the built app shows its window.")
    parser.add_argument("app", type=Path)
    parser.add_argument("--runs", type=int, default=5)
    options = parser.parse_args()
    runs = [measure(options.app.absolute()) for _ in range(options.runs)]
    for name, values in zip(("window shown", "CPU time until then"), zip(*runs, strict=True), strict=True):
        print(f"{name:22}median {statistics.median(values):.2f} s, worst {max(values):.2f} s")
