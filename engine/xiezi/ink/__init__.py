"""Pen strokes as flat arrays. Nothing here imports torch."""

from xiezi.ink.ink import Ink, Sample, Strokes

__all__ = ["Ink", "Sample", "Strokes"]
