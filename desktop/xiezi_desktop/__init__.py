"""The `xiezi-pad` window. Each layer imports only later ones: shell, tabs or typing, widgets, services."""
