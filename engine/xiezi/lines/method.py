"""The ways to read a picture of a line."""

from enum import StrEnum


class Method(StrEnum):
    SEGMENT = "segment"
    """Cut the line in many places, and let the model of single characters choose among the cuts."""
    CRNN = "crnn"
    """Run the line model along the whole line."""
    COMBINED = "combined"
    """Segment, with the line model's cues to the cuts and the characters."""
    PPOCR = "ppocr"
    """Read with the added PP-OCR, and take `segment`'s opinion where that has doubts."""
