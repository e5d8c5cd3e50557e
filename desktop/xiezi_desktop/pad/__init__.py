"""The writing page: canvas, candidates, partners, maps and text box."""
