"""Reading handwriting from files, folders and zips."""
