"""The Write tab: canvas, candidates, look-up and text box."""
