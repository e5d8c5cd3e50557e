"""Fit geometry.npz, the networks that find the layout of ink, on assembled messages.

They never see the ink model, so a new model does not call for this.
"""

import argparse
import string
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch.nn.functional import binary_cross_entropy_with_logits as binary_loss
from torch.nn.functional import cross_entropy

from xiezi.charsets import is_hanzi
from xiezi.lines.ink.geometry import GEOMETRY, KIND, MOVE, MOVES, SPACE, WHOLE, Geometry
from xiezi.lines.ink.lattice import LEAST_CUT, cut_costs
from xiezi.lines.ink.measures import (
    AFTER,
    aspects,
    cut_measures,
    intricacies,
    outlines,
    span_measures,
    spans_between,
)
from xiezi.results import Layout
from xiezi.training.messages.assembly import assemble, printed_box
from xiezi.training.messages.hands import Hand, compound_signs, read_hands, templates
from xiezi.training.messages.texts import brief, glossary, item, mixed, passage, pick

LAYOUTS = {
    Layout.OVERLAPPED: 0.3,
    Layout.ACROSS: 0.3,
    Layout.DOWNWARDS: 0.13,
    Layout.ROWS: 0.1,
    Layout.MIXED: 0.17,
}
MOUSE = 0.25  # the share of messages that are written from templates
UNFINISHED = 0.25  # the share that break off after any stroke
RIVALS = 3  # false spans that are kept for each true one
IGNORED = -100
Arrays = dict[str, np.ndarray]


class Written(NamedTuple):
    strokes: np.ndarray
    cuts: list[int]
    labels: np.ndarray
    """For each character: 1, whether a space stands before it, its move, and its kind."""


def usual_arrays() -> Arrays:
    """Return each template's measures. Row 0 stands for any other character."""
    chars, rows, kinds = sorted(templates()), [], []
    for char in chars:
        ink = templates()[char][0].ink
        sides, length = np.ptp(ink.points, axis=0), outlines(ink)[:, 8].sum()
        rows.append((aspects(sides), intricacies(length, sides), len(ink.starts)))
        if is_hanzi(char):
            kinds.append((0, int(np.digitize(rows[-1][0], (-0.35, 0.3, 1.2))), rows[-1][2] > 4, False))
        else:
            left, top, right, bottom = printed_box(char)
            heights = np.digitize(top, (-0.62, -0.39, -0.16)), np.digitize(bottom, (-0.42, -0.1, 0.125))
            kinds.append((1 + int(heights[0]), int(heights[1]), right - left > 0.3, right - left > 0.82))
    numbers = {kind: i for i, kind in enumerate(sorted(set(kinds)))}
    table = np.array([rows[chars.index("海")], *rows])
    return {
        "codes": np.array([0, *map(ord, chars)], np.uint32),
        "kinds": np.array([numbers[kind] for kind in (kinds[chars.index("海")], *kinds)], np.uint8),
        "aspects": (np.round(table[:, 0] * 32) / 32).astype(np.float32),
        "intricacies": (np.round(table[:, 1] * 32) / 32).astype(np.float32),
        "strokes": table[:, 2].astype(np.int8),
    }


