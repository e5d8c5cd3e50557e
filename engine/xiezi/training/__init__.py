"""One training loop, and what feeds it."""
