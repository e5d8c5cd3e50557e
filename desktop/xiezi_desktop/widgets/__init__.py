"""The controls and views that several tabs share."""
