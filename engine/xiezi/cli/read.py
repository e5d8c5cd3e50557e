"""`xiezi read`"""

from xiezi.charsets import Charset
from xiezi.cli.options import Data, Device, Filter, Json, ModelPath, SkipBad, load_recognizer
from xiezi.cli.output import reading, show, show_json
from xiezi.data.sources import find_sources
from xiezi.errors import DataError, InkError


def read(
    data: Data,
    charset: Filter = Charset.ALL,
    model: ModelPath = None,
    device: Device = "auto",
    skip_bad: SkipBad = False,
    as_json: Json = False,
) -> None:
    """Read each sample as one or more lines of writing."""
    from xiezi.lines.reader import LineReader

    sources = find_sources(data)
    reader = LineReader(load_recognizer(model, device))
    with reading(sources, "Reading", skip_bad, streams=True) as samples:
        for sample in samples:
            try:
                lines = [line.text for line in reader.read_page(sample.ink, charset)]
            except InkError as error:
                raise DataError(f"{sample.source}, record {sample.index + 1}: {error}.") from None
            if as_json:
                text = "\n".join(lines)
                show_json(
                    {"source": sample.source, "index": sample.index, "label": sample.label, "text": text}
                )
            else:
                show(*lines or [""])
