"""The text box and its keys."""
