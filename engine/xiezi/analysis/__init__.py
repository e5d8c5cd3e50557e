"""What confidences say about a model and about data."""
