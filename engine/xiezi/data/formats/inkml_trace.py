"""The text of an InkML `<trace>`: points between commas, their values plain or as differences."""

import re

from xiezi.data.records import to_number

Value = int | float | None

# A mode (! plain, ' first difference, " second difference) holds for its channel until the next one.
_VALUE = re.compile(
    r"""\s*([!'"]?)\s*(?:([-+]?)\s*(\#[0-9A-Fa-f]{1,16}|(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)|([TF*?]))"""
)


def decode(text: str) -> list[list[Value]]:
    """Return each point's values, in the order of its channels. Unknown values are None."""
    channels: list[_Channel] = []
    points = []
    for written in filter(None, map(str.strip, text.split(","))):
        point: list[Value] = []
        place = 0
        while place < len(written):
            found = _VALUE.match(written, place)
            if not found:
                raise ValueError(f"{written[:30]!r} is not a point")
            if len(point) == len(channels):
                channels.append(_Channel())
            point.append(channels[len(point)].advance(*found.groups()))
            place = found.end()
        points.append(point)
    return points


class _Channel:
    def __init__(self) -> None:
        self._mode = "!"
        self._value: Value = None
        self._speed: float = 0
        self._acceleration: float = 0

    def advance(self, mode: str, sign: str, digits: str | None, mark: str | None) -> Value:
        self._mode = mode or self._mode
        if mark == "?":
            return None
        if mark in ("T", "F"):
            self._value = int(mark == "T")
            return self._value
        if self._value is None and (self._mode != "!" or mark):
            raise ValueError("a trace starts with a difference, where a plain value is needed")
        before, speed = self._value or 0, self._speed
        if digits is None:  # The mark * repeats what was last given.
            given = {"!": before, "'": speed, '"': self._acceleration}[self._mode]
        else:
            given = int(sign + digits[1:], 16) if digits[0] == "#" else to_number(sign + digits, "a value")
        if self._mode == "!":
            self._value, self._speed = given, given - before if self._value is not None else 0
        else:
            self._speed = given if self._mode == "'" else speed + given
            self._value = before + self._speed
        self._acceleration = self._speed - speed
        return self._value
