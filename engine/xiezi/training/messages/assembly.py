"""Set a text's characters on a canvas, in any layout, as unevenly as people do.

Lengths are in sizes of a hanzi. Each message draws a style of its own, and each character strays from it.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from PIL import ImageFont

from xiezi.charsets import is_hanzi
from xiezi.ink import Ink
from xiezi.results import Layout, Move
from xiezi.training.messages.hands import Hand
from xiezi_resources import FONTS

_CAPITAL, _SMALL_LETTER = 0.72, 0.49  # heights in the font
_MARK = 0.33  # A sign that is smaller than this in the font is a mark.
_FLOWS = {Layout.OVERLAPPED: Move.OVER, Layout.DOWNWARDS: Move.DOWN}


class Message(NamedTuple):
    text: str
    ink: Ink
    times: np.ndarray
    """Each stroke's pen-down and pen-up, in seconds. They are made up."""
    cuts: list[int]
    """The first stroke of each character, and last the number of strokes."""
    moves: list[Move]


class _Style:
    def __init__(self, rng: np.random.Generator) -> None:
        self.even = rng.random() < 0.4  # Every hanzi fills its square.
        self.size_spread, self.size_drift = rng.uniform(0.02, 0.16), rng.uniform(0, 0.04)
        self.stretch, self.slant = np.exp(0.09 * rng.standard_t(5)).clip(0.6, 1.7), rng.normal(0, 0.1)
        self.loose = rng.uniform(0, 0.35) * (rng.random() < 0.15)  # A hanzi's strokes stand apart.
        self.disorder = rng.uniform(0, 3) * (rng.random() < 0.08)  # Its strokes come out of turn.
        self.gap = rng.uniform(0, 0.4) if rng.random() < 0.85 else rng.uniform(0.4, 0.9)
        self.gap_spread, self.least_gap = rng.uniform(0.02, 0.16), rng.uniform(-0.15, 0.04)
        self.slope, self.waver = rng.normal(0, 0.055), rng.uniform(0.01, 0.09)
        self.scatter = rng.uniform(0.01, 0.15)  # of characters over one another
        self.pitch, self.leftwards = rng.uniform(1.15, 2.0), rng.random() < 0.7
        self.capital = rng.uniform(0.55, 1.05)
        self.baseline = self.capital / 2 + rng.random() * (1 - self.capital) / 2
        self.small_letter = rng.uniform(0.48, 0.75) if rng.random() < 0.92 else 0.95
        self.letter_gap = rng.uniform(0.03, 0.22) if rng.random() < 0.8 else self.gap
        self.space, self.mark = rng.uniform(0.25, 0.8), rng.uniform(0.75, 1.6)
        self.taps = rng.random() < 0.3  # A point is one tap of the pen.
        self.centred, self.enlarged = rng.random() < 0.5, rng.random() < 0.3  # signs, when not in a row
        self.lift, self.pause = np.exp(rng.normal(-1.6, 0.6)), np.exp(rng.uniform(0, 1.4))


@cache
def printed_box(char: str) -> np.ndarray:
    """Return a character's left, top, right and bottom in the pad's font, in ems from its baseline."""
    mask, offset = _font().getmask2(char, anchor="ls")
    return (np.array(mask.getbbox() or (0, -72, 50, 0)) + np.tile(offset, 2)) / 100


@cache
def _font() -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(FONTS / "XieziKai-Regular.ttf", 100)