def texts(sentences: Sequence[str], hand: Hand, rng: np.random.Generator) -> Iterator[str]:
    """Yield prose, mixed text, Latin alone, numbers alone, single characters and random ones."""
    glosses = glossary(sentences)
    english = [*glosses.values()]
    signs = [char for char in templates() if not is_hanzi(char)] + [*string.digits, *"。，、"] * 6
    hanzi = [*hand.hanzi]
    makers: list[tuple[float, Callable[[], str]]] = [
        (0.30, lambda: brief(pick(sentences, rng), rng)),
        (0.22, lambda: passage(pick(sentences, rng), int(rng.integers(2, 16)), rng)[1]),
        (0.12, lambda: mixed(pick(sentences, rng), glosses, rng)),
        (0.02, lambda: " ".join(pick(some, rng) for some in (hanzi, english, hanzi))),
        (0.04, lambda: " ".join(pick(english, rng) for _ in range(rng.integers(1, 4)))),
        (0.07, lambda: item(pick(english, rng).replace(" ", ""), rng)[: rng.integers(2, 20)]),
        (0.10, lambda: pick(hanzi, rng)),
        (0.02, lambda: pick(compound_signs(), rng) + pick(["", pick(hanzi, rng)], rng)),
        (0.04, lambda: pick(signs, rng)),
        (0.02, lambda: pick("。，、.0o", rng)),
        (
            0.05,
            lambda: "".join(
                pick(hanzi if rng.random() < 0.7 else signs, rng) for _ in range(rng.integers(2, 9))
            ),
        ),
    ]
    while True:
        for i in rng.choice(len(makers), 100, p=[share for share, _ in makers]):
            if text := "".join(filter(hand.can_write, makers[i][1]())).strip():
                yield text


def written(text: str, hand: Hand, geometry: Geometry, rng: np.random.Generator) -> Written:
    message = assemble(text, hand, [*LAYOUTS][rng.choice(len(LAYOUTS), p=[*LAYOUTS.values()])], rng)
    spaces = [text[i - 1 : i] == " " for i, char in enumerate(text) if char != " "]
    moves = [IGNORED, *map(MOVES.index, message.moves[1:])]
    labels = np.column_stack(
        [np.ones(len(moves), int), spaces, moves, geometry.usual(text.replace(" ", "")).kinds]
    )
    strokes, cuts = outlines(message.ink), message.cuts
    if rng.random() < UNFINISHED and (end := int(rng.integers(1, cuts[-1] + 1))) not in cuts:
        strokes, cuts = strokes[:end], [*(cut for cut in cuts if cut < end), end]
        labels[len(cuts) - 2, 3] = IGNORED
    return Written(strokes, cuts, labels)


