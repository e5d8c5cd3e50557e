"""From a picture of a page to its rows, and from each row to the pieces that may be characters."""
