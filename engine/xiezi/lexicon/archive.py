"""The bundled lexicon: a zip of small JSON pages, so that a look-up unpacks only the page it needs."""

import json
import zipfile
import zlib
from functools import cache, lru_cache
from typing import Any

from xiezi.errors import DataError
from xiezi_resources import LEXICON

_PAGES = 128


def page_name(table: str, char: str) -> str:
    return f"{table}/{ord(char) % _PAGES}.json"


@lru_cache(maxsize=512)
def record(table: str, char: str) -> Any:
    """What a table holds under a character, or None. A text that is being edited asks for the same again."""
    return _recent_page(page_name(table, char)).get(char)


def page(name: str) -> dict[str, Any]:
    try:
        return json.loads(_archive().read(name))
    except (OSError, zipfile.BadZipFile, zlib.error) as error:
        raise DataError(f"{LEXICON}: cannot be read ({error}); install Xiezi again.") from None


_recent_page = lru_cache(maxsize=8)(page)


@cache
def _archive() -> zipfile.ZipFile:
    return zipfile.ZipFile(LEXICON)