def assemble(text: str, hand: Hand, layout: Layout, rng: np.random.Generator) -> Message:
    """Return a text as one hand might write it. In a mixed layout the way of writing changes at random."""
    style, chars = _Style(rng), text.replace(" ", "")
    spaced = [i > 0 and text[i - 1] == " " for i, char in enumerate(text) if char != " "]
    moves, flows = _moves(len(chars), layout, rng)
    inks: list[Ink] = []
    centres: list[np.ndarray] = []
    scale, centre, head, edge = 1.0, np.zeros(2), np.zeros(2), np.zeros(2)
    for i, (char, move, flow) in enumerate(zip(chars, moves, flows, strict=True)):
        scale *= np.exp(rng.normal(0, style.size_drift))
        ink = _shaped(char, hand.write(char, rng), style, flow, rng)
        points = ink.points * scale
        if move in (Move.RIGHT, Move.DOWN):
            axis = int(move is Move.DOWN)
            gap = _gap(chars[i - 1 : i + 1], spaced[i], style, rng) * scale
            along = edge[axis] + gap - points[:, axis].min() - centre[axis]
            centre = centre + np.roll([along, along * style.slope + rng.normal(0, style.waver / 3)], axis)
        elif move is Move.ROW:
            across = (-style.pitch if style.leftwards else style.pitch, 0)
            centre = head + np.multiply(across if flow is Move.DOWN else (0, style.pitch), scale)
            centre = centre + rng.normal(0, (0.1, 0.2) if flow is Move.DOWN else (0.25, 0.08))
        elif move is Move.ELSEWHERE:
            centre = centres[rng.integers(len(centres) // 2 + 1) % len(centres)] + rng.normal(0, 0.4, 2)
        if move in (Move.START, Move.ROW, Move.ELSEWHERE):
            head = centre
        astray = {Move.RIGHT: (0, style.waver), Move.DOWN: (style.waver, 0)}.get(move, (style.scatter,) * 2)
        points = points + centre + rng.normal(0, astray) * scale * (1 if is_hanzi(char) else 0.6)
        edge = points.max(axis=0)
        inks.append(Ink(points, ink.down))
        centres.append(centre)
    cuts = np.cumsum([0, *(len(ink.starts) for ink in inks)]).tolist()
    whole = Ink(np.concatenate([ink.points for ink in inks]), np.concatenate([ink.down for ink in inks]))
    return Message(text, whole, _times(cuts, style, rng), cuts, moves)


def _moves(count: int, layout: Layout, rng: np.random.Generator) -> tuple[list[Move], list[Move]]:
    """Return how each character is reached, and the way of writing that it belongs to."""
    flow, ways = _FLOWS.get(layout, Move.RIGHT), (Move.OVER, Move.RIGHT, Move.RIGHT, Move.DOWN)
    if layout is Layout.MIXED:
        flow = ways[rng.integers(len(ways))]
    moves, flows, run, room = [Move.START], [flow], 1, rng.integers(2, 9)
    for _ in range(count - 1):
        move = flow
        if layout is Layout.ROWS and run >= room + (rng.random() < 0.3):
            move, run = Move.ROW, 0
        elif layout is Layout.MIXED and run >= room:
            chance, run, room = rng.random(), 0, rng.integers(2, 7)
            if chance < 0.3 and flow is not Move.OVER:
                move = Move.ROW
            else:
                away = chance < 0.55 and flow is not Move.OVER and len(moves) > 2
                flow = ways[rng.integers(len(ways))]
                move = Move.ELSEWHERE if away else flow
        moves.append(move)
        flows.append(flow)
        run += 1
    return moves, flows


def _shaped(char: str, ink: Ink, style: _Style, flow: Move, rng: np.random.Generator) -> Ink:
    """Return a character at its size and slant, about the middle of its place in the line."""
    if is_hanzi(char) and (style.loose or style.disorder):
        strokes = [one + one.mean(axis=0) * (style.loose, style.loose / 3) for one in ink.strokes()]
        ink = Ink.joined([strokes[i] for i in np.argsort(rng.normal(range(len(strokes)), style.disorder))])
    elif char in "①②③④⑤⑥⑦⑧⑨⑩" and rng.random() < 0.5:  # The number is written first, and then circled.
        circle, *number = ink.strokes()
        ink = Ink.joined([*number, circle])
    elif char in ".·" and style.taps:
        ink = Ink.joined([np.zeros((1, 2))])
    low, high = ink.points.min(axis=0), ink.points.max(axis=0)
    points, sides = ink.points - (low + high) / 2, np.maximum(high - low, 1e-3 * (high - low).max() + 1e-9)
    size, offset = np.exp(rng.normal(0, style.size_spread)), np.zeros(2)
    if is_hanzi(char):
        size /= sides.max() if style.even else 1
    else:
        left, top, right, bottom = printed_box(char)
        heights = (-1, -_CAPITAL, -_SMALL_LETTER, 0, 0.3), (-1.3, -1, -style.small_letter, 0, 0.55)
        upper, lower = np.interp((top, bottom), *heights) * style.capital
        if (extent := max(right - left, bottom - top)) < _MARK:
            size *= (
                extent * style.mark * np.exp(rng.normal(0, 0.2)) / sides.max() * (0.5 if char in ".·" else 1)
            )
        elif right - left > 1.5 * (bottom - top):
            size *= (right - left) / sides.max()
        else:
            size *= (lower - upper) / max(sides[1], sides[0] / 1.6)
        offset[1] = style.baseline + (upper + lower) / 2
        if flow is not Move.RIGHT:
            offset = (
                np.zeros(2) if style.centred else np.add(offset, (rng.normal(0, 0.2) * (extent < _MARK), 0))
            )
            size *= 1.35 if style.enlarged else 1
    slant, tilt, stretch = rng.normal((style.slant, 0, 0), (0.04, 0.03, 0.04))
    wide = style.stretch * np.exp(stretch)
    return Ink(points @ [[wide, tilt], [-slant - tilt, 1]] * size + offset, ink.down)


def _gap(pair: Sequence[str], spaced: bool, style: _Style, rng: np.random.Generator) -> float:
    narrow = sum(map(str.isascii, pair)) / 2
    usual = style.gap + narrow * (style.letter_gap - style.gap)
    gap = max(rng.normal(usual, style.gap_spread * (1 - 0.65 * narrow)), style.least_gap * (1 - 0.7 * narrow))
    return gap + spaced * style.space * np.exp(rng.normal(0, 0.2))


def _times(cuts: list[int], style: _Style, rng: np.random.Generator) -> np.ndarray:
    """Return times in which the pen stays up longer between characters, and now and then within one."""
    lifts = style.lift * np.exp(rng.normal(0, 0.45, cuts[-1]))
    lifts[cuts[:-1]] *= style.pause
    lifts *= np.where(rng.random(cuts[-1]) < 0.08, rng.uniform(3, 15, cuts[-1]), 1)
    return np.column_stack([lifts, rng.uniform(0.1, 0.5, cuts[-1])]).cumsum().reshape(-1, 2)