def cut_examples(one: Written, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
    """Return the measures and truth of each cut. Some are seen as they are when the pen has just passed."""
    cuts = np.arange(1, len(one.strokes))
    ahead = np.where(rng.random(len(cuts)) < 0.2, rng.integers(1, AFTER, len(cuts)), AFTER)
    measures = cut_measures(one.strokes, cuts, np.minimum(cuts + ahead, len(one.strokes)))
    return measures.astype(np.float16), np.isin(cuts, one.cuts)[:, None]


def span_examples(
    one: Written, geometry: Geometry, rng: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    """Return the measures and labels of the true spans, and of the likelier false ones."""
    odds = geometry.cut_odds(one.strokes)
    spans = spans_between(np.union1d(np.flatnonzero(odds > LEAST_CUT), one.cuts))
    true = {pair: i for i, pair in enumerate(zip(one.cuts, one.cuts[1:], strict=False))}
    numbers = np.array([true.get((start, end), -1) for start, end in spans.tolist()])
    cost = cut_costs(odds, spans)
    kept = np.argsort(np.where(numbers < 0, np.log1p(cost) + rng.normal(0, 0.6, len(cost)), -np.inf))
    kept = kept[: (1 + RIVALS) * len(true)]
    labels = np.where(numbers[kept, None] < 0, (0, IGNORED, IGNORED, IGNORED), one.labels[numbers[kept]])
    guide = np.exp(rng.uniform(0.1, 1.15)) * (rng.random() < 0.6)
    return span_measures(one.strokes, odds, spans[kept], guide).astype(np.float16), labels


def loss_of(outputs: torch.Tensor, labels: torch.Tensor) -> torch.Tensor:
    loss = binary_loss(outputs[:, WHOLE], labels[:, 0].float(), reduction="sum")
    if labels.shape[1] > 1:
        true = labels[:, 0] > 0
        loss = loss + binary_loss(outputs[true, SPACE], labels[true, 1].float(), reduction="sum")
        loss = loss + cross_entropy(outputs[:, MOVE], labels[:, 2], reduction="sum")
        loss = loss + cross_entropy(outputs[:, KIND], labels[:, 3], reduction="sum")
    return loss / len(labels)


def trained(
    name: str, examples: list[tuple[np.ndarray, np.ndarray]], widths: list[int], start: Arrays
) -> Arrays:
    """Return the layers of a network, fitted to all the examples but the last fiftieth."""
    rows, labels = (torch.from_numpy(np.concatenate(column)) for column in zip(*examples, strict=True))
    labels, count, batch = labels.long(), len(rows) * 49 // 50, 512
    mean, spread = rows[::20].float().mean(0), rows[::20].float().std(0).clamp(0.2)
    layers = [torch.nn.Linear(*sizes) for sizes in zip([rows.shape[1], *widths], widths, strict=False)]
    network = torch.nn.Sequential(*[part for layer in layers for part in (layer, torch.nn.ReLU())][:-1])
    if again := f"{name}.0.bias" in start:
        for i, layer in enumerate(layers):
            layer.load_state_dict(
                {part: torch.tensor(start[f"{name}.{i}.{part}"].T) for part in ("weight", "bias")}
            )
        layers[0].bias.data += layers[0].weight.data @ mean
        layers[0].weight.data *= spread
    rate, epochs = (1.2e-3, 3) if again else (6e-3, 7)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, rate, epochs * (count // batch), pct_start=0.1)
    for _ in range(epochs):
        for part in torch.randperm(count)[: count // batch * batch].split(batch):
            optimiser.zero_grad()
            loss_of(network((rows[part].float() - mean) / spread), labels[part]).backward()
            optimiser.step()
            schedule.step()
    with torch.no_grad():
        held_out = loss_of(network((rows[count:].float() - mean) / spread), labels[count:])
        print(f"{name}: {count:,} examples, held-out loss {held_out:.4f}", flush=True)
        layers[0].weight.div_(spread)
        layers[0].bias.sub_(layers[0].weight @ mean)
    return {
        f"{name}.{i}.{part}": values.detach().t().contiguous().half().numpy()
        for i, layer in enumerate(layers)
        for part, values in layer.named_parameters()
    }


def fit(hands: Sequence[Hand], sentences: Sequence[str], count: int, start: Arrays) -> Arrays:
    rng, arrays = np.random.default_rng(len(start)), dict(start) or usual_arrays()
    torch.manual_seed(0)
    geometry, mouse, messages = Geometry(arrays), Hand({}, {}), []
    for _, text in zip(range(count), texts(sentences, hands[0], rng), strict=False):
        hand = mouse if rng.random() < MOUSE else hands[int(rng.integers(len(hands)))]
        messages.append(written(text, hand, geometry, rng))
    arrays |= trained("cut", [cut_examples(one, rng) for one in messages], [192, 96, 1], start)
    geometry = Geometry(arrays)
    examples = [span_examples(one, geometry, rng) for one in messages]
    kinds = np.concatenate([labels[:, 3] for _, labels in examples])
    counts = np.bincount(kinds[kinds >= 0], minlength=arrays["kinds"].max() + 1) + 1
    arrays["kind priors"] = np.log(counts / counts.sum()).astype(np.float32)
    return arrays | trained("span", examples, [160, 112, KIND.start + len(counts)], start)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ink", type=Path, nargs="+", help="training ink of hanzi and of ASCII, with writers")
    parser.add_argument("--text", type=Path, required=True, help="validation text, a sentence a line")
    parser.add_argument("--messages", type=int, default=24_000)
    parser.add_argument("--again", action="store_true", help="go on from the shipped networks")
    args = parser.parse_args()
    start = dict(np.load(GEOMETRY)) if args.again else {}
    arrays = fit(read_hands(args.ink), args.text.read_text("utf-8").splitlines(), args.messages, start)
    np.savez_compressed(GEOMETRY, allow_pickle=False, **arrays)
    print(f"{GEOMETRY}: {GEOMETRY.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
