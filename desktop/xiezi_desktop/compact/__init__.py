"""The small pad that stays on top and types into other programs."""
