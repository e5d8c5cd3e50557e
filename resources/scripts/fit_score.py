"""Fit the score's weights for ink, and for single characters, to the shipped ink model.

It uses only the model's validation writers. Run it whenever that model or the geometry has changed.
"""

import argparse
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from scipy.optimize import minimize

from xiezi import Recognizer
from xiezi.charsets import hanzi_table, is_hanzi, usage
from xiezi.decoding.fitting import Example, fit
from xiezi.decoding.look_alikes import MEMBERS, LookAlikes
from xiezi.decoding.weights import load_weights, save_weights
from xiezi.ink import Ink
from xiezi.lines.reader import LineReader
from xiezi.model.writers import writer_digest
from xiezi.results import Layout
from xiezi.training.messages.assembly import assemble
from xiezi.training.messages.hands import Hand, compound_signs, read_hands
from xiezi.training.messages.texts import brief, glossary, item, mixed, passage, pick

LAYOUTS = {
    Layout.OVERLAPPED: 0.35,
    Layout.ACROSS: 0.35,
    Layout.DOWNWARDS: 0.15,
    Layout.ROWS: 0.05,
    Layout.MIXED: 0.1,
}
TEXTS = {"prose": 0.13, "mixed": 0.05, "English": 0.02, "item": 0.03, "brief": 0.18}
TEXTS |= {
    "any hanzi": 0.16,
    "first hanzi": 0.07,
    "compound sign": 0.02,
    "look-alike": 0.02,
    "after a number": 0.04,
    "rare hanzi": 0.09,
    "next hanzi": 0.1,
    "sign": 0.09,
}  # one character
MOUSE = 0.15  # the share of messages that are written from templates
TIMED = 0.4
UNEXPECTED, RARE = 0.02, 0.02  # the shares of hanzi that give way to any everyday one, and to a rare one
SINGLY = 3  # times as many more, when characters are written one at a time
LOOKED_UP = 0.06  # the share of lone look-alikes that are wanted however seldom they are used
START = {"shape": 0.9, "clear": 1.0, "language": 0.8, "prior": -0.3}
START_FOR_INK = START | {"hanzi": 1.0, "sure": 1.0, "stands out": 1.0, "sign stands out": 1.0, "pause": 1.0}
START_FOR_INK |= {"size and place": 0.7, "mark's size alone": 1.5, "space gap": 1.0, "space": 1.0}
START_FOR_INK |= {"whole": 0.4, "surely not whole": 0.5, "far too many strokes": -0.5}
START_FOR_INK |= {"too wide": -1.0, "far too wide": -1.0, "too tall": -1.0, "surplus ink": -0.5}
START_FOR_INK |= {"mark far smaller than the guide": 3.0, "hanzi alone": 0.5, "prior at the opening": -0.3}
START_FOR_INK |= {"look-alike's odds at the opening": 0.5}
PULL = 3.0  # towards those starting weights


def wanted_alone(chars: Sequence[str]) -> np.ndarray:
    """Return how often each look-alike is wanted with no text around it, where no sentence can end."""
    used = np.array(usage(chars)) * [char != "。" for char in chars]
    return (1 - LOOKED_UP) * used / used.sum() + LOOKED_UP / len(chars)


class Writing:
    """Draws texts, and hands to write them."""

    def __init__(self, hands: Sequence[Hand], sentences: Sequence[str], seed: int) -> None:
        self.hands, self.sentences, self.rng = hands, sentences, np.random.default_rng(seed)
        self._mouse, self._glosses = Hand({}, {}), glossary(sentences)
        self._english, self._inked = [*self._glosses.values()], [*hands[0].hanzi]
        self._rare = [char for char, entry in hanzi_table().items() if entry.common and not entry.everyday]
        self._looked_up = [char for char, entry in hanzi_table().items() if not entry.everyday]

    def hand(self) -> Hand:
        return (
            self._mouse if self.rng.random() < MOUSE else self.hands[int(self.rng.integers(len(self.hands)))]
        )

    def text(self) -> tuple[str, str]:
        """Return the text before a message, and the message."""
        rng, sentence = self.rng, pick(self.sentences, self.rng)
        match rng.choice([*TEXTS], p=[*TEXTS.values()]):
            case "brief":
                return "", brief(sentence, rng)
            case "prose":
                before, text = passage(sentence, int(rng.integers(2, 18)), rng)
                return before if rng.random() < 0.5 else "", "".join(map(self.surprising, text))
            case "mixed":
                return "", mixed(sentence, self._glosses, rng)
            case "English":
                return "", " ".join(pick(self._english, rng) for _ in range(rng.integers(1, 3)))
            case "item":
                return "", item(pick(self._english, rng).replace(" ", "").lower(), rng)
            case "any hanzi":
                return "", self.surprising(pick(self._inked, rng))
            case "first hanzi":  # Every message is one character before it is two.
                return "", passage("".join(filter(is_hanzi, sentence)) or "好", 1, rng)[1]
            case "compound sign":
                return passage(sentence, 1, rng)[0] * (rng.random() < 0.5), pick(compound_signs(), rng)
            case "look-alike":
                return "", str(rng.choice([*MEMBERS], p=wanted_alone(MEMBERS)))
            case "rare hanzi":
                return passage(sentence, 1, rng)[0] * (rng.random() < 0.5), pick(self._looked_up, rng)
            case "after a number":  # Only its size tells 。 from 0.
                return passage(sentence, 1, rng)[0] + str(rng.integers(1, 200)), pick("。。00，1", rng)
            case "next hanzi":
                before, text = passage(sentence, 1, rng)
                return before, self.surprising(text, SINGLY) if text else text
        text = mixed(sentence, self._glosses, rng)
        at = int(rng.choice([i for i, char in enumerate(text) if not is_hanzi(char) and char != " "] or [0]))
        return (text[:at], text[at]) if rng.random() < 0.5 else ("", pick("0123456789", rng))

    def surprising(self, char: str, times: float = 1) -> str:
        """Now and then, return another hanzi for this one: people write names, and what they cannot type."""
        chance = self.rng.random() / times if times and is_hanzi(char) else 1
        return (
            pick(self._rare if chance < RARE else self._inked, self.rng)
            if chance < UNEXPECTED + RARE
            else char
        )


