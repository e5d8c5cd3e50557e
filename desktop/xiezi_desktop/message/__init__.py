"""From recognised ink to running text: the state that both pads share. No widgets."""
