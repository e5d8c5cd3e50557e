"""From ink to candidates."""
