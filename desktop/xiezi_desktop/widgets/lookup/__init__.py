"""The panel under the candidates: look-up, words, more candidates, components and comparisons."""
