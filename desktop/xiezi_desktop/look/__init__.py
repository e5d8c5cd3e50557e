"""Colours, fonts, icons and the controls that every page shares."""
