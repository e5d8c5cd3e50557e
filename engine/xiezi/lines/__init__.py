"""Characters written side by side. `reader` reads ink, and `picture_reader` pictures."""
