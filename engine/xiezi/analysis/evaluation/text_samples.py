"""Find the samples that are lines or pages, which a character model must not be scored on."""

from xiezi.charsets import is_hanzi
from xiezi.ink import Sample
from xiezi.lines.one_character import is_one_character


def is_text(sample: Sample) -> bool:
    """Whether a sample is a line or page: by its label if that tells, and otherwise by its shape."""
    label = sample.label or ""
    if len(label) == 1:
        return False
    if sum(map(is_hanzi, label)) > 1:
        return True
    return not is_one_character(sample.writing)
