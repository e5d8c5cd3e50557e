"""Print a model's accuracy on the real test sets, as the table in the model card.

XIEZI_DATA=... python tests/benchmarks/accuracy.py [--model FILE] [--every N]
"""

import argparse
from itertools import islice

import numpy as np

from real_data import data_folder
from xiezi import Recognizer
from xiezi.analysis.evaluation.scores import Scores, rank_of
from xiezi.charsets import hanzi_table, narrow
from xiezi.data.sources import read_samples
from xiezi.ink import Ink, Sample
from xiezi.training.synthesis.alter import beginning

rng = np.random.default_rng(0)
CHANGES = {
    "strokes shuffled": lambda strokes: [strokes[i] for i in rng.permutation(len(strokes))],
    "all strokes joined": lambda strokes: [np.concatenate(strokes)],
    "30% of strokes backwards": lambda strokes: [s[::-1] if rng.random() < 0.3 else s for s in strokes],
}


def scribbles(count):
    """Made otherwise than the scribbles of training: strokes that wander, with a turning heading."""
    for _ in range(count):
        strokes = []
        for _ in range(rng.integers(3, 12)):
            heading = rng.uniform(0, 7) + rng.normal(0, rng.uniform(0.2, 1.2), rng.integers(5, 40)).cumsum()
            strokes.append(rng.random(2) + 0.05 * np.stack([np.cos(heading), np.sin(heading)], 1).cumsum(0))
        yield strokes


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model")
    parser.add_argument("--every", type=int, default=1, help="take every Nth sample of the CASIA test set")
    options = parser.parse_args()
    folder = data_folder() / "ink"
    recognizer = Recognizer.load(options.model)
    card, table = recognizer.card, hanzi_table()
    known, inked = set(map(narrow, card.charset)), set(card.training.inked)

    def answers(samples, unfinished=False):
        return [
            (sample.label, found)
            for sample, found in recognizer.recognize_samples(samples, unfinished=unfinished)
        ]

    def row(title, results):
        scores = Scores(card.charset)
        for label, candidates in results:
            scores.add(label, candidates)
        cells = (f"{scores.samples:,}", *(f"{v:.2%}" for v in (scores.top(1), scores.top(10), scores.ece)))
        print(f"| {title} | {' | '.join(cells)} |", flush=True)

    print("| data | samples | top-1 | top-10 | calibration error |\n|---|---:|---:|---:|---:|")
    casia = list(islice(read_samples(folder / "olhwdb11-test.zip"), 0, None, options.every))
    plain = answers(casia)
    row("`olhwdb11-test`", plain)
    if kept_out := [answer for answer in plain if answer[0] not in inked]:
        row("its classes without real training ink", kept_out)
    row(f"every {8 * options.every}th sample of it", plain[::8])
    for title, change in CHANGES.items():
        changed = (Sample(Ink.joined(change(sample.ink.strokes())), sample.label) for sample in casia[::8])
        row(f"the same, {title}", answers(changed))
    varied = [
        a for a in answers(read_samples(folder / "varied-print-test.jsonl.gz")) if narrow(a[0]) in known
    ]
    row("`varied-print-test`, labels in the character set", varied)

    def beyond_level_1(label):
        return label in table and "gb1" not in table[label].sets

    other = answers(s for s in read_samples(folder / "olhwdb10-001.pot") if beyond_level_1(s.label))
    rare = [answer for answer in varied if beyond_level_1(answer[0])] + other
    row("its classes beyond level 1, with those of `olhwdb10-001.pot`", rare)
    for name in ("kanji-test", "ascii-test", "symbols-test"):
        row(f"`{name}`", answers(read_samples(folder / f"{name}.jsonl.gz")))
    for share in (0.5, 0.7) if recognizer.reads_unfinished else ():
        begun = (Sample(beginning(sample.ink, share), sample.label) for sample in casia[::8])
        row(
            f"every {8 * options.every}th of `olhwdb11-test`, unfinished at {share:.0%}", answers(begun, True)
        )
    printed = read_samples(data_folder() / "components" / "glyphwiki-test.jsonl.gz")
    row("`glyphwiki-test`: print shapes, not handwriting", answers(islice(printed, 0, None, options.every)))

    sure = [rank_of(label, found) == 0 for label, found in plain if found[0].confidence >= 0.99]
    print(
        f"\nConfidence of 0.99 or more: {len(sure) / len(plain):.1%} of samples, {np.mean(sure):.2%} right."
    )
    fooled = [best.confidence >= 0.9 for (best,) in recognizer.recognize_many(scribbles(1000), top=1)]
    print(f"Random scribbles that reach 0.9: {np.mean(fooled):.1%} of 1,000.")


if __name__ == "__main__":
    main()
