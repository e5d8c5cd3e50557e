"""Folders and zips of pictures, with the lists that label them."""
