"""The study of He et al. (ICDAR 2015) on any labelled data, and its HTML page."""
