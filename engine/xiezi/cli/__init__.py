"""The `xiezi` command. Each subcommand imports torch only once it runs."""

import io
import os
import sys
from typing import Annotated

import typer

from xiezi import __version__
from xiezi.cli import audit, convert, evaluate, info, label, lookup, read, recognize, similar, teach, train
from xiezi.cli.output import say
from xiezi.errors import XieziError

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (
    recognize.recognize,
    read.read,
    evaluate.evaluate,
    audit.audit,
    label.label,
    similar.similar,
    lookup.lookup,
    teach.teach,
    train.train,
    convert.convert,
    info.info,
):
    app.command()(command)


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"xiezi {__version__}")
        raise typer.Exit


@app.callback()
def _root(
    version: Annotated[
        bool, typer.Option("--version", help="Show the version.", callback=_show_version)
    ] = False,
) -> None:
    """Recognise handwritten Chinese, and measure and train the models that do it."""


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        status = app(prog_name="xiezi", standalone_mode=False)
        sys.stdout.flush()
    except XieziError as error:
        say(f"xiezi: {error}")
        status = 1
    except typer.TyperException as error:
        print(error.format_message(), file=sys.stderr)
        status = error.exit_code
    except BrokenPipeError:  # as in `xiezi recognize ... | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 1
    sys.exit(status)
