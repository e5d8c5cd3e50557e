"""Small dense networks, which numpy runs."""

from collections.abc import Sequence

import numpy as np


def activations(layers: Sequence[tuple[np.ndarray, np.ndarray]], inputs: np.ndarray) -> list[np.ndarray]:
    """Return the inputs, and each layer's outputs. All but the last have a ReLU."""
    values = [inputs]
    for number, (weights, biases) in enumerate(layers, 1):
        sums = values[-1] @ weights + biases
        values.append(sums if number == len(layers) else np.maximum(sums, 0))
    return values
