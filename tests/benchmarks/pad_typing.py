"""Count what the compact pad loses when Insert, Enter and the next strokes follow one another at once.

    python tests/benchmarks/pad_typing.py [--rounds 500]

It starts its own display, and needs Xvfb, Openbox and xdotool. A round is whole if the line and its line end
reach the other program, and the pad has every point of the strokes that follow.
"""

import argparse
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from desktop.typing_rounds import typing_rounds


def main() -> int:
    parser = argparse.ArgumentParser(description="Count the taps and strokes that the compact pad loses.")
    parser.add_argument("--rounds", type=int, default=500)
    rounds, losses = parser.parse_args().rounds, 0
    with tempfile.TemporaryDirectory() as folder:
        for number, (wanted, got) in enumerate(typing_rounds(Path(folder), rounds), 1):
            losses += got != wanted
            if got != wanted:
                print(f"round {number}: wanted {wanted}, got {got}", flush=True)
            if number % 50 == 0 or number == rounds:
                print(f"{number} rounds, {losses} with a loss", flush=True)
    return int(losses > 0)


if __name__ == "__main__":
    sys.exit(main())
