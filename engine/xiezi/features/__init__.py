"""From ink and pictures to feature maps, in batches, on any device."""
