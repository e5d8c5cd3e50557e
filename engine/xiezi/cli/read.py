"""`xiezi read`"""

from functools import cache
from typing import Annotated

import typer

from xiezi.charsets import Charset
from xiezi.cli.options import Data, Device, Encoding, Filter, Json, ModelPath, SkipBad, load_recognizer
from xiezi.cli.output import reading, say, show, show_json
from xiezi.data.sources import find_sources
from xiezi.errors import DataError, InkError, PageError
from xiezi.lines.method import Method


def read(
    data: Data,
    charset: Filter = Charset.ALL,
    method: Annotated[
        Method | None,
        typer.Option(
            case_sensitive=False, help="How to read pictures. Default: segment, or crnn with a line --model."
        ),
    ] = None,
    model: ModelPath = None,
    device: Device = "auto",
    encoding: Encoding = None,
    skip_bad: SkipBad = False,
    as_json: Json = False,
) -> None:
    """Read each sample or picture as one or more lines of writing."""
    from xiezi.lines.picture_reader import PictureReader
    from xiezi.lines.reader import LineReader

    sources = [source.by_pages() for source in find_sources(data, encoding)]
    recognizer = load_recognizer(model, device, sources[0].task)
    pictures = PictureReader(recognizer, method)
    ink = cache(lambda: LineReader(recognizer.for_task("ink")))
    with reading(sources, "Reading", skip_bad, streams=True) as samples:
        for sample in samples:
            try:
                if sample.picture is None:
                    lines = [line.text for line in ink().read_page(sample.ink, charset)]
                else:
                    lines = [line.text for line in pictures.read_page(sample.picture, charset)]
            except (InkError, PageError) as error:
                problem = f"{sample.source}, record {sample.index + 1}: {str(error).rstrip('.')}."
                if not skip_bad:
                    raise DataError(problem) from None
                say(f"Skipped {problem}")
                continue
            if as_json:
                text = "\n".join(lines)
                show_json(
                    {"source": sample.source, "index": sample.index, "label": sample.label, "text": text}
                )
            else:
                show(*lines or [""])
