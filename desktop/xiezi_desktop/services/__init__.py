"""State and background work, as objects that signal their changes and import no widgets."""
