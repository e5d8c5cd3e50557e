"""What a character means, how it is written, and where it occurs. Nothing here imports torch."""

from xiezi.lexicon.characters import Entry, look_up, stroke_order
from xiezi.lexicon.components import as_components, containing
from xiezi.lexicon.segmentation import Sense, Word, words

__all__ = ["Entry", "Sense", "Word", "as_components", "containing", "look_up", "stroke_order", "words"]
