"""Training samples: packed, split, batched and loaded."""
