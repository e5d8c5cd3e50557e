"""Loading, choosing and running the models, and learning from corrections."""
