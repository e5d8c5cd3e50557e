"""`xiezi lookup`"""

import re
import unicodedata
from typing import Annotated

import typer

from xiezi import lexicon
from xiezi.charsets import Charset
from xiezi.cli.options import Filter, Json
from xiezi.cli.output import say, show, show_json
from xiezi.errors import XieziError

_ROW = 30  # characters

_CODE = re.compile(r"\bU\+(?!D[89A-F])([1-3]?[0-9A-F]{4})\b", re.IGNORECASE)  # such as U+5B66


def lookup(
    chars: Annotated[list[str], typer.Argument(metavar="CHAR...", help="Characters, together or apart.")],
    words: Annotated[bool, typer.Option("--words", help="Give the words of the text instead.")] = False,
    containing: Annotated[
        bool, typer.Option("--containing", help="List the characters that hold all of these components.")
    ] = False,
    charset: Filter = Charset.ALL,
    as_json: Json = False,
) -> None:
    """Give the readings and meanings of characters and words, or find characters by their components."""
    typed = _CODE.sub(lambda code: chr(int(code[1], 16)), " ".join(chars))
    text = unicodedata.normalize("NFC", typed)
    wanted = "".join(text.split())
    if not wanted:
        raise XieziError("Give at least one character.")
    if words and containing:
        raise XieziError("Give --words or --containing, not both.")
    if charset != Charset.ALL and not containing:
        raise XieziError("--charset narrows the list that --containing gives; add that option.")
    if containing:
        _show_containing(wanted, charset, as_json)
    elif words:
        found = lexicon.words(text)
        if not found:
            say("The text has no Chinese words.")
        _show_words(found, as_json)
    else:
        compounds = [] if as_json else [word for word in lexicon.words(text) if len(word.text) > 1]
        for char in wanted:
            _show_entry(lexicon.look_up(char), as_json)
        if compounds:
            show("", "Words")
            _show_words(compounds, as_json)


def _show_entry(entry: lexicon.Entry, as_json: bool) -> None:
    facts = {
        "pinyin": " ".join(entry.pinyin) or None,
        "jyutping": " ".join(entry.jyutping) or None,
        "meaning": entry.meaning,
        "radical": entry.radical,
        "stroke_count": entry.stroke_count,
        "simplified": " ".join(entry.simplified) or None,
        "traditional": " ".join(entry.traditional) or None,
    }
    if as_json:
        show_json({"char": entry.char, **facts, "code_point": entry.code_point})
    else:
        lines = [f"  {name.replace('_', ' '):<14}{fact}" for name, fact in facts.items() if fact]
        show(f"{entry.char}  {entry.code_point}", *lines or ["  (not in the lexicon)"])


def _show_words(words: list[lexicon.Word], as_json: bool) -> None:
    for word in words:
        if as_json:
            show_json({"word": word.text, "start": word.start, "senses": [s._asdict() for s in word.senses]})
        else:
            lines = [f"{word.text}  {sense.pinyin}  {sense.meaning}" for sense in word.senses]
            show(*lines or [f"{word.text}  (not in the lexicon)"])


def _show_containing(components: str, charset: Charset, as_json: bool) -> None:
    found = lexicon.containing(components, charset)
    if not found:
        say(f"No character contains {' and '.join(components)}.")
    if as_json:
        for char in found:
            _show_entry(lexicon.look_up(char), as_json)
    else:
        show(*(" ".join(found[start : start + _ROW]) for start in range(0, len(found), _ROW)))
