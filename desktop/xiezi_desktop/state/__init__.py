"""What the pad knows, as objects that announce their changes and import no widgets."""
