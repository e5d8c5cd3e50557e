"""Run the models over samples, and measure their accuracy."""
