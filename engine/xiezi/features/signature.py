"""Truncated signatures of plane paths.

A signature is a list of tensors, one for each level from 1 up. Level k has 2**k rows, in the order
x, y; xx, xy, yx, yy; and so on. Level 0 is always 1 and is left out. The other dimensions are free.
"""

from xiezi.features.arrays import Array, at_least, intervals, namespace, pad, pick

Signature = list[Array]


def _outer(left: Array, right: Array) -> Array:
    return (left[:, None] * right[None]).reshape(-1, *right.shape[1:])


def _plus_cross_terms(total: Array, first: Signature, second: Signature, k: int) -> Array:
    """Add what the lower levels of two paths give to level k + 1 of the one followed by the other."""
    for j in range(k):
        total = total + _outer(first[j], second[k - 1 - j])
    return total


def of_line(move: Array, level: int) -> Signature:
    """The signature of a straight move: its tensor exponential."""
    levels = [move]
    for k in range(2, level + 1):
        levels.append(_outer(levels[-1], move / k))
    return levels[:level]


def concatenate(first: Signature, second: Signature) -> Signature:
    """Chen's identity: the signature of one path followed by another."""
    return [_plus_cross_terms(first[k] + second[k], first, second, k) for k in range(len(first))]


def remainder(first: Signature, whole: Signature) -> Signature:
    """Chen's identity solved for the second path: what follows `first` in `whole`."""
    second: Signature = []
    for k in range(len(first)):
        second.append(whole[k] - _plus_cross_terms(first[k], first, second, k))
    return second


def running(moves: Array, level: int) -> Signature:
    """The signature of a polyline up to each of its n + 1 vertices, from its (2, ..., n) moves."""
    lines = of_line(moves, level)
    levels: Signature = []
    for k in range(level):
        gain = _plus_cross_terms(lines[k], [lower[..., :-1] for lower in levels], lines, k)
        levels.append(pad(gain.cumsum(-1), 1, 0))
    return levels


class Polylines:
    """A batch of polylines, (2, batch, n), addressed by arc length."""

    def __init__(self, points: Array) -> None:
        self.points = points
        self.moves = points[..., 1:] - points[..., :-1]
        self.lengths = namespace(points).hypot(self.moves[0], self.moves[1])
        self.arc = pad(self.lengths.cumsum(-1), 1, 0)
        self._directions = self.moves / at_least(self.lengths, 1e-9)

    def locate(self, arc: Array) -> tuple[Array, Array]:
        """The segment that each arc length falls on, and the move from that segment's start."""
        segment = intervals(self.arc, arc)
        return segment, pick(self._directions, segment) * (arc - pick(self.arc, segment))

    def signature(self, start: Array, end: Array, level: int) -> Signature:
        """The exact signature of the stretch between each pair of arc lengths."""
        segment, move = self.locate(namespace(start).concatenate([start, end], -1))
        vertices = [pick(terms, segment) for terms in running(self.moves, level)]
        up_to, count = concatenate(vertices, of_line(move, level)), start.shape[-1]
        return remainder([terms[..., :count] for terms in up_to], [terms[..., count:] for terms in up_to])
