"""Follow the pad's memory while many characters are written, looked up, corrected and entered.

    python tests/benchmarks/pad_memory.py [--characters 10000] [--without-comparisons]

The ink is synthetic: stroke templates, each written a little differently. It needs Linux, and a display
or QT_QPA_PLATFORM=offscreen.
"""

import argparse
import os
import random
import resource
import tempfile
from itertools import cycle
from pathlib import Path

from PySide6.QtCore import QEventLoop
from PySide6.QtWidgets import QApplication

from xiezi_desktop.app import open_window
from xiezi_desktop.state.settings import Panel
from xiezi_desktop.state.sheet import Point

MESSAGE = 50  # Characters, after which the text is copied and cleared, and the next panel opened.
CORRECT_EVERY = 10
REPORTS = 10


def resident_mb() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize() / 1e6


def write_all(characters: int, compare: bool) -> None:
    def run_until(done):
        while not done():
            app.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
            if state.error:
                raise SystemExit(state.error)

    app = QApplication([])
    window = open_window(None, "cpu")
    state, pad, chance, panels = window.recognition, window.pad, random.Random(0), cycle(Panel)
    try:
        run_until(lambda: state.model)
        from xiezi.lexicon import stroke_order

        print(f"{'characters':>10}{'MB':>8}\n{0:10}{resident_mb():8.1f}", flush=True)
        for count in range(1, characters + 1):
            while (ink := stroke_order(chr(chance.randrange(0x4E00, 0x9FA6)))) is None:
                pass
            *earlier, last = (
                tuple(
                    Point(*(value - 0.5 + chance.gauss(0, 0.01) for value in point))
                    for point in stroke.tolist()
                )
                for stroke in ink.strokes()
            )
            # Only the last pen-up is recognised, which makes the run ten times shorter.
            window.sheet.strokes, window.sheet.open_stroke = tuple(earlier), list(last)
            window.sheet.end()
            run_until(lambda: state.fresh)
            if compare and count % MESSAGE == 1:
                pad.subjects.compare(0)
            answered = []
            window.worker.fetch("last", lambda: None, answered.append)
            run_until(answered.__len__)
            app.processEvents()
            state.choose_candidate(0 if count % CORRECT_EVERY else 1)
            if count % MESSAGE == 0:
                pad.text.copy.click()
                pad.text.wipe.click()
                window.settings.change(panel=next(panels))
            if count % max(1, characters // REPORTS) == 0:
                print(f"{count:10}{resident_mb():8.1f}", flush=True)
        print(f"{'peak':>10}{resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6:8.1f}")
    finally:
        window.close()


def main() -> None:
    parser = argparse.ArgumentParser(description="Follow the pad's memory over many characters.")
    parser.add_argument("--characters", type=int, default=10_000)
    parser.add_argument("--without-comparisons", action="store_true")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ["XIEZI_HOME"] = home
        write_all(options.characters, not options.without_comparisons)


if __name__ == "__main__":
    main()
