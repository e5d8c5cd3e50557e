"""The Review tab: audit handwriting data, and correct it by hand."""
