"""The compact pad, which stays on top and types into other programs."""
