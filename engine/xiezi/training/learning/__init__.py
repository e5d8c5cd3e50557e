"""One step of learning: the loss, the optimisers, and their fast paths on each device."""
