"""`xiezi similar`"""

import unicodedata
from typing import Annotated

import typer

from xiezi.cli.options import Device, Json, ModelPath, load_recognizer
from xiezi.cli.output import show, show_json
from xiezi.errors import XieziError


def similar(
    chars: Annotated[list[str], typer.Argument(metavar="CHAR...", help="Characters, together or apart.")],
    model: ModelPath = None,
    device: Device = "auto",
    as_json: Json = False,
) -> None:
    """List the characters that each one is confused with."""
    recognizer = load_recognizer(model, device)
    wanted = unicodedata.normalize("NFC", "".join("".join(chars).split()))
    if unknown := [char for char in wanted if char not in recognizer.card.charset]:
        raise XieziError(f"The model does not know {' '.join(unknown)}.")
    for char in wanted:
        partners = recognizer.partners(char)
        if as_json:
            show_json({"char": char, "partners": [partner._asdict() for partner in partners]})
        else:
            show(
                f"{char}  {'  '.join(f'{other} {score:.2%}' for other, score in partners) or '(no partners)'}"
            )
