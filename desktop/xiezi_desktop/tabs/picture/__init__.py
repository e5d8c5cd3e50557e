"""The Picture tab: a photo or scan of one character, a line or a page."""
