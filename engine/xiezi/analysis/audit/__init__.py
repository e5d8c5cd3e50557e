"""Find wrong labels and unclear samples, and label unlabelled ones."""
