"""The Collect tab: write prompted characters, to train or test a model with."""
