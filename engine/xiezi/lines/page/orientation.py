"""Which way up a page is, and which way its lines run. The character and language models decide both."""

import cmath
import math
from typing import TYPE_CHECKING

import numpy as np

from xiezi.charsets import is_hanzi
from xiezi.decoding.score import step, text_of
from xiezi.features.page import CELL
from xiezi.page.layout import STRUCK, Page, find_rows, way_of
from xiezi.page.survey import Sheet, Survey
from xiezi.pictures.blobs import find_blobs
from xiezi.pictures.tile import tile_of
from xiezi.templates import first_template

if TYPE_CHECKING:
    from xiezi.recognition.recognizer import Recognizer

_STEEP = math.radians(9)  # A page that is tilted more is levelled, and surveyed again.
_SEVERAL = 40.0  # the weights of about four characters; fewer show no tilt
_TURN_PROBES, _FEWEST_PROBES = 14, 3  # characters
_PLAINLY_UPRIGHT, _LEGIBLE = 0.7, 0.35  # their mean confidence
_UPRIGHT_LEAD = 1.3  # the sum of confidences by which a turn must win
_DENSE = 14  # strokes
_DIRECTION_PROBES = 48
_NEIGHBOUR = 2.2  # character heights
_LOOSER = 1.3  # Characters that are this many times further apart one way do not run that way.
_NETWORK_LEAD = 8.0  # nats by which the language must outweigh a network that is sure of the direction


def lay_out(sheet: Sheet, recognizer: "Recognizer", level: bool = True) -> Page:
    """Return the page upright, with its rows. The recogniser is one for pictures.

    Without `level`, the survey is turned by quarter turns only, however steep the lines are.
    """
    survey = sheet.survey()
    size, tilt = survey.size / survey.scale, cmath.phase(way_of(survey, vertical=False))
    if tilt := tilt * (level and abs(tilt) > _STEEP and survey.weights.sum() > _SEVERAL):
        survey = sheet.survey(0, size, tilt)
    if turns := _turns(survey, recognizer):
        survey = sheet.survey(turns, size, tilt)
    _spare_dense_characters(survey, recognizer)
    vertical = _is_vertical(survey, recognizer)
    return Page(survey, turns, vertical, find_rows(survey, sheet.size, vertical))


def _turns(survey: Survey, recognizer: "Recognizer") -> int:
    """The quarter turns after which the clearest characters read best."""
    tiles = [_tile(survey, centre) for centre in _centres(survey)[:_TURN_PROBES]]
    if len(tiles) < _FEWEST_PROBES:
        return 0
    sums = [_UPRIGHT_LEAD, 0.0, 0.0, 0.0]
    for turns in range(4):
        found = recognizer.recognize_many([np.rot90(tile, turns) for tile in tiles], 1)
        # Turned, many a letter and sign is another.
        sums[turns] += sum(confidence for one in found for char, confidence in one if is_hanzi(char))
        if sums[0] - _UPRIGHT_LEAD > _PLAINLY_UPRIGHT * len(tiles):
            break
    # English reads as no hanzi whichever way it is turned.
    return int(np.argmax(sums)) if max(sums[1:]) > _LEGIBLE * len(tiles) else 0


def _spare_dense_characters(survey: Survey, recognizer: "Recognizer") -> None:
    """Clear the map of crossings-out where it lies on a hanzi of many strokes that reads well, such as 鑫."""
    struck, reach = survey.cells.struck, round(0.6 * survey.size / CELL)
    if not survey.size or struck.max() < STRUCK / 2:
        return
    boxes = find_blobs(struck > STRUCK / 2).boxes
    middles = (boxes[:, :2] + boxes[:, 2:]) @ (1, 1j) * CELL / 2
    centres = [centre for centre in _centres(survey) if np.abs(middles - centre).min() < survey.size]
    for centre, found in zip(
        centres, recognizer.recognize_many([_tile(survey, one) for one in centres], 1), strict=True
    ):
        template = first_template(found[0].char) if found and found[0].confidence > _PLAINLY_UPRIGHT else None
        if template and len(template.ink.starts) >= _DENSE:
            x, y = int(centre.real / CELL), int(centre.imag / CELL)
            struck[max(y - reach, 0) : y + reach + 1, max(x - reach, 0) : x + reach + 1] = 0


def _is_vertical(survey: Survey, recognizer: "Recognizer") -> bool:
    """Whether the lines run down. On squared paper, only what the characters say can tell."""
    lead, centres = -_NETWORK_LEAD * survey.direction.real, _centres(survey)
    if len(centres) < _FEWEST_PROBES:
        return False
    centres = centres[np.argsort(np.abs(centres - centres.mean()))[:_DIRECTION_PROBES]]
    across, down = (
        _neighbours(centres / way_of(survey, vertical) / survey.size) for vertical in (False, True)
    )
    along, beside = (down, across) if lead > 0 else (across, down)
    if len(beside) < _FEWEST_PROBES or (along and _pitch(beside) > _LOOSER * _pitch(along)):
        return lead > 0
    found = recognizer.recognize_many([_tile(survey, centre) for centre in centres], 1)
    chars = [candidates[0].char if candidates else " " for candidates in found]
    rows, columns = (sum(_affinity(chars[i], chars[j]) for i, j, _ in pairs) for pairs in (across, down))
    return lead + columns - rows > 0


def _neighbours(centres: np.ndarray) -> list[tuple[int, int, float]]:
    """Each centre that has another to its right, with that one and their distance."""
    moves = centres - centres[:, None]
    distances = np.where((np.abs(moves.imag) < 0.35) & (moves.real > 0.5), moves.real, np.inf)
    return [(i, int(row.argmin()), row.min()) for i, row in enumerate(distances) if row.min() < _NEIGHBOUR]


def _pitch(neighbours: list[tuple[int, int, float]]) -> float:
    return float(np.median([distance for _, _, distance in neighbours]))


def _affinity(char: str, following: str) -> float:
    """The log of how much likelier one hanzi makes the next, if it does."""
    if not (is_hanzi(char) and is_hanzi(following)):
        return 0.0
    return max(step(text_of(char), following)[0] - step(text_of("，"), following)[0] - 1, 0.0)


def _centres(survey: Survey) -> np.ndarray:
    """The middles of characters, as complex pixels: first those that are clearest and have most ink."""
    from scipy import ndimage

    reach, heat = round(0.35 * survey.size / CELL), survey.cells.centre
    ys, xs = np.nonzero((heat == ndimage.maximum_filter(heat, 2 * reach + 1)) & (heat > 0.2))
    centres = (xs + 0.5 + 1j * (ys + 0.5)) * CELL
    masses = np.array([_window(survey, centre).sum() for centre in centres])
    full = masses.clip(max=np.median(masses) if len(masses) else 0)
    return centres[np.argsort(-heat[ys, xs] * full)] if survey.size else centres[:0]


def _window(survey: Survey, centre: complex) -> np.ndarray:
    x, y, reach = round(centre.real), round(centre.imag), round(0.56 * survey.size)
    return survey.ink[max(y - reach, 0) : y + reach, max(x - reach, 0) : x + reach]


def _tile(survey: Survey, centre: complex) -> np.ndarray:
    return tile_of(_window(survey, centre))
