"""The `xiezi-pad` window: `state` holds what it knows, `pad` shows it, and `look` styles it."""
