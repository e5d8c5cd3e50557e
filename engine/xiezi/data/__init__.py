"""Reading and writing handwriting in files, folders and zips."""
