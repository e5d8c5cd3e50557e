"""The Collect tab: write prompted characters, to train or test a model with."""

SAMPLES = "samples"
"""The folder, within the user's, that holds each writer's file."""
