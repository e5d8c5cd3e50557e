"""CPU time of the Review tab's grid at 75,000 samples. The findings of a small audit are repeated to fill it.

Usage: python tests/benchmarks/review_grid.py DATA [SAMPLES]
"""

import os
import sys
import tempfile
import time
from dataclasses import replace

import numpy as np
from PySide6.QtWidgets import QApplication

from xiezi.analysis.review import Decisions
from xiezi_desktop.app import open_window


def timed(name, step, times):
    """Each step with the frame that follows it."""
    spent = []
    for turn in range(times):
        started = time.thread_time()
        step(turn)
        QApplication.processEvents()
        spent.append(1000 * (time.thread_time() - started))
    print(f"| {name} | {np.median(spent):.1f} | {max(spent):.1f} |")


def jump(grid, share):
    grid.verticalScrollBar().setValue(int(share * grid.verticalScrollBar().maximum()))
    grid.viewport().repaint()
    while grid.behind:
        grid.viewport().repaint()


def measure(window, data, samples):
    page = window.tabs.open("review")
    session, browser = page.session, page.browser
    session.open([data])
    while session.busy:
        QApplication.processEvents()
        time.sleep(0.05)
    audit = session.review.audit
    findings = [audit[position] for position in range(len(audit))]
    for position in range(len(audit), samples):
        audit.add(findings[position % len(findings)])
    session.review = replace(session.review, decisions=Decisions(audit))
    session.replaced.emit()
    browser.filters.verdict.choose("all")
    browser.detail.replay.animation.stop()
    bar, places = browser.grid.verticalScrollBar(), np.random.default_rng(0).random(100)
    QApplication.processEvents()
    print(f"{len(browser.grid.shown.positions):,} samples\n\n| Step | Median ms | Worst ms |\n|---|--:|--:|")
    timed("Scroll by 40 pixels", lambda _: bar.setValue(bar.value() + 40), 300)
    timed("Jump, until every thumbnail is drawn", lambda turn: jump(browser.grid, places[turn]), 100)
    timed("Change the order", lambda turn: browser.filters.order.setCurrentIndex((turn + 1) % 4), 8)
    timed("Accept one", lambda _: browser.accept.click(), 20)
    timed("Select all", lambda _: browser.grid.selectAll(), 1)
    timed("Drop all", lambda _: browser.drop.click(), 1)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["XIEZI_HOME"]:
        app = QApplication([])
        window = open_window(device="cpu")
        try:
            measure(window, sys.argv[1], int(sys.argv[2]) if sys.argv[2:] else 75_000)
        finally:
            window.close()
