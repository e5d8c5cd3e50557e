"""What the loop needs to train a line model: its batches, its objective and its validator."""
