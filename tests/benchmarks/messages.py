"""Measure context, lines and their speed on real handwriting.

    python tests/benchmarks/messages.py [--quick] [--model FILE] [--writers DATA... --texts validate]

XIEZI_DATA names the folder of real handwriting and texts. docs/context.md gives the method.
"""

import argparse
import sys
import time
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np
import torch

from real_data import data_folder
from xiezi import Recognizer
from xiezi.charsets import hanzi_table, is_hanzi
from xiezi.data.sources import read_samples
from xiezi.lines.reader import LineReader

sys.path.insert(0, str(Path(__file__).parents[1]))
from assembled_lines import assembled, edit_distance
from inks import templates, written

WRITERS_PER_SENTENCE = 2
PROMPTS = ["自", "我们的", "中华人民共和", "今天天气很", "這是一個", "佢哋喺邊", "2024", "你好。"]


def read_writers(paths):
    """For each writer, the ink of each hanzi."""
    writers = defaultdict(dict)
    for sample in read_samples(*paths):
        if sample.label and is_hanzi(sample.label):
            writers[sample.writer][sample.label] = sample.ink
    return [*writers.values()]


def shape_rows(recognizer, inks):
    return [row for batch in recognizer.batches(inks) for row in recognizer.probabilities(batch)]


def context_counts(recognizer, writers, texts):
    """Counts of characters and errors for each text. A writer's ink is scored once for all the texts."""
    counts = defaultdict(Counter)
    chars, context_model = recognizer.card.charset, recognizer.context_model
    for turn, writer in enumerate(writers):
        own = {
            name: [s for i, s in enumerate(sentences) if (turn - i) % len(writers) < WRITERS_PER_SENTENCE]
            for name, sentences in texts.items()
        }
        wanted = sorted({char for sentences in own.values() for char in "".join(sentences)} & writer.keys())
        rows = dict(zip(wanted, shape_rows(recognizer, [writer[char] for char in wanted]), strict=True))
        for name, sentences in own.items():
            for sentence in sentences:
                for i, char in enumerate(sentence):
                    if char in rows:
                        row = context_model.in_context(rows[char], sentence[:i]) if i else rows[char]
                        counts[name].update(
                            total=1,
                            by_shape=int(chars[rows[char].argmax()] != char),
                            in_context=int(chars[row.argmax()] != char),
                        )
    return counts


def report_context(recognizer, writers, texts):
    for name, count in context_counts(recognizer, writers, texts).items():
        total, by_shape, in_context = count["total"], count["by_shape"], count["in_context"]
        print(
            f"Context, {name}: top-1 {1 - by_shape / total:.2%} by shape, {1 - in_context / total:.2%} in "
            f"context; {1 - in_context / max(by_shape, 1):.1%} of errors removed ({total:,} characters)"
        )


def report_rare(recognizer, count):
    rare = [char for char, entry in hanzi_table().items() if not entry.everyday and char in templates()]
    chosen = np.random.default_rng(0).choice(rare, count, replace=False).tolist()
    first = clear = lost = clear_lost = 0
    for i, char in enumerate(chosen):
        strokes = written(char, i)
        (by_shape,) = recognizer.recognize(strokes, top=1)
        if by_shape.char == char:
            moved = recognizer.recognize(strokes, 1, context=PROMPTS[i % len(PROMPTS)])[0].char != char
            sure = by_shape.confidence >= 0.6
            first, lost, clear, clear_lost = (
                first + 1,
                lost + moved,
                clear + sure,
                clear_lost + (sure and moved),
            )
    print(
        f"Rare characters (synthetic ink) pushed out of first place by unrelated text: {clear_lost} of "
        f"{clear:,} with confidence from 0.6; {lost} of all {first:,}"
    )


def report_lines(recognizer, writers, sentences):
    rng, reader = np.random.default_rng(0), LineReader(recognizer)
    errors, lengths = np.zeros((2, len(writers)), int)
    for i, sentence in enumerate(sentences):
        turn = i % len(writers)
        if text := "".join(char for char in sentence if char in writers[turn]):
            strokes = assembled([writers[turn][char].strokes() for char in text], rng)
            errors[turn] += edit_distance(text, "\n".join(line.text for line in reader.read_page(strokes)))
            lengths[turn] += len(text)
    worst = (errors / np.maximum(lengths, 1)).max()
    print(
        f"Assembled lines: accurate rate {1 - errors.sum() / lengths.sum():.2%}, worst writer "
        f"{1 - worst:.2%} ({lengths.sum():,} characters, {np.count_nonzero(lengths)} writers)"
    )


def report_speed(recognizer, writers, sentences, count):
    rng, times = np.random.default_rng(1), defaultdict(list)
    long = [sentence for sentence in sentences if sum(char in writers[0] for char in sentence) > 15]
    for i, sentence in enumerate(long[:count]):
        writer, reader = writers[i % len(writers)], LineReader(recognizer)
        inks = [writer[char].strokes() for char in sentence if char in writer][:10]
        line = [stroke.tolist() for stroke in assembled(inks, rng)]
        changes = [("each stroke", line[:end]) for end in range(1, len(line) + 1)]
        erased = [line[:place] + line[place + 1 :] for place in rng.integers(len(line), size=3)]
        late_dot = [*line, [np.mean(line[len(line) // 3], axis=0).tolist()]]
        changes += [("undo, erasing or a late dot", strokes) for strokes in (line[:-1], *erased, late_dot)]
        for name, strokes in changes:
            wall, cpu = time.perf_counter(), time.process_time()
            reader.read(strokes)
            times[name].append((time.perf_counter() - wall, time.process_time() - cpu))
    for name, measured in times.items():
        wall, cpu = (
            " / ".join(f"{1000 * value:.0f}" for value in np.percentile(column, [50, 95, 100]))
            for column in np.transpose(measured)
        )
        print(
            f"10-character line, {name}: median / 95% / worst {wall} ms, "
            f"CPU {cpu} ms ({len(measured):,} updates)"
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--quick", action="store_true", help="use every tenth sentence")
    parser.add_argument("--model", type=Path)
    parser.add_argument("--writers", type=Path, nargs="+", help="ink instead of olhwdb11-test.zip")
    parser.add_argument("--texts", choices=["test", "validate"], default="test")
    args = parser.parse_args()
    data, step = data_folder(), 10 if args.quick else 1
    texts = {
        path.name: path.read_text(encoding="utf-8").splitlines()[::step]
        for path in sorted((data / "text").glob(f"*-{args.texts}.txt"))
    }
    sentences = texts[f"simplified-{args.texts}.txt"]
    recognizer = Recognizer.load(args.model, "cpu")
    started = time.process_time()
    recognizer.recognize([[(0, 0), (1, 1)]], context="中")
    print(f"Model {recognizer.card.name}, threads: {torch.get_num_threads()}")
    print(f"First call with context, loading the language model: CPU {time.process_time() - started:.2f} s")
    print("Suggestions after 中:", *recognizer.suggest("中"))
    writers = read_writers(args.writers or [data / "ink" / "olhwdb11-test.zip"])
    report_speed(recognizer, writers, sentences, 20 // min(step, 5))
    report_context(recognizer, writers, texts)
    report_rare(recognizer, 1000 // step)
    report_lines(recognizer, writers, sentences)
    print(f"CPU time in all: {time.process_time():.0f} s")


if __name__ == "__main__":
    main()
