"""Scores a model beside the one in use, before it takes that one's place."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from xiezi import XieziError
from xiezi_desktop.services.recognition.loader import ModelFiles, load_recognizer

if TYPE_CHECKING:
    from xiezi.ink import Ink
    from xiezi.pictures import Picture

CHARACTERS = 250  # of each kind
LINES = ("今天下午我们去学校", "请把这本书还给老师", "他的朋友住在山东", "明年春天再见面")
SIDE = 64  # pixels to a drawn character
TOLERANCE = 0.02  # A model that scores no further below the current one counts as no worse.

Labelled = Sequence[tuple[str, "Sequence[Ink]"]]  # Texts, with the ink of each of their characters.


class Scores(NamedTuple):
    """Shares of characters that were read rightly."""

    standard: float
    """Of everyday characters, written with the bundled strokes."""
    own: float | None
    """Of the samples from the Collect tab, if there are any."""


@dataclass(frozen=True)
class ModelComparison:
    task: str
    path: Path
    name: str
    current: Scores
    new: Scores
    own_count: int

    @property
    def worse(self) -> bool:
        return any(map(is_worse, self.current, self.new))


def is_worse(current: float | None, new: float | None) -> bool:
    return current is not None and new is not None and new < current - TOLERANCE


def compare_models(task: str, path: Path, name: str, chosen: ModelFiles, samples: Path) -> ModelComparison:
    """Score the file and the chosen model of its task on the same writing. Slow: not for the UI thread."""
    standard, own = _standard_writing(task), [] if task == "line" else _collected(samples)
    files = {task: chosen[task]} if task == "ink" else {each: chosen[each] for each in ("image", task)}
    new = _scores(task, files | {task: path}, standard, own)
    try:
        current = _scores(task, files, standard, own)
    except XieziError:  # The chosen file has gone bad, so the shipped model would be used.
        current = _scores(task, {}, standard, own)
    return ModelComparison(task, path, name, current, new, len(own))


def _scores(task: str, files: ModelFiles, standard: Labelled, own: Labelled) -> Scores:
    from xiezi.lines.picture_reader import PictureReader

    recognizer = load_recognizer("ink" if task == "ink" else "image", files, "cpu")

    def read(inks: "Sequence[Ink]") -> str:
        if task == "line":
            return "".join(line.text for line in PictureReader(recognizer).lines(_drawn(inks)))
        reading = recognizer.examine(inks[0] if task == "ink" else _drawn(inks), top=1)
        return "".join(candidate.char for candidate in reading.candidates)

    def accuracy(writing: Labelled) -> float:
        shares = [SequenceMatcher(None, text, read(inks)).ratio() for text, inks in writing]
        return sum(shares) / len(shares)

    return Scores(accuracy(standard), accuracy(own) if own else None)


def _standard_writing(task: str) -> Labelled:
    from xiezi.charsets import hanzi_table
    from xiezi.lexicon import stroke_order

    everyday = [char for char, entry in hanzi_table().items() if entry.everyday]
    texts = LINES if task == "line" else everyday[:: len(everyday) // CHARACTERS][:CHARACTERS]
    inks = {text: [ink for ink in map(stroke_order, text) if ink is not None] for text in texts}
    return [(text, found) for text, found in inks.items() if len(found) == len(text)]


def _collected(folder: Path) -> Labelled:
    """Return the last of the collected samples. A damaged file is the Collect tab's to report."""
    from xiezi.data.sources import read_samples

    found: deque[tuple[str, list[Ink]]] = deque(maxlen=CHARACTERS)
    for path in sorted(folder.glob("*.jsonl")):
        try:
            found.extend(
                (each.label, [each.ink]) for each in read_samples(path) if each.label and len(each.ink)
            )
        except XieziError:
            continue
    return [*found]


def _drawn(inks: "Sequence[Ink]") -> "Picture":
    """Draw characters side by side, black on white."""
    from PIL import Image, ImageDraw

    from xiezi.pictures import Picture

    pitch = SIDE * 5 // 4
    image = Image.new("L", (pitch * len(inks) + SIDE // 2, pitch + SIDE // 2), 255)
    for place, ink in enumerate(inks):
        low, high = ink.points.min(axis=0), ink.points.max(axis=0)
        middle = (image.height / 2 + place * pitch, image.height / 2)
        for stroke in ink.strokes():
            points = (stroke - (low + high) / 2) * SIDE / ((high - low).max() or 1) + middle
            ImageDraw.Draw(image).line([*map(tuple, points.tolist())], 0, 3, "curve")
    return Picture.of(image)
