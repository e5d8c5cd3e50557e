"""From ink to path-signature maps, in batches, on any device."""
