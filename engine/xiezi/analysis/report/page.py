"""Write the statistics as one HTML page that needs nothing else: no script, no font, no request."""

from base64 import b64encode
from collections.abc import Mapping, Sequence
from itertools import islice
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from xiezi import __version__
from xiezi.analysis.audit.findings import WRITINGS
from xiezi.analysis.drawing import drawable
from xiezi.analysis.exemplars import template_of
from xiezi.analysis.report.statistics import CONFIDENT, EDGES, INTERVALS, TOPS, Statistics
from xiezi.data.output import FITTED_SIDE
from xiezi.files import atomic_write
from xiezi.ink import Ink
from xiezi.model.card import ModelCard

_PAIRS = 24


def write_report(
    path: Path, statistics: Statistics, cards: Mapping[str, ModelCard], notices: Sequence[str] = ()
) -> None:
    """Write the HTML report. `cards` are those of the models that read the samples, by task."""
    environment = Environment(
        loader=PackageLoader(__package__, "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"count": "{:,}".format, "percent": _percent, "path": _path, "base64": _base64}
    environment.tests["picture"] = lambda thumbnail: isinstance(thumbnail, bytes)
    best, worst = statistics.extremes()
    intervals = list(zip(INTERVALS, statistics.intervals, strict=True))
    drawn = (pair for pair in statistics.miner.pairs() if statistics.examples(pair.char, True))
    page = environment.get_template("report.html").render(
        statistics=statistics,
        cards=cards,
        writings=WRITINGS,
        notices=notices,
        version=__version__,
        tops=TOPS,
        edges=EDGES,
        intervals=intervals,
        confident=intervals[EDGES.index(CONFIDENT) :],
        best=best,
        worst=worst,
        writers=sorted(statistics.writers.items(), key=lambda item: item[1].accuracy),
        pairs=list(islice(drawn, _PAIRS)),
        template_of=template_of,
    )
    with atomic_write(path) as file:
        file.write(page.encode(errors="backslashreplace"))


def _percent(share: float, digits: int = 2) -> str:
    return f"{100 * share:.{digits}f}"


def _base64(content: bytes) -> str:
    return b64encode(content).decode()


def _path(ink: Ink) -> str:
    """Return SVG path data, centred in a square of side 100."""
    if not len(ink):
        return ""
    ink = drawable(ink)
    points = (100 * ink.points / FITTED_SIDE).round().astype(int).tolist()
    steps = zip(points, ink.down, strict=True)
    return "".join(f"L{x} {y}" if down else f"M{x} {y}h0" for (x, y), down in steps)  # h0 shows a dot.
