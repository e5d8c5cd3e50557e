"""Running models on the CPU: an int8 graph is built from the file's weights, and ONNX Runtime runs it."""
