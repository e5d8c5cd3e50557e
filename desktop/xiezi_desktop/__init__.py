"""The `xiezi-pad` window. Each layer imports only those after it: shell, tabs or typing, widgets, services."""
