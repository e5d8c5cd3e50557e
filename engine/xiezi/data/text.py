"""Decode label lists, texts and the names in zips, which Chinese Windows saves in several encodings."""

import codecs
import logging
import math
import re
from contextlib import suppress

from xiezi.charsets import hanzi_table, usage
from xiezi.errors import DataError

_OTHERS = ["utf_16", "gb18030", "cp950", "big5hkscs"]
_NAMES = ["utf-16", "gbk", "big5", "big5"]
_EXTENDED = {"gb2312": "gb18030", "gbk": "gb18030", "big5": "cp950"}
_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
# Some hanzi in GBK are valid UTF-8 too, for letters that nobody labels with: 学一十 would be ѧһʮ.
_GBK_AS_UTF8 = re.compile("[\u0180-\u01cc\u01dd-\u02ff\u0328-\u0385\u03cf-\u03ff\u0460-\u05cf]")
_SIGN = re.compile("[\0-\x7f·×°\u2010-\u2026\u3000-\u3011\uff01-\uff5e]")
_OUTSIDE = 4  # powers of ten against a character beyond the first levels of GB2312 and Big5
_CLOSE = 3  # powers of ten within which two readings are both likely
_log = logging.getLogger("xiezi")


def decode(content: bytes, name: str, encoding: str | None = None) -> str:
    """Return the text. `encoding` overrules detection, unless there is a byte-order mark."""
    if encoding is None or content.startswith(_MARKS):
        encoding = detect_encoding(content, name)
    try:
        return content.decode(check_encoding(encoding)).removeprefix("\ufeff")
    except UnicodeError:
        raise DataError(
            f"{name}: this is not {encoding.upper()} text. Name its encoding with --encoding, "
            'or save it as UTF-8 ("CSV UTF-8" in Excel).'
        ) from None


def detect_encoding(content: bytes, name: str) -> str:
    """Return the encoding that gives the commonest hanzi, and warn if another comes close."""
    with suppress(UnicodeError):  # Training on UTF-8 data must not need the library.
        text = content.decode()
        if not _GBK_AS_UTF8.search(text) or max(text) > "\u07ff":
            return "utf-8"
    from charset_normalizer import from_bytes

    # Its own ranking needs prose: it takes most short lists in GBK for Big5.
    readings = from_bytes(content, cp_isolation=_OTHERS, threshold=99, preemptive_behaviour=False)
    ranked = sorted((_rarity(str(each)), _OTHERS.index(each.encoding)) for each in readings)
    if len(ranked) > 1 and ranked[1][0] - ranked[0][0] < _CLOSE:
        best, other = (_NAMES[place] for _, place in ranked[:2])
        if best != other:
            _log.warning(f"{name!r} is read as {best}, but may be {other}. If so, give --encoding {other}.")
    return _OTHERS[ranked[0][1]] if ranked else "utf-8"


def check_encoding(encoding: str) -> str:
    """Return the codec for a name. As on Windows, GBK and Big5 include their extensions."""
    try:
        "a".encode(encoding)
    except (LookupError, ValueError):
        raise DataError(f"There is no encoding {encoding!r}: try utf-8, gbk, big5 or utf-16.") from None
    return _EXTENDED.get(codecs.lookup(encoding).name, encoding)


def _rarity(text: str) -> float:
    """Return minus the log10 of how likely the text's different characters are, apart from common signs."""
    chars, table = [char for char in set(text) if not _SIGN.match(char)], hanzi_table()
    outside = sum(char not in table or not table[char].sets & {"gb1", "big5"} for char in chars)
    return _OUTSIDE * outside - sum(map(math.log10, usage(chars)))
