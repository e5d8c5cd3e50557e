"""Ways to write each character: a real sample, a splice or a font's glyph."""

from typing import NamedTuple

import numpy as np

from xiezi.charsets import narrow
from xiezi.ink import Ink
from xiezi.training.data.corpus import Corpus
from xiezi.training.synthesis.font import Font
from xiezi.training.synthesis.splice import Splicer

_SPLICED = 0.5


class Glyph(NamedTuple):
    char: str
    writing: Ink | np.ndarray
    real: bool


class Glyphs:
    """Real samples come from `samples` alone. The share `synthetic` is made up even where there are some."""

    def __init__(
        self, corpus: Corpus, samples: np.ndarray, splicer: Splicer, font: Font | None, synthetic: float
    ) -> None:
        self._corpus, self._splicer, self._font, self._synthetic = corpus, splicer, font, synthetic
        order = samples[corpus.classes[samples].argsort(kind="stable")]
        classes, starts = np.unique(corpus.classes[order], return_index=True)
        self._samples = dict(
            zip((corpus.charset[i] for i in classes), np.split(order, starts)[1:], strict=True)
        )
        self.sampled = [*self._samples]
        self.writable = [
            char
            for char in corpus.charset
            if char in self._samples or char in corpus.templates or (font and font.tile(char) is not None)
        ]

    def pick(self, char: str, rng: np.random.Generator) -> Glyph:
        samples = self._samples.get(char, self._samples.get(narrow(char)))
        if samples is None or rng.random() < self._synthetic:
            # With real ink to splice, a font is just one more hand.
            spliced = (
                self._font and self._samples and char in self._corpus.templates and rng.random() < _SPLICED
            )
            if self._font and not spliced and (tile := self._font.varied_tile(char, rng)) is not None:
                return Glyph(char, tile, False)
            if char in self._corpus.templates:
                return Glyph(char, self._splicer.write(char, rng), False)
        assert samples is not None
        return Glyph(char, self._corpus.pack.writing(samples[rng.integers(len(samples))]), True)
