"""Decode label lists, texts and the names in zips, which Chinese Windows saves in several encodings."""

import codecs
import logging
import re
from contextlib import suppress

from xiezi.charsets import hanzi_table
from xiezi.errors import DataError

_OTHERS = ["utf_16", "gb18030", "cp950", "big5hkscs"]
_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
# Some hanzi in GBK are valid UTF-8 too, for letters that nobody labels with: 学一十 would be ѧһʮ.
_GBK_AS_UTF8 = re.compile("[\u0180-\u01cc\u01dd-\u02ff\u0328-\u0385\u03cf-\u03ff\u0460-\u05cf]")
_SIGN = re.compile("[\0-\x7f·×°\u2010-\u2026\u3000-\u3011\uff01-\uff5e]")
_STANDARDS = {"gb1", "gb2", "big5", "cantonese"}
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
    """Return the encoding that gives the commonest hanzi, and warn if two are equally good."""
    with suppress(UnicodeError):  # Training on UTF-8 data must not need the library.
        text = content.decode()
        if not _GBK_AS_UTF8.search(text) or max(text) > "\u07ff":
            return "utf-8"
    from charset_normalizer import from_bytes

    # Its own ranking needs prose: it takes most short lists in GBK for Big5.
    readings = from_bytes(content, cp_isolation=_OTHERS, threshold=99, preemptive_behaviour=False)
    ranked = sorted((_rarity(str(each)), _OTHERS.index(each.encoding)) for each in readings)
    if len(ranked) > 1 and ranked[0][0] == ranked[1][0]:
        _log.warning(f"{name!r} is read as GBK, but may be Big5. If so, give --encoding big5.")
    return _OTHERS[ranked[0][1]] if ranked else "utf-8"


def check_encoding(encoding: str) -> str:
    try:
        "a".encode(encoding)
    except (LookupError, ValueError):
        raise DataError(f"There is no encoding {encoding!r}: try utf-8, gbk, big5 or utf-16.") from None
    return encoding


def _rarity(text: str) -> int:
    """Score 0 for each sign or everyday hanzi, 1 for others in GB2312 or Big5, and 3 for anything else."""
    found = (hanzi_table().get(char) for char in set(text) if not _SIGN.match(char))
    return sum(3 if not (each and each.sets & _STANDARDS) else not each.everyday for each in found)
