"""The Trainer tab: set up, watch and use training runs, each of which is a process of its own."""
