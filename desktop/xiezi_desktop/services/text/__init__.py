"""Turns recognised ink into running text, for the full window and the compact pad alike."""
