"""`xiezi recognize`"""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from xiezi.charsets import Charset
from xiezi.cli.options import Data, Device, Encoding, Filter, Json, ModelPath, SkipBad, load_recognizer
from xiezi.cli.output import reading, say, show, show_json
from xiezi.data.sources import find_sources
from xiezi.ink import Sample

if TYPE_CHECKING:
    from xiezi.recognition.recognizer import Recognizer

_LOW, _VERY_LOW = 0.5, 0.05  # confidences below which a hint may be due


def recognize(
    data: Data,
    top: Annotated[int, typer.Option(min=1, help="How many candidates to give.")] = 10,
    charset: Filter = Charset.ALL,
    personal: Annotated[bool, typer.Option("--personal", help="Use what you have taught.")] = False,
    unfinished: Annotated[
        bool, typer.Option("--unfinished", help="Rank the characters that the ink may be the beginning of.")
    ] = False,
    model: ModelPath = None,
    device: Device = "auto",
    encoding: Encoding = None,
    skip_bad: SkipBad = False,
    as_json: Json = False,
) -> None:
    """Give the likeliest characters for each sample."""
    sources = find_sources(data, encoding)
    recognizer = (
        _load_personal(model, device) if personal else load_recognizer(model, device, sources[0].task)
    )
    is_text = filtered = False

    def look_for_text(sample: Sample) -> None:
        from xiezi.lines.one_character import is_one_character

        nonlocal is_text
        is_text = is_text or not is_one_character(sample.writing)

    def watched(samples: Iterable[Sample]) -> Iterator[Sample]:
        for sample in samples:
            if sample.picture:  # The results come without their pictures.
                look_for_text(sample)
            yield sample

    with reading(sources, "Recognising", skip_bad, streams=True) as samples:
        results = recognizer.recognize_samples(watched(samples), top, charset, unfinished=unfinished)
        for sample, candidates in results:
            if candidates and candidates[0].confidence < _LOW:
                filtered |= charset is not Charset.ALL and candidates[0].confidence < _VERY_LOW
                look_for_text(sample)
            if as_json:
                listed = [candidate._asdict() for candidate in candidates]
                show_json(
                    {
                        "source": sample.source,
                        "index": sample.index,
                        "label": sample.label,
                        "candidates": listed,
                    }
                )
            else:
                text = "  ".join(f"{char} {confidence:.1%}" for char, confidence in candidates)
                show(f"{sample.source}:{sample.index}  {text or '(no candidates)'}")
    if is_text:
        say("A sample looks like no single character. For lines and pages, use `xiezi read`.")
    elif filtered:
        say(f"A sample matches nothing in --charset {charset}. The filter may hide its best match.")


def _load_personal(model: list[Path] | None, device: str) -> "Recognizer":
    from xiezi.personal import PersonalRecognizer

    recognizer = PersonalRecognizer.load(model, device)
    recognizer.refresh()
    if not recognizer.store.lessons():
        say("Nothing has been taught yet; `xiezi teach DATA` adds samples.")
    return recognizer
