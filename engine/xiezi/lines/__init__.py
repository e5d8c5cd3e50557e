"""Characters written side by side. Only `reader` and `grouping` know that they are ink."""
