"""Arguments and options that several commands share."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from xiezi.charsets import Charset

if TYPE_CHECKING:
    from xiezi.recognition.recognizer import Recognizer

Data = Annotated[list[Path], typer.Argument(metavar="DATA...", help="Ink files, pictures, folders and zips.")]
ModelPath = Annotated[
    list[Path] | None,
    typer.Option(
        "--model", help="A model file to replace the shipped one of its task. Several are averaged."
    ),
]
Device = Annotated[str, typer.Option("--device", help="auto, cpu, cuda, cuda:N or mps.")]
Filter = Annotated[
    Charset, typer.Option("--charset", case_sensitive=False, help="Offer only these characters.")
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON Lines.")]
SkipBad = Annotated[bool, typer.Option("--skip-bad", help="Leave out damaged files, and count them.")]
Force = Annotated[bool, typer.Option("--force", help="Replace the output file, unless it is an input.")]
Encoding = Annotated[
    str | None,
    typer.Option(
        "--encoding", help="Of label lists, texts and names in zips, such as gbk or big5. Default: detected."
    ),
]
AllowOutside = Annotated[
    bool, typer.Option("--allow-outside", help="Let a list of labels name pictures outside its folder.")
]


def load_recognizer(model: list[Path] | None, device: str, task: str | None = None) -> "Recognizer":
    from xiezi.recognition.recognizer import Recognizer

    return Recognizer.load(model, device, task)
