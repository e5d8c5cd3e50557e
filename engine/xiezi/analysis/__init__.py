"""Evaluate models and audit data, by the models' confidences."""
