"""Running models on CUDA and MPS, in torch."""
