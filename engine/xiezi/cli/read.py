"""`xiezi read`"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Annotated, Any

import typer

from xiezi.charsets import Charset
from xiezi.cli.options import (
    Data,
    Device,
    Encoding,
    Filter,
    Force,
    Json,
    ModelPath,
    SkipBad,
    load_recognizer,
)
from xiezi.cli.output import reading, say, show, show_json
from xiezi.data.output import check_file
from xiezi.data.sources import find_sources
from xiezi.errors import DataError, InkError, PageError
from xiezi.files import atomic_write
from xiezi.ink import Sample
from xiezi.lines.method import Method
from xiezi.results import Line

_Keep = Callable[[Sample, list[Line]], object]


def read(
    data: Data,
    charset: Filter = Charset.ALL,
    method: Annotated[
        Method | None,
        typer.Option(
            case_sensitive=False,
            help="For pictures. Default: crnn with a line --model, else ppocr once added, else combined.",
        ),
    ] = None,
    model: ModelPath = None,
    device: Device = "auto",
    encoding: Encoding = None,
    skip_bad: SkipBad = False,
    out: Annotated[
        Path | None,
        typer.Option(help="Also save a .txt file, or a .pdf of the pictures with searchable text."),
    ] = None,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Read each sample, picture or page of a PDF as one or more lines of writing."""
    from xiezi.lines.picture_reader import PictureReader
    from xiezi.lines.reader import LineReader

    sources = [source.by_pages() for source in find_sources(data, encoding, documents=True)]
    if out:
        _check_out(out, data, force, all(source.task == "image" for source in sources))
    recognizer = load_recognizer(model, device, sources[0].task)
    pictures = PictureReader(recognizer, method)
    ink = cache(lambda: LineReader(recognizer.for_task("ink")))
    with _saving(out) as keep, reading(sources, "Reading", skip_bad, streams=True) as samples:
        for sample in samples:
            place = f"{sample.source}, record {sample.index + 1}"
            try:
                if sample.picture is None:
                    lines = ink().read_page(sample.ink, charset)
                else:
                    lines = pictures.read_page(sample.picture, charset)
            except (InkError, PageError) as error:
                problem = f"{place}: {str(error).rstrip('.')}."
                if not skip_bad:
                    raise DataError(problem) from None
                say(f"Skipped {problem}")
                lines = []
            else:
                _report(sample, lines, place, as_json)
            keep(sample, lines)


def _report(sample: Sample, lines: list[Line], place: str, as_json: bool) -> None:
    if as_json:
        origin = {"source": sample.source, "index": sample.index, "label": sample.label}
        show_json(origin | {"text": "\n".join(line.text for line in lines), "lines": [*map(_as_json, lines)]})
    else:
        show(*_paragraphs(lines) or [""])
    doubts = [one.unsure for line in lines for one in line.characters if not one.char.isspace()]
    if 2 * sum(doubts) > len(doubts):
        say(f"{place}: do not rely on this text. Unsure characters: {sum(doubts)} of {len(doubts)}.")
    elif not doubts and sample.picture is not None:
        say(f"{place}: no writing was found.")


def _paragraphs(lines: list[Line]) -> list[str]:
    """Return the lines' texts, with an empty one between paragraphs."""
    return [
        text for i, line in enumerate(lines) for text in [""] * (i and line.opens_paragraph) + [line.text]
    ]


def _as_json(line: Line) -> dict[str, Any]:
    characters = [
        {
            "char": character.char,
            "confidence": round(float(character.candidates[0].confidence), 4),
            "unsure": bool(character.unsure),
            "box": [float(f"{side:.7g}") for side in character.box],
        }
        for character in line.characters
    ]
    return {"text": line.text, "opens_paragraph": line.opens_paragraph, "characters": characters}


def _check_out(out: Path, data: list[Path], force: bool, all_pictures: bool) -> None:
    if out.suffix.lower() not in (".txt", ".pdf"):
        raise DataError(f"{out}: the name must end in .txt or .pdf.")
    if out.suffix.lower() == ".pdf" and not all_pictures:
        raise DataError(f"{out}: only pictures go into a PDF. For pen ink, save a .txt file.")
    check_file(out, data, force)


@contextmanager
def _saving(out: Path | None) -> Iterator[_Keep]:
    """Give a function that takes each page. The file appears only once they have all been read."""
    if out is None:
        yield lambda _sample, _lines: None
    elif out.suffix.lower() == ".pdf":
        from xiezi.data.searchable_pdf import SearchablePdf

        pdf = SearchablePdf()
        yield lambda sample, lines: pdf.add(sample.picture, lines) if sample.picture else None
        pdf.save(out)
    else:
        pages: list[str] = []
        yield lambda _, lines: pages.append("".join(f"{text}\n" for text in _paragraphs(lines)))
        with atomic_write(out) as file:
            file.write("\n\n".join(pages).encode())
