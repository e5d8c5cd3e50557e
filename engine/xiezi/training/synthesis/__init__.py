"""More handwriting from the handwriting that there is: distortion, and splicing of components."""