def messages(recognizer: Recognizer, writing: Writing, count: int) -> Iterator[Example]:
    rng, reader = writing.rng, LineReader(recognizer)
    for _ in range(count):
        hand, (before, text) = writing.hand(), writing.text()
        if text := "".join(filter(hand.can_write, text)).strip():
            layout = [*LAYOUTS][rng.choice(len(LAYOUTS), p=[*LAYOUTS.values()])]
            message = assemble(text, hand, layout, rng)
            times = message.times.tolist() if rng.random() < TIMED else None
            guide = (0.0, float(np.exp(rng.uniform(0.1, 1.15)))) if rng.random() < 0.5 else None
            yield Example([*reader.lattice(message.ink, None, before, guide, times).spans], text, before)


def characters(recognizer: Recognizer, writing: Writing, count: int, name: str) -> Iterator[Example]:
    """Yield single characters after some text: whole, or `unfinished`."""
    wanted: list[tuple[Ink, str, str]] = []
    while len(wanted) < count:
        hand, (before, text) = writing.hand(), writing.text()
        for i, char in enumerate(text):
            if before + text[:i] and char != " " and hand.can_write(char):
                char = writing.surprising(char, SINGLY if name == "character" else 0)
                ink = hand.write(char, writing.rng)
                if name == "unfinished" and len(ink.starts) > 1:
                    ink = Ink.joined(ink.strokes()[: writing.rng.integers(len(ink.starts)) + 1])
                wanted.append((ink, char, before + text[:i]))
    for batch in recognizer.batches(wanted):
        rows = recognizer.perceive([ink for ink, _, _ in batch], name == "unfinished")[1]
        for row, (_, char, before) in zip(rows, batch, strict=True):
            yield Example([recognizer.context_model.span(row, name)], char, before)


def fit_alone(recognizer: Recognizer, writing: Writing) -> dict[str, float]:
    """Return the weights that deal out look-alikes with no text around them."""
    chars = [char for char in MEMBERS if char in recognizer.context_model.columns]
    columns = [recognizer.context_model.columns[char] for char in chars]
    hands = [writing.hand() for _ in range(12)]
    samples = [
        (i, hand.write(char, writing.rng))
        for i, char in enumerate(chars)
        for hand in hands
        if hand.can_write(char)
    ]
    batches = recognizer.batches(ink for _, ink in samples)
    raw = np.vstack([recognizer.perceive(batch, raw=True)[1][:, columns] for batch in batches])
    labels = np.array([i for i, _ in samples])
    shares = wanted_alone(chars)[labels] / np.bincount(labels)[labels]
    names = [*load_weights("alone")]

    def loss(weights: np.ndarray) -> float:
        dealt = LookAlikes(chars, dict(zip(names, weights, strict=True)))(raw.astype(float))
        return -shares @ np.log(dealt[range(len(labels)), labels] + 1e-9)

    return dict(
        zip(names, minimize(loss, [*load_weights("alone").values()], method="Powell").x.tolist(), strict=True)
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "ink", type=Path, nargs="+", help="ink of hanzi and of ASCII, with those writers among it"
    )
    parser.add_argument("--text", type=Path, required=True, help="validation text, a sentence a line")
    parser.add_argument("--messages", type=int, default=4000)
    args = parser.parse_args()
    recognizer = Recognizer.load(device="cpu")
    held_out = {*map(writer_digest, recognizer.card.training.validation_writers)}
    hands = read_hands(args.ink, lambda writer: writer_digest(writer) in held_out)
    writing = Writing(hands, args.text.read_text("utf-8").splitlines(), seed=0)
    save_weights("alone", fit_alone(recognizer, writing))
    recognizer = Recognizer.load(device="cpu")  # with those weights
    save_weights("ink", fit([*messages(recognizer, writing, args.messages)], START_FOR_INK, pull=PULL))
    # Few whole characters are in doubt, so it takes many to fit on.
    for name, count in (("unfinished", args.messages // 2), ("character", 10 * args.messages)):
        own = Writing(hands, writing.sentences, seed=1)
        save_weights(name, fit([*characters(recognizer, own, count, name)], START, rounds=1, pull=PULL))


if __name__ == "__main__":
    main()
