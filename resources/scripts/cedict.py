"""Read CC-CEDICT."""

import gzip
import re
import unicodedata
from pathlib import Path

from xiezi.charsets import is_hanzi
from xiezi.lexicon import Sense

UNREAD = "…"
_LINE = re.compile(r"^(\S+) (\S+) \[(.*?)\] /(.*)/\s*$", re.MULTILINE)
_SYLLABLE = re.compile(r"([a-zü]+)([1-5])", re.IGNORECASE)
_TONES = dict(zip("12345", ["\u0304", "\u0301", "\u030c", "\u0300", ""], strict=True))
# The tone mark goes on a or e, on the o of ou, or else on the last vowel; m and ng have none.
_CARRIERS = [re.compile(pattern, re.IGNORECASE) for pattern in ("[ae]|o(?=u)", ".*[iouü]", "[mn]", "$")]


def with_tone_marks(numbered: str) -> str:
    """`lu:4 se4` becomes `lǜ sè`. `xx5`, which stands for no reading, becomes `…`."""

    def marked(syllable: re.Match[str]) -> str:
        letters, tone = syllable.groups()
        place = next(found.end() for carrier in _CARRIERS if (found := carrier.search(letters)))
        return letters[:place] + _TONES[tone] + letters[place:]

    spelled = numbered.replace("u:", "ü").replace("U:", "Ü").replace("xx5", UNREAD)
    return unicodedata.normalize("NFC", _SYLLABLE.sub(marked, spelled))


def read_cedict(path: Path) -> list[Sense]:
    """The entries that have a hanzi in them, from the gzipped file."""
    return [
        Sense(simplified, traditional, with_tone_marks(pinyin), _readable(glosses))
        for traditional, simplified, pinyin, glosses in _LINE.findall(
            gzip.decompress(path.read_bytes()).decode()
        )
        if any(map(is_hanzi, simplified))
    ]


def _readable(glosses: str) -> str:
    glosses = re.sub(r"\[(.*?)\]", lambda reading: f" [{with_tone_marks(reading[1])}]", glosses)
    return re.sub(r"\bCL:", "measure word: ", glosses).replace("/", "; ").replace("  ", " ")
