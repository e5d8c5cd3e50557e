"""One package for each tab. A tab is given the services that it needs, and imports no other tab."""
